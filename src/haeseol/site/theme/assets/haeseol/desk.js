/** The panel's place: beside the problem on a wide screen, and a tap from it on a narrow one. */

const [LEAST, MOST, KEY_STEP] = [20, 75, 5]; // per cent

export function arrangeDesk(panel, ui) {
  const close = () => {
    panel.open = false;
    panel.querySelector("summary").focus();
  };
  ui.close.addEventListener("click", close);
  mountSplitter(ui.columns, "--hs-desk-width", ({ clientX }) => 1 - clientX / innerWidth);
  mountSplitter(ui.rows, "--hs-console-height", ({ clientY }) => 1 - clientY / innerHeight);
  mountSwitch(panel, ui);
  const arrive = () => panel.open && (isNarrow(ui) ? ui.desk : task()).scrollIntoView();
  panel.addEventListener("toggle", arrive);
  if (!document.documentElement.hasAttribute("data-testing")) arrive();
}

const task = () => document.querySelector(".hs-task");

const isNarrow = (ui) => getComputedStyle(ui.desk).position !== "fixed";

/** `share` is how much of the screen lies beyond the pointer. */
function mountSplitter(handle, property, share) {
  function set(wanted) {
    const percent = Math.round(Math.min(MOST, Math.max(LEAST, wanted)));
    document.documentElement.style.setProperty(property, percent);
    handle.setAttribute("aria-valuenow", percent);
  }
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) set(100 * share(event));
  });
  handle.addEventListener("keydown", (event) => {
    const sign = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    set(Number(handle.getAttribute("aria-valuenow")) + sign * KEY_STEP);
  });
}

/** One button leads to whichever is out of sight, and back to where the reader was in the text. */
function mountSwitch(panel, ui) {
  let isAtCode = false;
  let readingAt;
  const middleOfScreen = { rootMargin: "-50% 0px" };
  new IntersectionObserver((entries) => {
    isAtCode = entries.at(-1).isIntersecting;
    ui.switch.textContent = isAtCode ? "문제 보기" : "코드 보기";
  }, middleOfScreen).observe(panel);
  ui.switch.addEventListener("click", () => {
    if (!isAtCode) {
      readingAt = scrollY;
      ui.desk.scrollIntoView();
    } else if (readingAt === undefined) {
      task().scrollIntoView();
    } else {
      scrollTo({ top: readingAt });
    }
  });
}
