import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asset, emptyStorage } from "./environment.mjs";

const { backupOf, restore } = await asset("merging.js");
const { earlier, keepEarlier } = await asset("drafts.js");
const { load, save } = await asset("storage.js");

const ID = "boj/1";
const SITE = { name: "노트", url: "https://example.org/notes/" };
const file = (values) => ({ format: "haeseol-progress", version: 1, ...values });
const versions = (name, count) =>
  Array.from({ length: count }, (_, at) => ({ at, language: "python", code: `${name}${at}` }));
const codes = (list) => list.map(({ code }) => code).sort();

beforeEach(() => emptyStorage());

test("every version of both sides stays, and imported ones outlast later edits", () => {
  const [mine, theirs] = [versions("mine", 4), versions("theirs", 20)];
  save("earlier", ID, mine);
  save("draft", ID, "my draft");
  const backup = file({ draft: { [ID]: "their draft" }, earlier: { [ID]: theirs } });
  assert.match(restore(backup, SITE), /이전 코드 20개를 더했습니다. 내용이 다른 코드 1개/);
  assert.deepEqual(codes(earlier(ID)), [...codes(mine), "their draft", ...codes(theirs)]);
  assert.equal(load("draft", ID), "my draft");

  assert.equal(restore(backup, SITE), "기록 0개를 가져왔습니다.");
  keepEarlier(ID, "python", "theirs3");
  for (const { code } of versions("later", 30)) keepEarlier(ID, "python", code);
  assert.equal(codes(earlier(ID)).filter((code) => code.startsWith("their")).length, 21);
});

test("the same code in two languages is two versions", () => {
  for (const kind of ["draft-c", "draft-cpp"]) save(kind, ID, "mine");
  restore(file({ "draft-c": { [ID]: "int x;" }, "draft-cpp": { [ID]: "int x;" } }), SITE);
  assert.deepEqual(new Set(earlier(ID).map(({ language }) => language)), new Set(["c", "cpp"]));
});

test("an export fills an empty browser, at a site that was moved", () => {
  save("status", ID, "revisit");
  save("draft-java", ID, "class A {}");
  const backup = JSON.parse(JSON.stringify(backupOf(SITE)));
  emptyStorage();
  assert.equal(restore(backup, { ...SITE, url: "elsewhere" }), "기록 2개를 가져왔습니다.");
  assert.deepEqual(backupOf(SITE), backup);
});

test("this browser's mark wins, and that is said", () => {
  save("status", ID, "revisit");
  assert.match(restore(file({ status: { [ID]: "solved" } }), SITE), /표시가 다른 1개/);
  assert.equal(load("status", ID), "revisit");
});

test("what does not fit, or is not understood, is counted as not imported", () => {
  emptyStorage(100);
  save("draft", ID, "mine");
  const backup = file({
    status: { [ID]: "solved" },
    draft: { [ID]: "x".repeat(100) },
    earlier: { [ID]: versions("theirs", 3) },
    unreadable: { key: "{" },
    notes: { [ID]: "of a later version" },
  });
  const said = restore(backup, SITE);
  assert.match(said, /^기록 1개를 가져왔습니다.*가득.* 6개는 가져오지 못했으니/);
  assert.doesNotMatch(said, /넣었습니다|더했습니다/);
});

for (const [backup, words] of [
  [null, /파일이 아닙니다/],
  [file({ version: 2 }), /새로운 형식/],
  [file({ site: { name: "남", url: "x" } }), /다른 사이트/],
  [file({ status: { [ID]: "solved" }, draft: { [ID]: 5 } }), /손상/],
  [file({ status: { "a:b/c": "solved" } }), /손상/],
]) {
  test(`${JSON.stringify(backup)} changes nothing`, () => {
    assert.match(restore(backup, SITE), words);
    assert.deepEqual(Object.keys(localStorage), []);
  });
}
