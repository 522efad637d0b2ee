/** When a problem comes back, and what the reader gets wrong most. It only reads logs. */
import { CLEARED, DROPPED, FAILURES, isFailure } from "./log.js";

/** Days to each review, from the failure or from the review before. */
export const INTERVALS = [1, 3, 7, 14];

/** Midnight in the reader's zone, `days` after the day of `at`. Some days are not 24 hours long. */
export function dayAfter(at, days) {
  const date = new Date(at);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** The next review as { round, due, cause }, or null. `round` counts from 0. */
export function nextReview(log) {
  let review = null;
  let solvedAloneOn = null;
  const firstRound = (at, cause) => ({ round: 0, due: dayAfter(at, INTERVALS[0]), cause });
  for (const event of log) {
    const { at, what, helped } = event;
    if (what === DROPPED) {
      review = null;
    } else if (isFailure(event)) {
      review = firstRound(at, "failed");
    } else if (what === "AC" && helped) {
      // Reading the solution after solving the problem is no help with it.
      if (solvedAloneOn !== dayAfter(at, 0)) review = firstRound(at, "helped");
    } else if (what === "AC") {
      solvedAloneOn = dayAfter(at, 0);
      if (review && at >= review.due) review = following(review, at);
    }
  }
  return review;
}

function following(review, at) {
  const round = review.round + 1;
  return round < INTERVALS.length
    ? { ...review, round, due: dayAfter(at, INTERVALS[round]) }
    : null;
}

export const isDue = (review, now) => review !== null && review.due <= now;

/** Whether a review is due that has not been begun. */
export function awaitsFreshTry(log, now) {
  const review = nextReview(log);
  return isDue(review, now) && !log.some(({ at, what }) => what === CLEARED && at >= review.due);
}

/** `logs` is by problem. Gives { id, round, due, cause }, the earliest first. */
export function reviews(logs) {
  return Object.entries(logs)
    .map(([id, log]) => ({ id, ...nextReview(log) }))
    .filter(({ due }) => due !== undefined)
    .sort((a, b) => a.due - b.due);
}

/** Failures by lesson and by verdict, each with a `count`, the commonest first. */
export function commonMistakes(logs) {
  const [lessons, verdicts] = [new Map(), new Map()];
  const tally = (counts, key, row) =>
    counts.set(key, { ...row, count: (counts.get(key)?.count ?? 0) + 1 });
  for (const [id, log] of Object.entries(logs)) {
    for (const { what, lesson } of log.filter(isFailure)) {
      tally(verdicts, what, { title: FAILURES[what] });
      if (lesson) tally(lessons, `${id}#${lesson.anchor}`, { id, ...lesson });
    }
  }
  const ranked = (counts) => [...counts.values()].sort((a, b) => b.count - a.count);
  return { lessons: ranked(lessons), verdicts: ranked(verdicts) };
}
