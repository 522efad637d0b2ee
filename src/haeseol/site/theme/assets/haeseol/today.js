/** The reader's stored progress, put to `agenda.js`. */
import { firstThing } from "./agenda.js";
import { isSolved } from "./course.js";
import { ROOT } from "./dom.js";
import { reviews } from "./schedule.js";
import { runningSitting } from "./sittings.js";
import { all } from "./storage.js";

/** The path of the problem last opened, under the root. */
export function lastVisited() {
  const url = globalThis.__md_get("__visited")?.url;
  return url?.startsWith?.(ROOT.pathname) ? url.slice(ROOT.pathname.length) : undefined;
}

/** Reviews are left out where there is no `reviewUrl` to lead to. */
export const firstThingToday = (course, reviewUrl) =>
  firstThing({
    course,
    sitting: runningSitting(),
    reviews: reviews(all("log")),
    reviewUrl,
    visited: lastVisited(),
    isSolved,
    now: Date.now(),
  });
