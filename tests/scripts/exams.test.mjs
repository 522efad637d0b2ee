import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asset, emptyStorage } from "./environment.mjs";

const { countdown, duration } = await asset("clock.js");
const { candidates, draw } = await asset("drawing.js");
const { backupOf, restore } = await asset("merging.js");
const { duringTest } = await asset("secrecy.js");
const { begin, finish, outcomes, runningSitting, sittings, sittingWith, submit, visit } =
  await asset("sittings.js");

const MINUTE = 60_000;
const problems = ["boj/1", "boj/2", "boj/3"].map((id) => ({ id, title: id, url: id }));
const EXAM = { title: "첫 시험", page: "exams/first/", minutes: 60, problems };

beforeEach(() => emptyStorage());

test("a test runs from its start to its last minute, and only one at a time", () => {
  assert.equal(begin(EXAM, 0), "");
  assert.match(begin(EXAM, MINUTE), /먼저 끝내세요/);
  assert.ok(sittingWith("boj/2", 60 * MINUTE - 1));
  assert.equal(sittingWith("boj/4", MINUTE), undefined);
  assert.equal(runningSitting(60 * MINUTE), undefined);
  finish(sittings()[0], 99 * MINUTE);
  assert.equal(sittings()[0].ended, 60 * MINUTE);
});

test("time goes to the problem opened last, until it is solved", () => {
  begin(EXAM, 0);
  const [sitting] = sittings(); // never read again, as in a tab left open
  for (const [minute, id] of [
    [1, "boj/1"],
    [11, "boj/2"],
    [16, ""],
    [20, "boj/1"],
    [40, "boj/2"],
  ]) {
    visit(sitting, id, minute * MINUTE);
  }
  submit(sitting, { at: 10 * MINUTE, problem: "boj/1", verdict: "WA" });
  submit(sitting, { at: 25 * MINUTE, problem: "boj/1", verdict: "AC" });
  finish(sitting, 50 * MINUTE);
  const told = outcomes(sittings()[0]).map((it) => [
    it.spent / MINUTE,
    it.submissions.length,
    it.solvedAfter,
  ]);
  assert.deepEqual(told, [
    [15, 2, 25 * MINUTE],
    [15, 0, null],
    [0, 0, null],
  ]);
});

test("a verdict counts where its counterexample does not fit", () => {
  emptyStorage(600);
  begin(EXAM, 0);
  const failure = { at: 1, problem: "boj/1", verdict: "WA" };
  assert.equal(submit(sittings()[0], { ...failure, reply: { input: "9".repeat(999) } }), "");
  assert.deepEqual(sittings()[0].submissions, [failure]);
});

test("a test carried to another browser and back keeps what was done in both", () => {
  const site = { name: "해설", url: "https://example.com/" };
  const failAt = (at) => submit(sittings()[0], { at, problem: "boj/1", verdict: "WA" });
  begin(EXAM, 0);
  failAt(2);
  finish(sittings()[0], 3);
  const file = JSON.parse(JSON.stringify(backupOf(site)));
  emptyStorage();
  begin(EXAM, 0);
  failAt(1);
  restore(file, site);
  assert.deepEqual(
    [sittings()[0].ended, sittings()[0].submissions.map(({ at }) => at)],
    [3, [1, 2]],
  );
});

test("during a test nothing explains a failure, not even a field that is added later", () => {
  const telling = { expected: "3", hint: "…", lesson: "a", note: "…", line: 2, later: "…" };
  const wrong = { heading: "틀렸습니다", what: "출력", actual: "4", input: "1", ...telling };
  for (const verdict of ["WA", "RE", "TLE", "ERROR", ""]) {
    assert.deepEqual(duringTest("judge", { ...wrong, verdict }), {
      verdict,
      heading: "틀렸습니다",
    });
  }
  const own = { heading: "실행했습니다", what: "출력", actual: "4", line: 2 };
  for (const outcome of ["AC", "WA"])
    assert.deepEqual(duringTest("run", { ...wrong, outcome }), own);
  const [sample] = duringTest("samples", { samples: [wrong] }).samples;
  assert.deepEqual(Object.keys(sample).sort(), [
    "actual",
    "expected",
    "heading",
    "input",
    "line",
    "what",
  ]);
  assert.equal(duringTest("judge", { ...wrong, verdict: "CE" }).line, 2);
});

test("a mixed test is unsolved, of the level, of different stages, and the easiest first", () => {
  const rows = [
    ["a", 9, 1],
    ["b", 8, 1],
    ["c", 11, 2],
    ["d", 10, 3],
    ["easy", 7, 4],
    ["solved", 9, 5],
  ];
  const course = rows.map(([id, rank, stage]) => ({ id, rank, stage, drawable: true }));
  course.push({ id: "unseen", rank: 9, stage: 6, drawable: false });
  const pool = candidates(course, "medium", (id) => id === "solved");
  const drawn = (count, lots) =>
    draw(pool, count, () => lots.shift())
      .map(({ id }) => id)
      .join("");
  assert.equal(drawn(3, [1, 2, 3, 4]), "adc");
  assert.equal(drawn(2, [2, 1, 4, 3]), "bd");
  assert.equal(drawn(5, [1, 2, 3, 4]), "badc");
});

test("times", () => {
  assert.deepEqual([300 * MINUTE, 59_001, 1, -5].map(countdown), [
    "5:00:00",
    "0:01:00",
    "0:00:01",
    "0:00:00",
  ]);
  assert.deepEqual([59_999, 60 * MINUTE, 65 * MINUTE].map(duration), [
    "59초",
    "1시간",
    "1시간 5분",
  ]);
});
