/** What only a problem's page has. */
import { showInstallNotice } from "./installing.js";
import { mountNote } from "./notes.js";
import { sittingWith } from "./sittings.js";
import { mountSolution } from "./solution.js";
import { enterTest, markTesting } from "./testing.js";

const id = document.querySelector("[data-note]").dataset.note;
const panel = document.querySelector("[data-practice]");
const sitting = sittingWith(id);

markTesting(sitting);
if (sitting) {
  enterTest(sitting, id, panel);
} else {
  showInstallNotice();
  mountNote(document.querySelector("[data-note]"));
  for (const gate of document.querySelectorAll("[data-gate]")) mountSolution(gate);
  document.querySelector("[data-solve]")?.addEventListener("click", (event) => {
    event.preventDefault();
    if (panel.open) panel.scrollIntoView();
    panel.open = true;
    panel.querySelector("summary").focus({ preventScroll: true });
  });
  if (panel && new URLSearchParams(location.search).has("solve")) panel.open = true;
  // A test begun in another tab, or before the reader came back to this page.
  for (const name of ["storage", "pageshow"]) {
    addEventListener(name, () => sittingWith(id) && location.reload());
  }
}
