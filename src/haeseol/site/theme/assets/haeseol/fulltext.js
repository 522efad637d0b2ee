/** Searching the pages' text with Pagefind. */
import { ROOT, request } from "./dom.js";
import { withoutParticle } from "./hangul.js";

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
  return pagefind;
}

const stem = (word) => (withoutParticle(word).length > 1 ? withoutParticle(word) : word);
const loosely = (word) => new RegExp([...word].join("\\s?"), "i");

/**
 * The first `most` pages as { url, anchor, title, section, context: [before, match, after] },
 * and whether there may be more.
 */
export async function findText(query, shards, most) {
  const words = (query.match(/[\p{L}\p{N}_]+/gu) ?? []).map(stem);
  if (!words.length || !shards) return { found: [], more: false };
  engine ??= load(shards).catch((error) => {
    engine = undefined;
    throw error;
  });
  const { results } = await (await engine).search(words.join(" "));
  const pages = await Promise.all(results.slice(0, most).map((result) => result.data()));
  // Pagefind falls back on any word that starts like the query, so nonsense would find pages.
  const found = pages.flatMap((page) => {
    const text = page.content.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    if (!words.every((word) => loosely(word).test(text))) return [];
    const phrase = new RegExp(words.map((word) => loosely(word).source).join("\\S{0,3}\\s?"), "i");
    const from = page.meta.title.length + 1;
    const hit = [phrase, ...words.map(loosely)]
      .map((it) => it.exec(text.slice(from)))
      .find(Boolean);
    const [start, end] = hit ? [from + hit.index, from + hit.index + hit[0].length] : [from, from];
    const before = (start - from > 30 ? "…" : "") + text.slice(Math.max(start - 30, from), start);
    const context = [before, text.slice(start, end), `${text.slice(end, end + 60)}…`];
    const place = text.slice(0, start).split(" ").length - 1;
    const heading = page.anchors.findLast(
      ({ element, location }) => /^h[23]$/.test(element) && location <= place,
    );
    const url = new URL(page.url, ROOT).href;
    const isPhrase = phrase.test(text);
    return [
      {
        url,
        anchor: heading?.id,
        section: heading?.text,
        title: page.meta.title,
        context,
        isPhrase,
      },
    ];
  });
  found.sort((a, b) => b.isPhrase - a.isPhrase);
  return { found, more: results.length > most && found.length > 0 };
}
