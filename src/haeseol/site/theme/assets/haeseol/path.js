import { onStatusChange } from "./progress.js";

const isSolved = (row) => row.dataset.status === "solved";
const isDue = (row) => !isSolved(row) && !row.querySelector(".hs-optional");

/** The study path: how much of each stage is solved, and where to go on. */
export function mountPath(path) {
  const rows = [...path.querySelectorAll("[data-problem]")];
  const onward = path.querySelector("[data-go-on]");

  function count(box, problems) {
    const solved = problems.filter(isSolved).length;
    box.querySelector("output").textContent = solved ? `${solved} / ${problems.length} 풀었음` : "";
  }

  onStatusChange(() => {
    count(path, rows);
    for (const step of path.querySelectorAll(".hs-step")) {
      count(step, [...step.querySelectorAll("[data-problem]")]);
    }
    // After the last problem solved, so that a reader who skipped ahead is not sent back.
    const last = rows.findLastIndex(isSolved);
    const row =
      rows.slice(last + 1).find(isDue) ?? rows.find(isDue) ?? rows.find((each) => !isSolved(each));
    const startsStage = row && !row.previousElementSibling;
    const link = (last < 0 ? path : startsStage ? row.closest(".hs-step") : row)?.querySelector(
      "a:not([data-go-on])",
    );
    onward.hidden = !link;
    if (!link) return;
    onward.href = link.href;
    onward.textContent = `${last < 0 ? "시작하기" : "이어서 하기"}: ${link.textContent}`;
  });
}
