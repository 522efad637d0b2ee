/**
 * Matching a query against numbers, titles and techniques.
 *
 * Both sides are compared as keystrokes, which makes a half-typed syllable a prefix and the
 * wrong keyboard layout no mistake at all.
 */
import { hasHangul, keysOf, withoutParticle } from "./hangul.js";

const FILLER = /^(번|문제|풀이|해설|알고리즘|파이썬|python|boj|baekjoon)$/i;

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

const squeeze = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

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

export class Names {
  constructor({ techniques, sources, pages, shards }) {
    this.shards = shards;
    const spelled = techniques.map((names) => names.map(spell));
    this.pages = pages.map(([url, title, source, ...tags]) => {
      const isTopic = source === 1;
      const number = source > 1 ? url.match(/([^/]+?)(\/|\.html)$/)[1] : "";
      const fields = [
        { name: spell(title), weight: 1, part: "title" },
        { name: spell(number), weight: 1.1, part: "number" },
        { name: spell(source > 1 ? sources[source] : ""), weight: 0.2 },
        ...tags.flatMap((tag) =>
          spelled[tag].map((name) => ({
            name,
            weight: isTopic ? 0.9 : 0.4,
            tag: techniques[tag][0],
          })),
        ),
      ];
      return {
        url,
        title,
        number,
        source: sources[source],
        fields,
        tags: tags.map((tag) => techniques[tag][0]),
      };
    });
  }

  /** The pages that match, best first, each with the fields that matched. */
  find(query) {
    const whole = readings(query);
    const words = (query.match(/\d+|[^\s\d/.:,#()[\]]+/g) ?? []).filter((word) => squeeze(word));
    const terms = words.filter((word) => !FILLER.test(withoutParticle(word)) && !FILLER.test(word));
    const parts = words.length > 1 ? terms.map(readings) : [];
    const results = [];
    for (const page of this.pages) {
      const asOne = best(whole, page);
      const each = parts.map((forms) => best(forms, page));
      const all = each.length && each.every(Boolean) ? each : [];
      const score = Math.max(
        asOne?.score ?? 0,
        (0.85 * all.reduce((sum, hit) => sum + hit.score, 0)) / (all.length || 1),
        // A problem's number says enough, whatever was pasted around it.
        page.number.length > 2 && words.includes(page.number) ? 0.95 : 0,
      );
      if (score) results.push({ page, score, hits: [asOne, ...each].filter(Boolean) });
    }
    return results.sort((a, b) => b.score - a.score);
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
