import assert from "node:assert/strict";
import { test } from "node:test";
import { findFix } from "../../src/haeseol/site/theme/assets/haeseol/mending.js";

/** An engine that gives these replies in turn, and notes what it was asked. */
async function search(replies, now) {
  const asked = [];
  const ask = async (action, code, input) => {
    asked.push([action, code, JSON.parse(input).next]);
    return replies.shift();
  };
  return { fix: await findFix(ask, "mine", { verdict: "WA" }, () => {}, now), asked };
}

test("it goes on from where each slice ended", async () => {
  const { fix, asked } = await search([{ next: 7, total: 9 }, { fix: { line: 3 } }]);
  assert.deepEqual([fix, asked.map(([, , next]) => next)], [{ line: 3 }, [0, 7]]);
});

test("a guess is believed only once it has passed", async () => {
  const guesses = ["a", "b", "c"].map((code) => ({ code }));
  const { fix } = await search([{ guesses }, { verdict: "CE" }, { passes: true }]);
  assert.equal(fix, guesses[1]);
  const none = await search([{ guesses }, { passes: false }, {}, { limit: "x" }]);
  assert.equal(none.fix, null);
});

test("it ends when it is stopped, and when its time is up", async () => {
  assert.equal((await search([{ stopped: true }])).fix, null);
  let time = 0;
  const slices = Array.from({ length: 99 }, () => ({ next: 1, total: 2 }));
  const { fix, asked } = await search(slices, () => (time += 10_000));
  assert.ok(fix === null && asked.length < 6);
});
