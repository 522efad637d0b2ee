/**
 * Matching a query against numbers, titles and techniques.
 *
 * Both sides are compared as keystrokes, which makes a half-typed syllable a prefix and the
 * wrong keyboard layout no mistake at all.
 */
import { hasHangul, keysOf, withoutParticle } from "./hangul.js";
import { lackingProblem } from "./lacking.js";
import { isAsking, readQuery, textWords, withinSlips, withoutAddress, wordsOf } from "./query.js";

const LONGEST_TITLE = 8; // in words
// How many keys a name needs for one slip in it to be forgiven, and for two.
const [ONE_SLIP, TWO_SLIPS] = [6, 10];
const JOINS_ON = /[의와과]$/; // 괄호의 값 is another title than 괄호
const SHORTEST_NUMBER = 3; // among other words; the 2 of 2차원 starts no problem's number

/** A name, with the keystroke at which each character starts. */
function spell(text) {
  const name = { text, hangul: hasHangul(text), keys: "", initials: "", starts: [], places: [] };
  for (let place = 0; place < text.length; place++) {
    const keys = keysOf(text[place]);
    if (!keys) continue;
    name.starts.push(name.keys.length);
    name.places.push(place);
    name.keys += keys;
    name.initials += keys[0];
  }
  return name;
}

/** How well a term matches a name, from 0 to 1, and which characters it covers. */
function match(term, name) {
  const found = (score, first, count) => ({
    score: score + (0.1 * count) / name.places.length,
    range: [name.places[first], name.places[first + count - 1] + 1],
  });
  const otherScript = term.hangul !== name.hangul;
  if (name.keys === term.keys) {
    return found(term.plain === squeeze(name.text) ? 0.9 : 0.75, 0, name.places.length);
  }
  if (/^[ㄱ-ㅎ]+$/.test(term.plain) && name.hangul) {
    const first = name.initials.indexOf(term.keys);
    const whole = name.initials === term.keys;
    if (first >= 0) return found(whole ? 0.7 : first ? 0.3 : 0.5, first, term.keys.length);
  }
  for (const [first, start] of name.starts.entries()) {
    if (!name.keys.startsWith(term.keys, start)) continue;
    const place = name.places[first];
    // Two keys are too few to be the wrong layout: "dp" would find every 에.
    if (otherScript && term.keys.length < 3 && hasHangul(name.text[place]) !== term.hangul)
      continue;
    if (/[a-z0-9]{2}/i.test(name.text.slice(Math.max(place - 1, 0), place + 1))) continue;
    const count = name.starts.filter((at) => at >= start && at < start + term.keys.length).length;
    return found(first ? 0.45 : 0.6, first, count);
  }
  return null;
}

export const squeeze = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A term as typed and, if it ends in one, without its particle. */
function readings(text) {
  return [...new Set([text, withoutParticle(text)])]
    .map((form, stripped) => ({
      ...spell(form),
      plain: squeeze(form),
      weight: stripped ? 0.9 : 1,
      exact: stripped && form.length === 1, // or 사과 would find all that starts with 사
    }))
    .filter((term) => term.keys);
}

/** Every run of neighbouring words, as the keys that type it, with and without a particle. */
function runsOf(words) {
  const runs = new Map();
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_TITLE); end++) {
      const own = words.slice(start, end);
      for (const { keys, plain } of readings(own.join(" "))) runs.set(keys, { plain, words: own });
    }
  }
  return runs;
}

