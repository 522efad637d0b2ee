/** Searching the pages' text with Pagefind. */
import { ROOT } from "./dom.js";
import { withoutParticle } from "./hangul.js";

const MOST = 8;
let engine;

async function load(shards) {
  const pagefind = await import(new URL("search/text/pagefind.js", ROOT));
  const baseUrl = ROOT.pathname;
  await pagefind.options({ baseUrl, noWorker: true }); // the worker is a second copy of the script
  for (let shard = 1; shard < shards; shard++) {
    await pagefind.mergeIndex(`${baseUrl}search/text/${shard}/`, { baseUrl });
  }
  return pagefind;
}

const stem = (word) => (withoutParticle(word).length > 1 ? withoutParticle(word) : word);
const loosely = (word) => new RegExp([...word].join("\\s?"), "i");

/** Pages as { url, title, context: [before, match, after] }. */
export async function findText(query, shards) {
  const words = (query.match(/[\p{L}\p{N}_]+/gu) ?? []).map(stem);
  if (!words.length) return [];
  engine ??= load(shards);
  const { results } = await (await engine).search(words.join(" "));
  const pages = await Promise.all(results.slice(0, MOST).map((result) => result.data()));
  // Pagefind falls back on any word that starts like the query, so nonsense would find pages.
  return pages.flatMap((page) => {
    const text = page.content.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    if (!words.every((word) => loosely(word).test(text))) return [];
    const body = text.slice(page.meta.title.length + 1);
    const hit = [words.join(""), ...words].map((word) => loosely(word).exec(body)).find(Boolean);
    const [start, end] = hit ? [hit.index, hit.index + hit[0].length] : [0, 0];
    const before = (start > 30 ? "…" : "") + body.slice(Math.max(start - 30, 0), start);
    const context = [before, body.slice(start, end), `${body.slice(end, end + 60)}…`];
    return [{ url: new URL(page.url, ROOT).href, title: page.meta.title, context }];
  });
}
