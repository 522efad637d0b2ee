/** The reader's own note on a problem. */
import { load, save } from "./storage.js";

export function mountNote(box) {
  const id = box.dataset.note;
  const [field, status] = [box.querySelector("textarea"), box.querySelector("[role=status]")];
  let isUnsaved = false;
  const follow = () => {
    if (!isUnsaved) field.value = load("note", id) ?? "";
    box.toggleAttribute("data-written", field.value !== "");
  };
  field.addEventListener("input", () => {
    const failure = save("note", id, field.value || null);
    isUnsaved = failure !== "";
    status.textContent = failure || "저장했습니다.";
    box.toggleAttribute("data-written", field.value !== "");
  });
  for (const name of ["storage", "pageshow"]) addEventListener(name, follow);
  follow();
}
