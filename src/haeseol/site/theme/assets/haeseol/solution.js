/** The fold over a write-up's solution. Only a screen with scripts has it: see practice.css. */
import { FOLDED, logOf, OPENED, record, showsSolution } from "./log.js";
import { onStatusChange } from "./progress.js";
import { awaitsFreshTry } from "./schedule.js";

const ALWAYS = "__solutions";

export function mountSolution(gate) {
  const id = gate.dataset.gate;
  const solution = document.getElementById("solution-body");
  const [toggle, always] = [gate.querySelector("button"), gate.querySelector("input")];
  let unstored; // the choice, where storage refused it

  function show() {
    const log = logOf(id);
    const isOpen =
      unstored ?? (!awaitsFreshTry(log, Date.now()) && showsSolution(log, always.checked));
    solution.toggleAttribute("data-open", isOpen);
    toggle.setAttribute("aria-expanded", isOpen);
    toggle.textContent = isOpen ? "풀이 접기" : "풀이 보기";
    return isOpen;
  }

  function choose(isOpen) {
    // A review that is due folds the solution at each visit, but not under the reader's hands.
    const failure = record(id, { what: isOpen ? OPENED : FOLDED });
    unstored = failure || awaitsFreshTry(logOf(id), Date.now()) ? isOpen : undefined;
    show();
  }

  function reveal(hash) {
    const target = hash && document.getElementById(decodedAnchor(hash));
    if (!target || !solution.contains(target) || show()) return;
    choose(true);
    target.scrollIntoView();
  }

  always.checked = globalThis.__md_get(ALWAYS) === true;
  always.addEventListener("change", () => {
    globalThis.__md_set(ALWAYS, always.checked);
    if (always.checked) choose(true);
  });
  toggle.addEventListener("click", () => choose(!show()));
  addEventListener("haeseol:cleared", () => {
    unstored = undefined;
    show();
  });
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]");
    if (link?.pathname === location.pathname) reveal(link.hash);
  });
  onStatusChange(show);
  if (show() && !logOf(id).some(({ what }) => what === OPENED)) choose(true);
  reveal(location.hash);
}

function decodedAnchor(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return "";
  }
}
