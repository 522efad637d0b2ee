import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asset, emptyStorage } from "./environment.mjs";

process.env.TZ = "America/New_York"; // whose clocks go forward on 14 March 2027

const { firstThing } = await asset("agenda.js");
const { beginFreshTry, recordVerdict } = await asset("attempts.js");
const { earlier, keepEarlier } = await asset("drafts.js");
const { pastedLanguage } = await asset("languages.js");
const { logOf, record, showsSolution } = await asset("log.js");
const { backupOf, restore } = await asset("merging.js");
const { commonMistakes, nextReview } = await asset("schedule.js");
const { dump, load, save } = await asset("storage.js");

const ID = "boj/1";
const SITE = { name: "해설", url: "https://example.com/" };
const march = (day, hour = 0) => new Date(2027, 2, day, hour).getTime();
const on = (day, what, more) => ({ at: march(day, 23), what, ...more });

beforeEach(() => emptyStorage());

test("a failed problem comes back after 1, 3, 7 and 14 days, and then no more", () => {
  const log = [on(1, "WA"), on(1, "AC")];
  for (const day of [2, 5, 12, 26]) {
    assert.equal(nextReview(log).due, march(day));
    log.push(on(day, "AC"));
  }
  assert.equal(nextReview(log), null);
});

for (const [name, log, day] of [
  ["solved alone", [on(1, "AC")], null],
  ["solved with the solution open", [on(1, "AC", { helped: true })], 2],
  ["the solution read after solving", [on(1, "AC"), on(1, "AC", { helped: true })], null],
  ["a pass before it is due", [on(1, "RE"), on(2, "AC"), on(3, "AC")], 5],
  ["a late review counts from its own day", [on(1, "TLE"), on(13, "AC")], 16],
  ["failed again", [on(1, "WA"), on(2, "AC"), on(5, "WA"), on(5, "AC")], 6],
  ["helped again", [on(1, "WA"), on(2, "AC"), on(5, "AC", { helped: true })], 6],
  ["dropped", [on(1, "WA"), on(2, "dropped")], null],
]) {
  test(name, () => assert.equal(nextReview(log)?.due ?? null, day && march(day)));
}

test("only the reader's own failures are logged, and a folded solution was still seen", () => {
  for (const verdict of ["LIMIT", "ERROR", "CE", undefined]) recordVerdict(ID, { verdict }, {});
  assert.deepEqual(logOf(ID), []);
  record(ID, { what: "opened" });
  record(ID, { what: "folded" });
  assert.equal(showsSolution(logOf(ID), true), false);
  recordVerdict(ID, { verdict: "AC" }, { at: march(1) });
  assert.deepEqual([nextReview(logOf(ID)).cause, load("status", ID)], ["helped", "solved"]);
});

for (const [name, log, round] of [
  ["before it was due", [on(1, "opened"), on(1, "WA")], 1],
  ["just before the editor was emptied", [on(1, "WA"), on(2, "opened"), on(2, "cleared")], 0],
]) {
  test(`a review passed with the solution opened ${name}`, () => {
    save("log", ID, log);
    recordVerdict(ID, { verdict: "AC" }, { at: march(3) });
    assert.equal(nextReview(logOf(ID)).round, round);
  });
}

test("a review empties every draft once, and the old code never ages out", () => {
  save("log", ID, [on(1, "opened"), on(1, "WA")]);
  save("draft", ID, "old");
  save("draft-java", ID, "class Old {}");
  assert.equal(beginFreshTry(ID, undefined, march(1, 23)), "");
  assert.match(beginFreshTry(ID, undefined, march(2, 9)), /비웠습니다/);
  assert.deepEqual([load("draft", ID), load("draft-java", ID)], [null, null]);
  assert.equal(showsSolution(logOf(ID), true), false);
  save("draft", ID, "new");
  assert.equal(beginFreshTry(ID, undefined, march(3)), "");
  assert.equal(load("draft", ID), "new");
  for (let n = 0; n < 30; n++) keepEarlier(ID, "python", `v${n}`);
  assert.ok(["old", "class Old {}"].every((old) => earlier(ID).some(({ code }) => code === old)));
});

