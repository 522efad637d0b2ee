/** The phrases that names alone must answer. test_scripts.py makes the index. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asset } from "./environment.mjs";

const { answer } = await asset("answer.js");
const { Names } = await asset("names.js");

const names = new Names(JSON.parse(readFileSync(process.env.NAMES, "utf8")));
const lines = readFileSync(new URL("phrases.tsv", import.meta.url), "utf8").match(/^[^#\n].*/gm);

for (const [phrase, wanted, needsText] of lines.map((line) => line.split("\t"))) {
  if (needsText) continue;
  test(`${phrase}: ${wanted}`, () => {
    const { rows, notice } = answer(names.search(phrase), [], names.pages);
    const first = rows[0]?.page.url.replace(/\/$/, "");
    if (wanted === "not here") assert.ok(notice || !first, `it offers ${first}`);
    else assert.ok(!notice && wanted.split(" ").includes(first), notice || `it offers ${first}`);
  });
}
