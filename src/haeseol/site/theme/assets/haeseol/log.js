/**
 * What the reader did with a problem, in order. Review and the fold over the solution are worked
 * out from it, so two browsers' logs merge as a plain union.
 *
 * An event is { at, what }. `what` is a verdict, or one of the names below. A pass may be `helped`,
 * and a failure may carry the `lesson` that it was linked to, as { anchor, title }.
 */
import { load, save } from "./storage.js";

export const OPENED = "opened"; // the solution
export const FOLDED = "folded";
export const CLEARED = "cleared"; // the editor, for a fresh try; the solution folds with it
export const DROPPED = "dropped"; // from review

// A compile error is a slip of the hand, and LIMIT and ERROR are not the reader's.
export const FAILURES = {
  WA: "틀렸습니다",
  TLE: "시간 초과",
  RE: "런타임 에러",
  MLE: "메모리 초과",
  OLE: "출력 초과",
};

export const isFailure = ({ what }) => Object.hasOwn(FAILURES, what);

export const logOf = (id) => load("log", id) ?? [];

/** Returns why it could not be stored, or "". */
export const record = (id, event, at = Date.now()) =>
  save("log", id, [...logOf(id), { at, ...event }]);

/** Whether the reader has had the solution open since the last fresh try. */
export function hasSeenSolution(log) {
  return log.findLast(({ what }) => what === OPENED || what === CLEARED)?.what === OPENED;
}

/** `always` is the reader's standing choice, which holds until they choose for this problem. */
export function showsSolution(log, always) {
  const last = log.findLast(({ what }) => [OPENED, FOLDED, CLEARED].includes(what));
  return last ? last.what === OPENED : always;
}