test("with no room for the old code, the editor keeps it", () => {
  emptyStorage(1500);
  save("log", ID, [on(1, "WA")]);
  save("draft", ID, "x".repeat(1000));
  assert.match(beginFreshTry(ID, undefined, march(2)), /가득.*그대로/);
  assert.equal(load("draft", ID), "x".repeat(1000));
});

test("mistakes are counted by lesson and by verdict", () => {
  const lesson = (anchor) => ({ lesson: { anchor, title: anchor } });
  const { lessons, verdicts } = commonMistakes({
    "boj/1": [on(1, "TLE", lesson("a")), on(1, "AC")],
    "boj/2": [on(1, "WA", lesson("a")), on(2, "WA", lesson("a")), on(2, "WA")],
  });
  assert.deepEqual(
    lessons.map(({ id, count }) => `${id} ${count}`),
    ["boj/2 2", "boj/1 1"],
  );
  assert.deepEqual(
    verdicts.map(({ title, count }) => title + count),
    ["틀렸습니다3", "시간 초과1"],
  );
});

test("an import joins logs and notes, and a second one changes nothing", () => {
  save("log", ID, [on(1, "WA"), on(5, "AC")]);
  save("note", ID, "휴대폰에서");
  const file = JSON.parse(JSON.stringify(backupOf(SITE)));
  emptyStorage();
  save("log", ID, [on(1, "WA"), on(2, "AC")]);
  save("note", ID, "노트북에서");
  restore(file, SITE);
  assert.deepEqual(logOf(ID), [on(1, "WA"), on(2, "AC"), on(5, "AC")]);
  assert.equal(load("note", ID), "노트북에서\n\n휴대폰에서");
  const once = dump();
  assert.match(restore(file, SITE), /기록 0개/);
  assert.deepEqual(dump(), once);
  assert.match(restore({ ...file, log: { [ID]: [{ at: "어제" }] } }, SITE), /손상/);
});

test("the first thing today: a test, reviews, what was left unsolved, the next problem", () => {
  const problem = (id, more) => ({ id, title: id, url: `${id}/`, onPath: true, ...more });
  const course = [problem("a"), problem("b"), problem("c", { optional: true }), problem("d")];
  const offered = (solved, more) =>
    firstThing({
      course,
      reviews: [],
      reviewUrl: "r/",
      now: 5,
      isSolved: (id) => solved.includes(id),
      ...more,
    })?.url;
  const reviews = [{ id: "a", due: 5 }];
  assert.equal(offered(""), undefined);
  assert.equal(offered("", { visited: "b/" }), "b/");
  assert.equal(offered("b", { visited: "b/" }), "d/");
  assert.equal(offered("bd", { visited: "d/" }), "a/");
  assert.equal(offered("abd"), "c/");
  assert.equal(offered("abcd", { visited: "d/" }), undefined);
  assert.equal(offered("", { visited: "b/", reviews }), "r/");
  assert.equal(offered("", { visited: "b/", reviews, now: 4 }), "b/");
  assert.equal(offered("", { reviews: [{ id: "withdrawn", due: 1 }] }), undefined);
  assert.equal(offered("", { reviews, sitting: { page: "exam/" } }), "exam/");
});

test("pasted lines switch the language only as a whole program, or in place of one", () => {
  const java = { key: "java", accepts: [] };
  const script = { key: "js", signs: "^var \\w+ =", whole: "function solution" };
  const pasted = (text, replacesAll) => pastedLanguage(java, text, replacesAll, [java, script]);
  assert.equal(pasted("var a = 1;\nvar b = 2;", false), undefined);
  assert.equal(pasted("var a = 1;\nvar b = 2;", true), script);
  assert.equal(pasted("var a = 1;\nfunction solution() {}", false), script);
});