export class Names {
  constructor({ techniques, kinds, sources, levels, sets, pages, shards, addresses }) {
    Object.assign(this, { shards, addresses, vocabulary: { sources, levels, sets } });
    const spelled = techniques.map((names) => names.map(spell));
    this.techniques = new Set(spelled.flat().map(({ keys }) => keys));
    this.pages = pages.map(
      ([url, title, kind, source, tags, ownLevels = [], ownSets = [], aliases = [], solves]) => {
        const [label, role] = kinds[kind];
        const number = source < 0 ? "" : (solves ?? url.match(/([^/]+?)(\/|\.html)$/)[1]);
        const titles = [title, ...aliases].map(spell);
        const fields = [
          ...titles.map((name, alias) => ({ name, weight: 1, part: alias ? "alias" : "title" })),
          { name: spell(number), weight: 1.1, part: "number" },
          ...tags.flatMap((tag) =>
            spelled[tag].map((name) => ({
              name,
              weight: role === "topic" ? 0.9 : 0.4,
              tag: techniques[tag][0],
            })),
          ),
        ];
        return {
          ...{ url, title, number, titles, fields, kind: label, role },
          taught: role === "topic" ? tags.flatMap((tag) => spelled[tag]) : [],
          source: sources[source]?.[0],
          levels: ownLevels.map((level) => levels[level][0]),
          sets: ownSets.map((set) => sets[set]),
          tags: tags.map((tag) => techniques[tag][0]),
        };
      },
    );
  }

  /**
   * The pages that match, best first; the problem that was asked for, if the site lacks it;
   * and what to look for in the pages' text.
   *
   * A result `isSure` if the query holds its number or a whole name of it, and `isWhole` if
   * it accounts for every word of the query.
   */
  search(typed) {
    const query = withoutAddress(typed, this.addresses);
    const said = readQuery(query, this.vocabulary);
    const isForeign = (page) =>
      page.number && said.sources.length && !said.sources.includes(page.source);
    const problems = this.pages.filter((page) => page.number && !isForeign(page));
    const lacking = lackingProblem(query, said, problems);
    const asked = this.#asked(query, said);
    const results = this.pages
      .map((page) => resultFor(page, asked, isForeign(page)))
      .filter(({ score }) => score)
      .sort((a, b) => b.score - a.score);
    const subject = said.words.filter((word) => !isAsking(word));
    return {
      results,
      lacking,
      source: said.sources[0],
      subject: subject.join(" "),
      isQuestion: subject.length < said.words.length || said.verdicts.length > 0,
      text: textQuery(query, said, results[0], lacking),
    };
  }

  /** The query in the forms that each page is compared with. */
  #asked(query, said) {
    const runs = new Map([...runsOf(wordsOf(query)), ...runsOf(said.words)]);
    const techniques = [...runs].filter(([keys]) => this.techniques.has(keys));
    const telling = said.words.filter((word) => !isAsking(word));
    // A language or a question's word is a name too, if nothing else was said.
    const alone = said.verdicts.length ? [] : said.words.length ? said.words : said.languages;
    const words = telling.length ? telling : alone;
    return {
      said,
      runs,
      words,
      parts: words.map(readings),
      wholes: [readings(query), words.length > 1 ? readings(words.join(" ")) : []],
      techniqueWords: techniques.flatMap(([, run]) => run.words),
      facets: ["sources", "levels", "sets"].filter((facet) => said[facet].length),
    };
  }
}

