import { onLanguageChange } from "./choice.js";
import { button, element } from "./dom.js";
import { boundsOf, fitStage } from "./stage.js";

// Play waits for the picture, and then for each letter of its caption.
const [LOOK_MS, LETTER_MS] = [1000, 70];

/** Turn a figure's frames into a stepper. Nothing moves until the reader asks. */
export function mountStepper(stage) {
  const frames = [...stage.querySelectorAll(".hs-frame")];
  const listings = [...stage.querySelectorAll(".hs-listing")];
  const last = frames.length - 1;
  const previous = button("이전", () => go(current - 1));
  const next = button("다음", () => go(current + 1));
  const play = button("재생", () => {
    if (timer) return pause();
    play.textContent = "정지";
    playFrom(current === last ? 0 : current + 1);
  });
  const slider = element("input", { type: "range", min: 0, max: last, "aria-label": "단계" });
  const counter = element("output", { "aria-live": "off" });
  const spoken = element("span", { class: "hs-spoken", "aria-live": "polite" });
  let current = 0;
  let timer = null;

  function show(index, announce = true) {
    current = Math.max(0, Math.min(last, index));
    for (const [i, frame] of frames.entries()) frame.classList.toggle("is-current", i === current);
    slider.value = current;
    slider.setAttribute("aria-valuetext", `${frames.length}단계 중 ${current + 1}단계`);
    counter.textContent = `${current + 1} / ${frames.length}`;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    previous.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === last);
    if (announce) spoken.textContent = frames[current].querySelector("p").textContent;
    light(announce);
    if (current === last) pause();
  }

  /** A frame names its lines of the traced code. A listing in another language names its own. */
  function litLines(listing) {
    if (listing.dataset.lit) return JSON.parse(listing.dataset.lit);
    return frames.map(({ dataset }) => dataset.lines.split(" ").filter(Boolean).map(Number));
  }

  function light(smooth) {
    for (const listing of listings) highlight(listing, litLines(listing)[current], smooth);
  }

  function fit() {
    const shown = listings.find((listing) => listing.offsetParent);
    if (shown) fitStage(stage, shown, litLines(shown));
    light(false);
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    play.textContent = "재생";
  }

  function playFrom(index) {
    const letters = frames[index].querySelector("p").textContent.length;
    timer = setTimeout(() => playFrom(index + 1), LOOK_MS + LETTER_MS * letters);
    show(index);
  }

  function go(index) {
    pause();
    show(index);
  }

  slider.addEventListener("input", () => go(Number(slider.value)));
  stage.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last };
    if (listings.includes(event.target) || event.altKey || !(event.key in target)) return;
    event.preventDefault();
    go(target[event.key]);
  });

  for (const line of stage.querySelectorAll(".hs-listing > div")) {
    line.style.setProperty("--hang", `${line.textContent.search(/\S|$/) + 2}ch`);
  }
  stage.tabIndex = 0;
  stage.setAttribute("role", "group");
  stage.setAttribute("aria-label", "단계별 그림. 왼쪽, 오른쪽 화살표 키로 넘깁니다.");
  const controls = element("div", { class: "hs-controls" }, previous, next, play, slider, counter);
  stage.querySelector(".hs-frames").after(controls, spoken);
  show(0, false);
  onLanguageChange(fit);
  let width;
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== width) requestAnimationFrame(fit);
    width = contentRect.width;
  }).observe(boundsOf(stage));
  // It may be in a fold or a tab now, or not in the page yet.
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && fit(), {
    rootMargin: "100%",
  }).observe(stage);
  fit();
}

function highlight(listing, numbers, smooth) {
  for (const [index, line] of [...listing.children].entries()) {
    line.classList.toggle("is-running", numbers.includes(index));
  }
  const first = listing.querySelector(".is-running");
  const still = !smooth || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!first) return;
  const last = [...listing.querySelectorAll(".is-running")].at(-1);
  const room = listing.clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop);
  listing.scrollTo({
    top: first.offsetTop - Math.max(room / 2, 0),
    behavior: still ? "auto" : "smooth",
  });
}
