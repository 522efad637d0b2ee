/** A mock test's page, and the page of all tests, where a mixed one is drawn. */
import { clockOf, duration } from "./clock.js";
import { isSolved, loadCourse } from "./course.js";
import { addressOf, element, partsOf } from "./dom.js";
import { candidates, draw } from "./drawing.js";
import { announceStatus, onStatusChange } from "./progress.js";
import { reportOf, scoreOf, standing } from "./report.js";
import { begin, finish, outcomes, runningSitting, sittings, visit } from "./sittings.js";
import { markTesting, reportAddress } from "./testing.js";

const root = document.querySelector("[data-exam]");
const exam = JSON.parse(root.dataset.exam); // with no `problems` where they are to be drawn
const ui = partsOf(root);
const loading = loadCourse().catch(() => null);
let shown; // the sitting whose clock is on this page

function show() {
  const running = runningSitting();
  const here = running?.page === exam.page ? running : undefined;
  const hasEnded = shown && !here;
  if (hasEnded) history.replaceState(null, "", reportAddress(shown));
  markTesting(here);
  shown = here;
  ui.running.hidden = !here;
  ui.lobby.hidden = Boolean(here);
  ui.clock.replaceChildren();
  if (here) showRunning(here);
  else showLobby(running);
  if (hasEnded) ui.report.querySelector("h2")?.focus();
}

function showRunning(sitting) {
  ui.clock.append(clockOf(sitting, () => runningSitting() || show()));
  const rows = outcomes(sitting).map((outcome) => {
    const link = element("a", { href: addressOf(outcome.url) }, outcome.title);
    return element("li", {}, link, standing(outcome));
  });
  ui.problems.replaceChildren(...rows);
  ui.report.replaceChildren();
}

function showLobby(running) {
  ui.busy.hidden = !running;
  if (running) {
    const link = ui.busy.querySelector("a");
    Object.assign(link, { href: addressOf(running.page), textContent: running.title });
  }
  const over = sittings().filter(({ started }) => started !== running?.started);
  const listed = exam.problems ? over.filter(({ page }) => page === exam.page) : over;
  const asked = Number(new URLSearchParams(location.search).get("sitting"));
  const reported = listed.find(({ started }) => started === asked) ?? (exam.problems && listed[0]);
  ui.report.replaceChildren(...(reported && !running ? reportOf(reported, loading) : []));
  ui.past.hidden = !listed.length;
  ui.past.querySelector("ol").replaceChildren(...listed.map(pastRow));
  if (!exam.problems) describePool();
}

function pastRow(sitting) {
  const day = new Date(sitting.started).toLocaleString("ko", {
    dateStyle: "long",
    timeStyle: "short",
  });
  const link = element("a", { href: reportAddress(sitting) }, sitting.title);
  return element("li", {}, link, element("p", {}, `${day} · ${scoreOf(sitting)}`));
}

/** With fewer problems left than were asked for, the time shrinks with them. */
async function mixedTest() {
  const { count, minutes } = ui.length.selectedOptions[0].dataset;
  const course = await loading;
  const pool = candidates(course ?? [], ui.level.value, isSolved);
  const problems = draw(pool, Number(count)).map(({ id, title, url }) => ({ id, title, url }));
  const test = { ...exam, problems, minutes: Math.round((minutes * problems.length) / count) };
  if (!course) return { test, words: "문제 목록을 불러오지 못했습니다. 새로 고치세요." };
  if (!pool.length) return { test, words: "이 난이도에는 안 푼 문제가 없습니다." };
  const size = `${problems.length}문제, ${duration(test.minutes * 60_000)}`;
  return { test, words: `안 푼 ${pool.length}문제에서 뽑습니다: ${size}` };
}

async function describePool() {
  const { test, words } = await mixedTest();
  ui.status.textContent = words;
  ui.start.setAttribute("aria-disabled", !test.problems.length);
}

async function start() {
  const test = exam.problems ? exam : (await mixedTest()).test;
  if (!test.problems.length) return;
  const failure = begin(test);
  ui.status.textContent = failure;
  if (failure) return;
  show();
  scrollTo({ top: 0 });
  ui.problems.querySelector("a").focus();
}

function askToFinish(isAsking) {
  ui.sure.hidden = !isAsking;
  ui.finish.hidden = isAsking;
  (isAsking ? ui.resume : ui.finish).focus();
}

ui.start.addEventListener("click", start);
ui.finish.addEventListener("click", () => askToFinish(true));
ui.resume.addEventListener("click", () => askToFinish(false));
ui.end.addEventListener("click", () => {
  askToFinish(false);
  ui.failure.textContent = finish(shown);
  announceStatus();
});
for (const choice of [ui.level, ui.length]) choice?.addEventListener("change", describePool);
onStatusChange(show);
for (const name of ["pageshow", "visibilitychange"]) {
  addEventListener(name, () => shown && !document.hidden && visit(shown, ""));
}
