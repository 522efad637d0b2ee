/**
 * Matching a query against numbers, titles and techniques.
 *
 * Both sides are compared as keystrokes, which makes a half-typed syllable a prefix and the
 * wrong keyboard layout no mistake at all.
 */
import { hasHangul, keysOf, withoutParticle } from "./hangul.js";
import { oneSlipApart, readQuery, wordsOf } from "./query.js";

const LONGEST_TITLE = 8; // in words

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
      for (const { keys, plain } of readings(words.slice(start, end).join(" ")))
        runs.set(keys, plain);
    }
  }
  return runs;
}

export class Names {
  constructor({ techniques, kinds, sources, levels, sets, pages, shards }) {
    Object.assign(this, { shards, vocabulary: { sources, levels, sets } });
    const spelled = techniques.map((names) => names.map(spell));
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
          isLast: role === "plain",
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
   */
  search(query) {
    const said = readQuery(query, this.vocabulary);
    const whole = readings(query);
    const runs = new Map([...runsOf(wordsOf(query)), ...runsOf(said.words)]);
    // A language is a name too, if nothing else was said.
    const parts = (said.words.length ? said.words : said.languages).map(readings);
    const rest = said.words.length > 1 ? readings(said.words.join(" ")) : [];
    const facets = ["sources", "levels", "sets"].filter((facet) => said[facet].length);
    const results = [];
    for (const page of this.pages) {
      const fits = (facet) =>
        said[facet].some((name) => [page[facet] ?? page.source].flat().includes(name));
      const foreign = page.number && said.sources.length && !fits("sources");
      const asOne = best(whole, page) ?? best(rest, page);
      const each = parts.map((forms) => best(forms, page));
      const matched = each.filter(Boolean);
      // Not every word is needed, but then the ones that match must match well.
      const counted =
        matched.length === each.length ? matched : matched.filter(({ score }) => score > 0.36);
      const byNumber = page.number.length > 2 && said.words.includes(page.number) && !foreign;
      const byTitle = this.#byTitle(page, runs, said.words.length);
      const fitting = facets.filter(fits).length;
      let score = Math.max(
        foreign && asOne?.part === "number" ? 0 : (asOne?.score ?? 0),
        foreign
          ? 0
          : (0.85 * counted.reduce((sum, hit) => sum + hit.score, 0)) / (each.length || 1),
        byTitle,
        byNumber ? 3 + byTitle : 0,
        !said.words.length && facets.length && fitting === facets.length ? 0.3 : 0,
      );
      if (!score) continue;
      const isSure = byNumber || byTitle > 1;
      score += page.role === "topic" && !isSure && facets.length ? 0 : 0.3 * fitting;
      score *= { plain: isSure ? 0.8 : 0.3, record: 0.95 }[page.role] ?? 1;
      results.push({ page, score, isSure, hits: [asOne, ...matched].filter(Boolean) });
    }
    results.sort((a, b) => b.score - a.score);
    const number = said.words.find((word) => /^\d{3,}$/.test(word));
    const alone =
      said.words.length === 1 &&
      !results.some(({ page }) => page.number.startsWith(number) || page.title.includes(number));
    const asksForProblem =
      number && (alone || (said.sources.length && !results[0]?.isSure && said.words.length > 1));
    const lacking = asksForProblem && [said.sources[0], `${number}번`].filter(Boolean).join(" ");
    const text = [...said.words, ...said.verdicts].join(" ") || (facets.length ? "" : query);
    return { results: lacking ? [] : results, lacking, text };
  }

  /** A whole title wins whatever surrounds it, and a longer one over a shorter. One slip is forgiven. */
  #byTitle(page, runs, words) {
    let score = 0;
    for (const { keys, text } of page.titles) {
      const typed = runs.get(keys);
      // Two keys in the other layout are too few to have been meant.
      if (typed !== undefined && (typed === squeeze(text) || keys.length > 3)) {
        const isLone = keys.length < 3 && words > 2;
        score = Math.max(score, isLone ? 0 : 1.2 + keys.length / 100 + (page.number ? 0.2 : 0));
      } else if (keys.length > 5) {
        for (const run of runs.keys()) if (oneSlipApart(run, keys)) score = Math.max(score, 0.74);
      }
    }
    return score;
  }
}

function best(forms, page) {
  let top = null;
  for (const term of forms) {
    for (const field of page.fields) {
      const hit = term.exact && term.keys !== field.name.keys ? null : match(term, field.name);
      const score = hit && hit.score * field.weight * term.weight;
      if (hit && score > (top?.score ?? 0)) top = { ...field, score, range: hit.range };
    }
  }
  return top;
}
