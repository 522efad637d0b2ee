import { mountBackup } from "./backup.js";
import { mountCatalog } from "./catalog.js";
import { mountMenu, mountPalette, mountResume, openForPrint, rememberVisit } from "./frame.js";
import { mountPath } from "./path.js";
import { mountPractice } from "./practice.js";
import { mountMarks, showStatuses } from "./progress.js";
import { mountSearch } from "./search.js";
import { mountStepper } from "./stepper.js";

const PARTS = {
  ".hs-search": mountSearch,
  ".hs-stepper": mountStepper,
  "[data-marks]": mountMarks,
  "[data-catalog]": mountCatalog,
  "[data-path]": mountPath,
  "[data-backup]": mountBackup,
  "[data-practice]": mountPractice,
  ".hs-menu": mountMenu,
  "[data-md-component=palette]": mountPalette,
  "[data-resume]": mountResume,
  ".hs-problem": rememberVisit,
};

showStatuses();
openForPrint();
for (const [selector, mount] of Object.entries(PARTS)) {
  for (const node of document.querySelectorAll(selector)) mount(node);
}
