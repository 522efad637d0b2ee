/** What to do today. */
import { isDue } from "./schedule.js";

/** After `from`, or else after the last one solved, so that who skipped ahead is not sent back. */
export function nextProblem(course, isSolved, from) {
  const path = course.filter(({ onPath }) => onPath);
  const isOpen = ({ id }) => !isSolved(id);
  const isNeeded = (problem) => isOpen(problem) && !problem.optional;
  const at = path.includes(from) ? path.indexOf(from) : path.findLastIndex((it) => !isOpen(it));
  return path.slice(at + 1).find(isNeeded) ?? path.find(isNeeded) ?? path.find(isOpen);
}

/**
 * The one thing to offer, as { text, url }: a running test, reviews, the problem left unsolved,
 * or the next. Nothing for a reader who has not begun, or has finished.
 */
export function firstThing({ course, sitting, reviews, reviewUrl, visited, isSolved, now }) {
  if (sitting) return { text: `시험으로 돌아가기: ${sitting.title}`, url: sitting.page };
  const listed = new Set(course.map(({ id }) => id));
  const due = reviews.filter((review) => isDue(review, now) && listed.has(review.id));
  if (due.length && reviewUrl) return { text: `오늘 복습할 문제 ${due.length}개`, url: reviewUrl };
  const last = course.find(({ url }) => url === visited);
  if (last && !isSolved(last.id)) return { text: `이어서 보기: ${last.title}`, url: last.url };
  const next = course.some(({ id }) => isSolved(id)) && nextProblem(course, isSolved, last);
  return next ? { text: `다음 문제: ${next.title}`, url: next.url } : undefined;
}
