/** What a verdict leaves behind, and the empty editor of a review or a test. */
import { setDraftsAside } from "./drafts.js";
import { CLEARED, hasSeenSolution, isFailure, logOf, OPENED, record } from "./log.js";
import { awaitsFreshTry, isDue, nextReview } from "./schedule.js";
import { forTheReport } from "./secrecy.js";
import { submit } from "./sittings.js";
import { load, save } from "./storage.js";

export function recordPass(id, at = Date.now()) {
  return record(id, { what: "AC", ...(isHelped(logOf(id), at) && { helped: true }) }, at);
}

/** In a review, only a look at the solution since it fell due is help. */
function isHelped(log, now) {
  const review = nextReview(log);
  if (!isDue(review, now)) return hasSeenSolution(log);
  return log.some(({ at, what }) => what === OPENED && at >= review.due);
}

/** `at` is when the reader asked for it. Returns why some of it was not stored, or "". */
export function recordVerdict(id, reply, { at, lesson, sitting }) {
  const { verdict } = reply;
  const problems = [];
  if (verdict === "AC") {
    problems.push(recordPass(id, at));
    if (load("status", id) !== "revisit") problems.push(save("status", id, "solved"));
  } else if (isFailure({ what: verdict })) {
    problems.push(record(id, { what: verdict, lesson }, at));
  } else if (verdict !== "CE") {
    return "";
  }
  if (sitting) {
    const kept = verdict === "AC" ? undefined : forTheReport(reply);
    problems.push(submit(sitting, { at, problem: id, verdict, lesson, reply: kept }));
  }
  return problems.find(Boolean) ?? "";
}

/** Empties the editor, once for each review or test. Returns what to tell the reader, or "". */
export function beginFreshTry(id, sitting, now = Date.now()) {
  const log = logOf(id);
  const isWanted = sitting
    ? !log.some(({ at, what }) => what === CLEARED && at >= sitting.started)
    : awaitsFreshTry(log, now);
  if (!isWanted) return "";
  // The mark comes first: without it, each visit would take the new code away as well.
  const unmarked = record(id, { what: CLEARED }, now);
  const { moved, failure } = unmarked ? { failure: unmarked } : setDraftsAside(id, now);
  if (failure) return `${failure} 쓰던 코드는 그대로 두었습니다.`;
  if (!moved) return "";
  return sitting
    ? "전에 쓰던 코드는 시험이 끝나면 '이전 코드'에서 볼 수 있습니다."
    : "복습할 차례라 편집기를 비웠습니다. 전에 쓴 코드는 '이전 코드'에 있습니다.";
}
