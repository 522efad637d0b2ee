/** The page "오늘 할 일". */
import { recordPass } from "./attempts.js";
import { mountTransfer } from "./backup.js";
import { loadCourse } from "./course.js";
import { addressOf, button, element, partsOf } from "./dom.js";
import { place } from "./installing.js";
import { DROPPED, record } from "./log.js";
import { announceStatus, onStatusChange } from "./progress.js";
import { commonMistakes, dayAfter, INTERVALS, isDue, reviews } from "./schedule.js";
import { runningSitting } from "./sittings.js";
import { all, load } from "./storage.js";
import { firstThingToday } from "./today.js";

const CAUSES = { failed: "틀렸던 문제", helped: "풀이를 보고 푼 문제" };
const MOST_LESSONS = 5;
const DAY = 86_400_000;

const ui = partsOf(document.querySelector("[data-review]"));

function show(course) {
  const now = Date.now();
  const byId = new Map(course.map((problem) => [problem.id, problem]));
  const logs = Object.fromEntries(Object.entries(settledLogs()).filter(([id]) => byId.has(id)));
  const planned = reviews(logs).map((review) => ({ ...byId.get(review.id), ...review }));
  const due = planned.filter((review) => isDue(review, now));
  const later = planned.filter((review) => !isDue(review, now));

  ui.headline.textContent = due.length
    ? `오늘 다시 풀 문제가 ${due.length}개 있습니다.`
    : "오늘 다시 풀 문제는 없습니다.";
  const first = due.length && !runningSitting() ? firstReview(due[0]) : onward(course);
  ui.first.hidden = !first;
  if (first) Object.assign(ui.first, { href: addressOf(first.url), textContent: first.text });

  fill(ui.due, due.map(dueRow));
  fill(
    ui.later,
    later.map((review) => row(review, `${when(review.due, now)} · ${about(review)}`)),
  );
  const flagged = course.filter(({ id }) => load("status", id) === "revisit");
  fill(
    ui.flagged,
    flagged.map((problem) => row(problem, problem.label)),
  );
  const notes = Object.entries(all("note")).filter(([id]) => byId.has(id));
  fill(
    ui.notes,
    notes.map(([id, note]) => noteRow(byId.get(id), note)),
  );
  showMistakes(commonMistakes(logs), byId);
}

/** Without what happened in a test that is still running, whose lessons must wait. */
function settledLogs() {
  const until = runningSitting()?.started ?? Number.POSITIVE_INFINITY;
  const settled = ([id, log]) => [id, log.filter(({ at }) => at < until)];
  return Object.fromEntries(Object.entries(all("log")).map(settled));
}

const firstReview = ({ title, url }) => ({ text: `복습하기: ${title}`, url: `${url}?solve` });

function onward(course) {
  const [first] = course;
  const isNew = first && !Object.keys(all("status")).length;
  return firstThingToday(course) ?? (isNew && { text: `첫 문제: ${first.title}`, url: first.url });
}

function fill(section, rows) {
  section.hidden = !rows.length;
  section.querySelector("ol").replaceChildren(...rows);
}

const about = ({ round, cause }) => `${CAUSES[cause]} · 복습 ${round + 1} / ${INTERVALS.length}`;

function when(due, now) {
  const days = Math.round((due - dayAfter(now, 0)) / DAY);
  return days === 1 ? "내일" : `${days}일 뒤`;
}

const row = ({ title, url }, ...words) =>
  element("li", {}, element("a", { href: addressOf(url) }, title), element("p", {}, ...words));

function dueRow(review) {
  const act = (action) => () => {
    ui.status.textContent = action();
    announceStatus();
    ui.headline.focus();
  };
  const item = row({ ...review, url: `${review.url}?solve` }, about(review));
  const actions = [
    button(
      "다른 곳에서 풀었음",
      act(() => recordPass(review.id)),
    ),
    button(
      "그만 보기",
      act(() => record(review.id, { what: DROPPED })),
    ),
  ];
  item.append(
    element("div", { class: "hs-actions", role: "group", "aria-label": review.title }, ...actions),
  );
  return item;
}

const noteRow = (problem, note) => row(problem, element("span", { class: "hs-written" }, note));

function showMistakes({ lessons, verdicts }, byId) {
  ui.mistakes.hidden = !verdicts.length;
  const tallies = verdicts.map(({ title, count }) => {
    const bar = element("i", { style: `width:${(75 * count) / verdicts[0].count}%` });
    const cells = [element("th", { scope: "row" }, title), element("td", {}, bar, ` ${count}번`)];
    return element("tr", {}, ...cells);
  });
  ui.mistakes.querySelector("tbody").replaceChildren(...tallies);
  const rows = lessons.slice(0, MOST_LESSONS).map(({ id, anchor, title, count }) => {
    const problem = byId.get(id);
    return row({ title, url: `${problem.url}#${anchor}` }, `${problem.title} · ${count}번`);
  });
  ui.mistakes.querySelector("ol").replaceChildren(...rows);
}

for (const part of document.querySelectorAll("[data-place]")) {
  part.hidden = part.dataset.place !== place();
}
mountTransfer(document.querySelector("[data-transfer]"));
loadCourse().then(
  (course) => {
    onStatusChange(() => show(course));
    document.getElementById(location.hash.slice(1))?.scrollIntoView(); // the lists have moved it
  },
  () => {
    ui.headline.textContent = "문제 목록을 불러오지 못했습니다. 연결을 확인하고 새로 고치세요.";
  },
);
