/** Whether a query names, by its number or as one of a series, a problem that the site does not have. */
import { keysOf } from "./hangul.js";

// A number of its own: not part of 2차원, 1,000 or 50%.
const LONE_NUMBER = /(?<![\d,.]\d*[,.]|[\d^])(\d+)(?=번|[\s)\]:/]|[._](?!\d)|$)/g;
// The judges' numbers have four to six digits. With a judge's name, any of three or more is one.
const [SHORTEST, SHORTEST_UNSAID, LONGEST_UNSAID] = [3, 4, 6];
const LONGEST_SEQUEL = 2; // in digits
const ROUND = /000$/; // among other words, such a number is a bound
const YEAR = /^20[12]\d$/;

const keys = (text) => [...text].map(keysOf).join("");

/** `problems` are those of the source that was said, if any. Gives the name of the missing one, or "". */
export function lackingProblem(query, said, problems) {
  if (problems.some(({ number }) => number.length >= SHORTEST && said.words.includes(number)))
    return "";
  const numbers = [...query.matchAll(LONE_NUMBER)];
  const asked = numbers.find((number) => isProblemNumber(number, query, said, problems));
  if (asked) return [said.sources[0], `${asked[1]}번`].filter(Boolean).join(" ");
  const sequels = numbers.filter(([digits]) => digits.length <= LONGEST_SEQUEL);
  return sequels.map((number) => lackingSequel(number, query, problems)).find(Boolean) ?? "";
}

function isProblemNumber({ 0: digits, index }, query, said, problems) {
  if (problems.some(({ title }) => title.match(/\d+/g)?.includes(digits))) return false;
  if (query[index + digits.length] === "번" && said.sources.length)
    return digits.length >= SHORTEST;
  const isAlone = said.words.length === 1;
  if (YEAR.test(digits) && /카카오|kakao|삼성|공채|인턴|기출/i.test(query)) return false;
  if (said.sources.length) return digits.length >= SHORTEST;
  const fits = digits.length >= SHORTEST_UNSAID && digits.length <= LONGEST_UNSAID;
  return fits && (isAlone || !ROUND.test(digits));
}

/** 숨바꼭질 4, where the site has 숨바꼭질 or 숨바꼭질 3. */
function lackingSequel({ 0: digits, index }, query, problems) {
  const [before, whole] = [keys(query.slice(0, index)), keys(query)];
  let series = "";
  for (const { titles } of problems) {
    for (const title of titles) {
      const [, stem, own = "1"] = title.text.match(/^(.*?)[\s(]*(\d+)?\)?$/);
      // The number may also be one that a title goes on from, as in 1, 2, 3 더하기.
      if (title.keys.includes(digits) && !/\d\)?$/.test(title.text) && whole.includes(title.keys))
        return "";
      if (!stem || !before.endsWith(keys(stem))) continue;
      if (own === digits) return "";
      if (stem.length > series.length) series = stem;
    }
  }
  return series && `‘${series} ${digits}’`;
}
