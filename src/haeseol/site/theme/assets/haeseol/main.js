import { mountStepper } from "./stepper.js";

for (const stage of document.querySelectorAll(".hs-stepper")) mountStepper(stage);
