import { mountBackup } from "./backup.js";
import { mountCatalog } from "./catalog.js";
import { mountChoice } from "./choice.js";
import { mountMenu, mountPalette, nameCodeBlocks, openForPrint, rememberVisit } from "./frame.js";
import { mountPath } from "./path.js";
import { mountMarks, showStatuses } from "./progress.js";
import { mountSearch } from "./search.js";
import { mountStepper } from "./stepper.js";

/** Most readers never open the judge, so its modules wait until one does. */
function mountPractice(panel) {
  // Material opens every fold for printing.
  if (!panel.open || matchMedia("print").matches)
    return panel.addEventListener("toggle", () => mountPractice(panel), { once: true });
  const waiting = panel.querySelector(".hs-practice__waiting");
  import("./practice.js").then(
    ({ startPractice }) => {
      waiting.remove();
      startPractice(panel);
    },
    () => {
      waiting.textContent =
        "채점 도구를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.";
    },
  );
}

const PARTS = {
  ".hs-choice": mountChoice,
  ".hs-search": mountSearch,
  ".hs-stepper": mountStepper,
  "[data-marks]": mountMarks,
  "[data-catalog]": mountCatalog,
  "[data-path]": mountPath,
  "[data-backup]": mountBackup,
  "[data-practice]": mountPractice,
  ".hs-menu": mountMenu,
  "[data-md-component=palette]": mountPalette,
  ".hs-problem": rememberVisit,
};

nameCodeBlocks();
showStatuses();
openForPrint();
for (const [selector, mount] of Object.entries(PARTS)) {
  for (const node of document.querySelectorAll(selector)) mount(node);
}
