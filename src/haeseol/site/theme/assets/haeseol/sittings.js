/**
 * A sitting is one go at a mock test. It holds the time at which it began, never a count of
 * seconds, so its clock runs on while no page is open.
 *
 * { title, page, problems: [{ id, title, url }], started, minutes, ended?, visits: [{ at, problem }],
 *   submissions: [{ at, problem, verdict, reply? }] }. Addresses are relative to the site's root.
 */
import { all, load, save } from "./storage.js";

const MINUTE = 60_000;

export const idOf = (sitting) => `exams/${sitting.started}`;

export const endOf = ({ started, minutes, ended }) => ended ?? started + minutes * MINUTE;

/** The latest first. */
export const sittings = () => Object.values(all("sitting")).sort((a, b) => b.started - a.started);

export const runningSitting = (now = Date.now()) =>
  sittings().find((sitting) => sitting.ended === undefined && now < endOf(sitting));

/** The test that this problem is part of at present, if any. */
export function sittingWith(problem, now = Date.now()) {
  const sitting = runningSitting(now);
  return sitting?.problems.some(({ id }) => id === problem) ? sitting : undefined;
}

/** This and the three below return why they failed, or "". */
export function begin({ title, page, problems, minutes }, now = Date.now()) {
  const running = runningSitting(now);
  if (running) return `'${running.title}' 시험을 먼저 끝내세요.`;
  const sitting = { title, page, problems, minutes, started: now, visits: [], submissions: [] };
  return save("sitting", idOf(sitting), sitting);
}

export const finish = (sitting, now = Date.now()) =>
  amend(sitting, (stored) => ({ ended: Math.min(now, endOf(stored)) }));

/** `problem` is "" for the test's own page. */
export function visit(sitting, problem, at = Date.now()) {
  return amend(sitting, ({ visits }) =>
    visits.at(-1)?.problem === problem ? {} : { visits: [...visits, { at, problem }] },
  );
}

/** Where there is no room for the counterexample, the verdict still counts. */
export function submit(sitting, { reply, ...submission }) {
  const add = (one) =>
    amend(sitting, ({ submissions }) => ({ submissions: [...submissions, one] }));
  return add({ ...submission, reply }) && add(submission);
}

/** From what is stored, to which another tab may have added. */
function amend(sitting, change) {
  const stored = load("sitting", idOf(sitting)) ?? sitting;
  return save("sitting", idOf(sitting), { ...stored, ...change(stored) });
}

/** For each problem: its submissions, when it was solved and the time spent on it, in ms. */
export function outcomes(sitting) {
  return sitting.problems.map((problem) => {
    const submissions = sitting.submissions.filter((each) => each.problem === problem.id);
    const pass = submissions.find(({ verdict }) => verdict === "AC");
    return {
      ...problem,
      submissions,
      failures: submissions.filter(({ verdict }) => verdict !== "AC"),
      solvedAfter: pass ? pass.at - sitting.started : null,
      spent: timeOn(problem.id, sitting.visits, pass?.at ?? endOf(sitting)),
    };
  });
}

/** Time belongs to the problem opened last: a reader who works on paper is still solving it. */
function timeOn(id, visits, until) {
  let spent = 0;
  for (const [index, { at, problem }] of visits.entries()) {
    const left = Math.min(visits[index + 1]?.at ?? until, until);
    if (problem === id) spent += Math.max(0, left - at);
  }
  return spent;
}
