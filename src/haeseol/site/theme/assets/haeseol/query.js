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
const FILLER =
  "문제집?|풀이|해설|알고리즘|정답|코드|반례|예제|테스트 ?케이스|테케|코테|코딩 ?테스트|번";
// Words that make a query a question, and say nothing of its subject.
const ASKING =
  /^(왜|어떻게|뭐|뭔가요|무엇|언제|법|방법|사용법|하는법|쓰는|하는|푸는|받는|받기|찾는|구하는|해결법?|원인|이유|차이|개념|정리|설명|추천|모음|기초|공부|팁|질문|힌트|효율성|틀림|틀리는|틀려요|안됨|안돼요|나요|때)$/;
// What people type, and the word that the pages use.
const SPELLINGS = {
  오버플로: /오버 ?플로우?|overflow(?![a-z])/gi,
  "예제 반례": /맞왜틀/g,
  빠른: /빠르게|빨리/g,
  "2차원": /이차원/g,
  1000000007: /1e9 ?\+ ?7|10\^9 ?\+ ?7/gi,
};
const ENDING = /(?<=[가-힣]{2})(하는|하기|하면|되는|해서|하고)$/;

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
  const text = rest;
  take(FILLER);
  return {
    ...found,
    text,
    words: wordsOf(rest).filter((word) => withoutParticle(`가${word}`) !== "가"),
  };
}

/** A problem's address says its source and its number. */
export function withoutAddress(query, addresses) {
  for (const [source, pattern] of addresses) {
    const found = new RegExp(pattern).exec(query);
    if (found) return `${source} ${found[1]}`;
  }
  return query;
}

export const wordsOf = (text) =>
  text.match(/\d+|[^\s\d/.:,#()[\]?!'"]*[\p{L}][^\s\d/.:,#()[\]?!'"]*/gu) ?? [];

export const isAsking = (word) => ASKING.test(word) || ASKING.test(withoutParticle(word));

/** The words of a query as the pages' text would have them. */
export function textWords(query) {
  let text = query.replace(/(?<=\d)[,_](?=\d{3})/g, "");
  for (const [word, pattern] of Object.entries(SPELLINGS)) text = text.replace(pattern, ` ${word}`);
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const telling = words.filter((word) => !isAsking(word));
  const stems = (telling.length ? telling : words).map((word) => {
    const stem = withoutParticle(word.replace(ENDING, ""));
    return stem.length > 1 ? stem : word;
  });
  return [...new Set(stems)];
}

/** Whether adding, dropping, changing or swapping so many keys turns one into the other. */
export function withinSlips(a, b, slips) {
  if (a === b) return true;
  if (!slips || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const after = (i, j) => withinSlips(a.slice(at + i), b.slice(at + j), slips - 1);
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return after(1, 0) || after(0, 1) || after(1, 1) || (isSwapped && after(2, 2));
}
