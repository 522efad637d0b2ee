import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asset, emptyStorage, keyOf, useStorage } from "./environment.mjs";

const { dump, load, save } = await asset("storage.js");
const { earlier, keepEarlier } = await asset("drafts.js");
const ID = "boj/1";

beforeEach(() => emptyStorage());

test("a value is stored in format 1, and null removes it", () => {
  assert.equal(save("status", ID, "solved"), "");
  assert.deepEqual(
    { ...localStorage },
    { [keyOf("status", ID)]: '{"version":1,"value":"solved"}' },
  );
  assert.equal(load("status", ID), "solved");
  save("status", ID, null);
  assert.deepEqual(Object.keys(localStorage), []);
});

for (const raw of ["{", "null", '{"version":2,"value":"solved"}', '{"version":1,"value":3}']) {
  test(`${raw} is not read, not overwritten, and exported as it is`, () => {
    localStorage.setItem(keyOf("status", ID), raw);
    assert.equal(load("status", ID), null);
    assert.match(save("status", ID, "solved"), /덮어쓰지 않았습니다/);
    assert.deepEqual(dump().unreadable, { [keyOf("status", ID)]: raw });
  });
}

test("another site's values are not exported", () => {
  localStorage.setItem("haeseol:/other/:status:boj/1", '{"version":1,"value":"solved"}');
  assert.deepEqual(dump(), { status: {}, draft: {}, unreadable: {} });
});

test("storage that is full or blocked says which", () => {
  emptyStorage(5);
  assert.match(save("draft", ID, "code"), /가득/);
  useStorage(undefined);
  assert.match(save("draft", ID, "code"), /막고/);
  assert.equal(load("draft", ID), null);
});

test("the latest twenty automatic versions are kept, each once", () => {
  for (let at = 1; at <= 22; at++) keepEarlier(ID, "python", `v${at}`, at);
  keepEarlier(ID, "python", "v10", 23);
  keepEarlier(ID, "python", " \n", 24);
  const codes = earlier(ID).map(({ code }) => code);
  assert.deepEqual([codes.length, codes[0], codes[1], codes.at(-1)], [20, "v10", "v22", "v3"]);
});
