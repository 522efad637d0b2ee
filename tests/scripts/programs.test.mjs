import assert from "node:assert/strict";
import { test } from "node:test";
import { format as nodeFormat } from "node:util";
import { asset } from "./environment.mjs";

const { format } = await asset("inspect.js");
const { withMemoryLimit } = await asset("heap.js");

test("values are printed as Node.js prints them", () => {
  class Point {
    x = 1;
  }
  const calls = [
    [new Map([["a", [1]]]), new Set([1, "2"]), new Map(), new Set()],
    [{ a: 1, "b c": null, d: { e: { f: { g: 1 } } } }, {}, new Point()],
    [[[1, [2, [3]]]], [], new Int32Array(2), ["it's", "\n"]],
    [-0, 1n, undefined, "text", Math.max],
    ["%d and %s, 100%%", "3", "b", 4],
    ["100%"],
    [],
  ];
  for (const values of calls) assert.equal(format(...values), nodeFormat(...values));
});

/** Each program here ends by itself, at a few times the limit. */
function ending(program) {
  return withMemoryLimit(8, () => {
    try {
      program([]);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }).failure;
}

const times = (count, step) => {
  for (let turn = 0; turn < count; turn++) step(turn);
};

test("what a program keeps beyond the limit stops it", () => {
  const greedy = [
    (kept) => times(60, () => kept.push(new Array(1e5).fill(0))),
    (kept) => times(2e6, (turn) => kept.push([turn, turn])),
    () => Array.from({ length: 3000 }, () => Array(3000).fill(0)),
    (kept) =>
      times(3000, () => {
        const row = [];
        times(2000, () => row.push(0));
        kept.push(row);
      }),
    () => Array(2e6).fill(0),
  ];
  for (const program of greedy) assert.equal(ending(program), "MLE", String(program));
});

test("garbage and shared rows do not, and the built-ins are put back", () => {
  const { push } = Array.prototype;
  const rows = Array.from({ length: 500 }, () => Array(500).fill(0));
  const modest = [
    (kept) => times(100, () => kept.push(new Array(1e5).fill(0).length)),
    (kept) => times(6e5, (turn) => kept.push(rows[turn % 499])),
    (kept) => times(3e6, (turn) => kept.push([turn]) && kept.pop()),
  ];
  for (const program of modest) assert.equal(ending(program), undefined, String(program));
  assert.equal(Array.prototype.push, push);
  assert.equal([].constructor, Array);
});
