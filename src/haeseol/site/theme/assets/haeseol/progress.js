import { recordPass } from "./attempts.js";
import { load, save } from "./storage.js";

const WORDS = { solved: "✓ 풀었음", revisit: "↻ 다시 볼 것" };

/** Call back whenever a status may have changed: here, in another tab, or while we were away. */
export function onStatusChange(callback) {
  for (const name of ["haeseol:status", "storage", "pageshow"]) addEventListener(name, callback);
  callback();
}

export const announceStatus = () => dispatchEvent(new Event("haeseol:status"));

/** A mark of "solved" counts as a pass, for a reader who submits to the problem's own judge. */
function setStatus(id, status) {
  const failure = save("status", id, status) || (status === "solved" ? recordPass(id) : "");
  announceStatus();
  return failure;
}

export function showStatuses() {
  const rows = document.querySelectorAll("[data-problem]");
  onStatusChange(() => {
    for (const row of rows) {
      row.dataset.status = load("status", row.dataset.problem) ?? "none";
      row.querySelector(".hs-status").textContent = WORDS[row.dataset.status] ?? "";
    }
  });
}

export function mountMarks(group) {
  const id = group.dataset.marks;
  for (const button of group.querySelectorAll("button")) {
    const pressed = () => load("status", id) === button.value;
    onStatusChange(() => button.setAttribute("aria-pressed", pressed()));
    button.addEventListener("click", () => {
      const failure = setStatus(id, pressed() ? null : button.value);
      group.querySelector("[role=status]").textContent = failure;
    });
  }
}
