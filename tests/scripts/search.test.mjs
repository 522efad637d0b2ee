import assert from "node:assert/strict";
import { test } from "node:test";
import { asset } from "./environment.mjs";

const { keysOf, tidy, withoutParticle } = await asset("hangul.js");
const { withinSlips, readQuery } = await asset("query.js");
const { Names } = await asset("names.js");

const [TOPIC, WRITE_UP, RECORD, PLAIN] = [0, 1, 2, 3];
const [NO_SOURCE, BOJ, PROGRAMMERS] = [-1, 0, 1];
const INDEX = {
  techniques: [["너비 우선 탐색", "BFS"]],
  kinds: [
    ["기법", "topic"],
    ["해설", "write-up"],
    ["기록", "record"],
    ["안내", "plain"],
  ],
  sources: [["백준", "BOJ"], ["프로그래머스"]],
  levels: [
    ["골드 V", "골드 5"],
    ["실버 I", "실버 1"],
  ],
  sets: ["삼성 기출"],
  addresses: [],
  // Each page that should lose a tie comes before the one that should win it.
  pages: [
    ["guide/", "미로 찾기 안내", PLAIN, NO_SOURCE, []],
    ["problems/boj/900/", "사과 나무", RECORD, BOJ, []],
    ["problems/boj/901/", "사과 나무", WRITE_UP, BOJ, []],
    ["problems/boj/100/", "미로 찾기", WRITE_UP, BOJ, [0], [1]],
    ["problems/boj/1001/", "미로 찾기 2", WRITE_UP, BOJ, [0], [0], [0]],
    ["problems/programmers/100/", "징검다리", WRITE_UP, PROGRAMMERS, []],
    ["topics/bfs/", "너비 우선 탐색", TOPIC, NO_SOURCE, [0]],
  ],
};
const names = new Names(INDEX);
const urls = (query) => names.search(query).results.map(({ page }) => page.url);

test("text becomes the keys of the two-set keyboard", () => {
  const keys = (text) => [...text].map(keysOf).join("");
  assert.equal(keys("한글"), "gksrmf");
  assert.equal(keys("왜 닭?"), "dhoekfr");
  assert.equal(keys("ㄳㅢＡ1"), "rtmla1");
});

test("a query is tidied, and a word loses its particle", () => {
  assert.equal(tidy(` １００\u200b\u2005 ${"미로".normalize("NFD")} `), "100 미로");
  assert.deepEqual(["큐에서는", "bfs로", "이", "스택"].map(withoutParticle), [
    "큐",
    "bfs",
    "이",
    "스택",
  ]);
});

test("what a query says besides a name is cut out of it", () => {
  const { text, ...said } = readQuery("백준골드5 미로 자바스크립트로 시간초과 풀이", INDEX);
  assert.match(text, /^ *미로 +풀이$/);
  assert.deepEqual(said, {
    sources: ["백준"],
    levels: ["골드 V"],
    sets: [],
    languages: ["JavaScript"],
    verdicts: ["시간 초과"],
    words: ["미로"],
  });
  assert.deepEqual(readQuery("json title", INDEX).words, ["json", "title"]);
});

test("one slip is one key added, dropped, changed or swapped", () => {
  for (const typed of ["abxcd", "acd", "abxd", "acbd"])
    assert.ok(withinSlips(typed, "abcd", 1), typed);
  for (const typed of ["ab", "xbcy", "badc"]) assert.ok(!withinSlips(typed, "abcd", 1), typed);
  assert.ok(withinSlips("badc", "abcd", 2) && !withinSlips("xyzd", "abcd", 2));
});

for (const [query, url] of [
  ["백준 100번", "problems/boj/100/"],
  ["프로그래머스 100", "problems/programmers/100/"],
  ["미로 찾기", "problems/boj/100/"],
  ["미로찾기 2 파이썬", "problems/boj/1001/"],
  ["사과 나무", "problems/boj/901/"],
  ["BFS", "topics/bfs/"],
  ["ㅠㄹㄴ", "topics/bfs/"],
  ...["징거", "징검ㄷ", "ㅈㄱㄷㄹ", "wldrjaekfl", "진검다리", "징검다리를"].map((query) => [
    query,
    "problems/programmers/100/",
  ]),
]) {
  test(`${query} finds ${url} first`, () => assert.equal(urls(query)[0], url));
}

test("a level or a set alone lists its problems", () => {
  assert.deepEqual(urls("실버1"), ["problems/boj/100/"]);
  assert.deepEqual(urls("삼성"), ["problems/boj/1001/"]);
});

test("a number that the site lacks is named, and nonsense finds nothing", () => {
  assert.equal(names.search("백준 7777").lacking, "백준 7777번");
  assert.deepEqual(urls("뷁쀍"), []);
});