function resultFor(page, { said, runs, words, parts, wholes, techniqueWords, facets }, isForeign) {
  const fits = (facet) =>
    said[facet].some((name) => [page[facet] ?? page.source].flat().includes(name));
  const fitting = facets.filter(fits).length;
  const asOne = best(wholes[0], page) ?? best(wholes[1], page);
  const each = parts.map((forms) => best(forms, page, parts.length > 1));
  const matched = each.filter(Boolean);
  // Not every word is needed, but then the ones that match must match well.
  const counted =
    matched.length === each.length ? matched : matched.filter(({ score }) => score > 0.36);
  const byNumber =
    page.number.length >= SHORTEST_NUMBER && words.includes(page.number) && !isForeign;
  const byName = wholeName(page, runs, words.length);
  const isListed = !words.length && facets.length > 0 && fitting === facets.length;
  let score = Math.max(
    isForeign && asOne?.part === "number" ? 0 : (asOne?.score ?? 0),
    isForeign ? 0 : (0.85 * counted.reduce((sum, hit) => sum + hit.score, 0)) / (each.length || 1),
    byName.score,
    byNumber ? 3 + byName.score : 0,
    isListed ? 0.3 : 0,
  );
  if (!score) return { score };

  const isSure = byNumber || byName.score > 0;
  const first = byName.score && !/\d/.test(page.title) ? ["1"] : []; // of a series, unnumbered
  const accounted = [
    ...byName.words,
    ...first,
    ...(isSure && page.tags.length ? techniqueWords : []),
  ];
  const hasEveryWord = words.every((word, at) => each[at] || accounted.includes(word));
  const isWhole = !isForeign && Boolean(byNumber || asOne || hasEveryWord);
  score += page.role === "topic" && !isSure && facets.length ? 0 : 0.3 * fitting;
  score += isWhole ? 1 : 0;
  score *= { plain: isSure ? 0.8 : 0.3, record: 0.95 }[page.role] ?? 1;
  const isAnother = isForeign || (!isWhole && JOINS_ON.test(byName.words.at(-1) ?? ""));
  return { page, score, isSure, isWhole, isAnother, hits: [asOne, ...matched].filter(Boolean) };
}

/**
 * A whole title wins whatever surrounds it, and a longer one over a shorter. So, after titles, does
 * a name of the technique that a topic teaches. Gives the score, and the words that say the name.
 */
function wholeName(page, runs, wordCount) {
  let top = { score: 0, words: [] };
  for (const name of [...page.titles, ...page.taught]) {
    const { keys, text } = name;
    const run = runs.get(keys);
    let found;
    // Two keys in the other layout are too few to have been meant.
    if (run && (run.plain === squeeze(text) || keys.length > 3)) {
      const base = page.number ? 1.4 : page.titles.includes(name) ? 1.2 : 1;
      const isLone = keys.length < 3 && wordCount > 2 && page.number;
      const share = Math.min(run.words.length / wordCount, 1);
      if (!isLone) found = { score: base + 0.8 * share + keys.length / 100, words: run.words };
    } else if (keys.length >= ONE_SLIP) {
      const near = [...runs].find(([typed]) => isMistyped(typed, keys));
      if (near) found = { score: 0.74, words: near[1].words };
    }
    if (found?.score > top.score) top = found;
  }
  return top;
}

/** A digit is never a slip: 동전 2 is another problem than 동전 1. */
function isMistyped(typed, keys) {
  if (!withinSlips(typed, keys, keys.length >= TWO_SLIPS ? 2 : 1)) return false;
  return typed.replace(/\D/g, "") === keys.replace(/\D/g, "");
}

/** Where a problem was named, the text only has to show the place. Otherwise it must answer. */
function textQuery(query, said, first, lacking) {
  const named = said.words.filter((word) => !lacking || !/^\d+$/.test(word));
  if (lacking || (first?.isWhole && first.page.number)) {
    return { words: textWords([...named, ...said.verdicts].join(" ")), needsAll: true };
  }
  if (said.sources.length + said.levels.length + said.sets.length === 0 && !said.words.length) {
    return { words: textWords(query), needsAll: false };
  }
  const text = said.words.length ? said.text : "";
  return {
    words: textWords([text, ...said.verdicts].join(" ")),
    needsAll: Boolean(first?.isWhole),
  };
}

function best(forms, page, isAmongWords = false) {
  let top = null;
  for (const term of forms) {
    for (const field of page.fields) {
      if (field.part === "number" && isAmongWords && term.keys.length < SHORTEST_NUMBER) continue;
      const hit = term.exact && term.keys !== field.name.keys ? null : match(term, field.name);
      const score = hit && hit.score * field.weight * term.weight;
      if (hit && score > (top?.score ?? 0)) top = { ...field, score, range: hit.range };
    }
  }
  return top;
}
