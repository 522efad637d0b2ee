import { mountBackup } from "./backup.js";
import { mountCatalog } from "./catalog.js";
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
};

showStatuses();
for (const [selector, mount] of Object.entries(PARTS)) {
  for (const node of document.querySelectorAll(selector)) mount(node);
}
