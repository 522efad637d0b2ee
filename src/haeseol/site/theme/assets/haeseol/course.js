/** The site's problems in the order of study, as site/course.py lists them. */
import { addressOf, request } from "./dom.js";
import { logOf } from "./log.js";
import { load } from "./storage.js";

/** Each is { id, title, url, label, rank, stage?, onPath, optional, drawable }. */
export async function loadCourse() {
  const { problems, stages } = await (await request(addressOf("practice/course.json"))).json();
  return problems.map((problem) => ({ ...problem, stage: stages[problem.stage] }));
}

/** A pass leaves the mark "다시 볼 것" in place, so the log is asked about those. */
export function isSolved(id) {
  const status = load("status", id);
  return (
    status === "solved" || (status === "revisit" && logOf(id).some(({ what }) => what === "AC"))
  );
}
