/** What a query says besides a name: a source, a level, a language, or words that say nothing. */
import { withoutParticle } from "./hangul.js";

const LANGUAGES = {
  Python: "파이썬3?|파이선|파이파이|python3?|pypy3?",
  JavaScript: "자바스크립트|javascript|node(?:\\.?js)?|js",
  Java: "자바|java",
  "C++": "c\\+\\+|cpp|씨쁠쁠|씨플플|c언어",
};
const VERDICTS = {
  "시간 초과": "시간 ?초과|tle",
  "메모리 초과": "메모리 ?초과|mle",
  "런타임 에러": "런타임 ?(?:에러|오류)",
  틀렸습니다: "틀렸습니다|맞왜틀|오답",
};
const FILLER = "문제집?|풀이|해설|알고리즘|정답|코드|반례|예제|테스트 ?케이스|테케|번";

/** Each known phrase is cut out of the query, whether or not spaces stand around it. */
export function readQuery(query, { sources, levels, sets }) {
  const found = { sources: [], levels: [], sets: [], languages: [], verdicts: [] };
  let rest = query;
  function take(pattern, list, value) {
    // A Latin name must end where a word does; a Korean one may run into the next.
    const phrase = new RegExp(`(?<![a-z])(?:${pattern})(?![a-z])(?:으로|에서|[로의])?`, "gi");
    rest = rest.replace(phrase, () => {
      list?.push(value);
      return " ";
    });
  }
  const any = (names) =>
    names
      .map((name) => name.replace(/[.+*?^$|\\(){}[\]]/g, "\\$&?").replaceAll(" ", " ?"))
      .sort((a, b) => b.length - a.length)
      .join("|");
  for (const names of sources) take(any(names), found.sources, names[0]);
  for (const name of sets) take(any([name, name.split(" ")[0]]), found.sets, name);
  for (const names of levels) take(`(?:${any(names)})(?!\\d)`, found.levels, names[0]);
  for (const [name, pattern] of Object.entries(LANGUAGES)) take(pattern, found.languages, name);
  for (const [name, pattern] of Object.entries(VERDICTS)) take(pattern, found.verdicts, name);
  take(FILLER);
  return { ...found, words: wordsOf(rest).filter((word) => withoutParticle(`가${word}`) !== "가") };
}

export const wordsOf = (text) =>
  text.match(/\d+|[^\s\d/.:,#()[\]?!'"]*[\p{L}][^\s\d/.:,#()[\]?!'"]*/gu) ?? [];

/** Whether one key added, dropped, changed or swapped turns one into the other. */
export function oneSlipApart(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const same = (i, j) => a.slice(at + i) === b.slice(at + j);
  return (
    same(1, 0) ||
    same(0, 1) ||
    same(1, 1) ||
    (a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2))
  );
}
