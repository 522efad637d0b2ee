/** Searching the pages' text with Pagefind, which by itself would demand every word. */
import { ROOT, request } from "./dom.js";

const MOST_WORDS = 8; // each is a search of its own
const RARE = 8; // pages; a word on fewer, or on none, is more often a turn of phrase than the subject
const LEAST_SHARE = 0.5; // of the query's weight, for a page to be offered
// What each adds to a page's share. A question is better answered by a page that teaches.
const [FOR_HEADING, FOR_PHRASE, FOR_TEACHING, FOR_FREQUENCY] = [0.5, 0.3, 0.35, 0.2];

let engine;

async function load(shards) {
  const script = new URL("search/text/pagefind.js", ROOT);
  await request(script); // a failed import is remembered until the page is reloaded; this is not
  const pagefind = await import(script);
  const baseUrl = ROOT.pathname;
  await pagefind.options({ baseUrl, noWorker: true }); // the worker is a second copy of the script
  for (let shard = 1; shard < shards; shard++) {
    await pagefind.mergeIndex(`${baseUrl}search/text/${shard}/`, { baseUrl });
  }
  const { results } = await pagefind.search(null, { filters: { role: "teaches" } });
  return { pagefind, teaching: new Set(results.map(({ id }) => id)) };
}

const loosely = (word) => new RegExp([...word].join("[\\s,_.]?"), "i");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The best `most` pages as { url, title, anchor, section, context: [before, match, after], hasAll,
 * isQuoted }, and whether there may be more. `url` is from the site's root.
 */
export async function findText({ words, needsAll }, shards, most) {
  if (!words.length || !shards) return { found: [], more: false };
  engine ??= load(shards).catch((error) => {
    engine = undefined;
    throw error;
  });
  const { pagefind, teaching } = await engine;
  const terms = await Promise.all(words.slice(0, MOST_WORDS).map((it) => termOf(it, pagefind)));
  const total = sum(terms.map(({ weight }) => weight));
  const share = (holds) => sum(terms.filter(holds).map(({ weight }) => weight)) / total;
  const least = needsAll ? 1 : LEAST_SHARE;

  const candidates = [...new Map(terms.flatMap(({ results }) => [...results])).values()]
    .map((result) => {
      const frequency = sum(terms.map((it) => it.weight * it.strength(result.id))) / total;
      const bonus = FOR_FREQUENCY * frequency + (teaching.has(result.id) ? FOR_TEACHING : 0);
      return { result, bonus, held: share(({ results }) => results.has(result.id)) };
    })
    .filter(({ held }) => held >= least)
    .sort((a, b) => b.held + b.bonus - a.held - a.bonus);
  // Only a page's text tells of phrases and headings, so twice as many are read as are offered.
  const read = await Promise.all(
    candidates.slice(0, 2 * most).map(async ({ result, bonus }) => {
      const reading = readPage(await result.data(), terms, share);
      return { ...reading, score: reading.score + bonus };
    }),
  );
  // Pagefind falls back on any word that starts like the query, so nonsense would find pages.
  const found = read.filter(({ held }) => held >= least).sort((a, b) => b.score - a.score);
  const more = found.length > most || (candidates.length > read.length && found.length > 0);
  return { found: found.slice(0, most), more };
}

/** A word, the pages that hold it, and its weight: the fewer they are, the more it says. */
async function termOf(word, pagefind) {
  const { results } = await pagefind.search(word);
  const byId = new Map(results.map((result) => [result.id, result]));
  return {
    pattern: loosely(word),
    results: byId,
    weight: 1 / Math.log(Math.max(results.length, RARE) + 1),
    strength: (id) => (byId.has(id) ? byId.get(id).score / (results[0].score || 1) : 0),
  };
}

function readPage(page, terms, share) {
  const text = page.content.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
  const { title } = page.meta;
  const shareOf = (part) => share(({ pattern }) => pattern.test(part));
  const headings = page.anchors.filter(({ element }) => /^h[23]$/.test(element));
  const [closest] = headings.toSorted((a, b) => shareOf(b.text) - shareOf(a.text));
  const inHeading = closest ? shareOf(closest.text) : 0;
  const phrase = new RegExp(terms.map(({ pattern }) => pattern.source).join("\\S{0,3}\\s?"), "i");
  const isPhrase = terms.length > 1 && phrase.test(text);

  const atHeading = inHeading === 1 || (!isPhrase && inHeading >= LEAST_SHARE);
  const from = atHeading ? offsetOf(closest.location, text) : title.length + 1;
  const rarestFirst = terms.toSorted((a, b) => b.weight - a.weight).map(({ pattern }) => pattern);
  const patterns = isPhrase ? [phrase, ...rarestFirst] : rarestFirst;
  const hit = patterns.map((pattern) => pattern.exec(text.slice(from))).find(Boolean);
  const [start, end] = hit ? [from + hit.index, from + hit.index + hit[0].length] : [from, from];
  const before = (start - from > 30 ? "…" : "") + text.slice(Math.max(start - 30, from), start);
  const place = text.slice(0, start).split(" ").length - 1;
  const heading = atHeading ? closest : headings.findLast(({ location }) => location <= place);
  const held = shareOf(text);
  return {
    url: new URL(page.url, ROOT).href.slice(ROOT.href.length),
    title,
    anchor: heading?.id,
    section: heading?.text,
    context: [before, text.slice(start, end), `${text.slice(end, end + 60)}…`],
    held,
    hasAll: held === 1,
    isQuoted: isPhrase || inHeading === 1,
    score: held + FOR_HEADING * Math.max(inHeading, shareOf(title)) + (isPhrase ? FOR_PHRASE : 0),
  };
}

/** Pagefind counts places in words. */
const offsetOf = (place, text) => text.split(" ").slice(0, place).join(" ").length;
