/** One list from what the names and the text found, and what to say above it. */

// From the top of the list down.
const [NAMED, NAMED_IN_TEXT, QUOTED, PARTLY_NAMED, IN_TEXT, LOOSE, FOR_AUTHORS] = [
  0, 1, 2, 3, 4, 5, 6,
];

/**
 * `named` comes from `Names.search`, and `texts` from `findText`.
 * Gives rows of { page, hits, text }, and the sentence for a problem that the site lacks.
 */
export function answer(named, texts, pages) {
  const rows = new Map(named.results.map((result) => [result.page.url, { ...result }]));
  for (const [place, text] of texts.entries()) {
    const page = pages.find(({ url }) => url === text.url);
    const row = rows.get(text.url) ?? { page: page ?? { ...text, tags: [] }, hits: [] };
    rows.set(text.url, { ...row, text, place });
  }
  for (const row of rows.values()) row.tier = tierOf(row, named);
  const byText = (a, b) => ([QUOTED, IN_TEXT].includes(a.tier) ? a.place - b.place : 0);
  const sorted = [...rows.values()].sort((a, b) => a.tier - b.tier || byText(a, b));
  return { rows: sorted, notice: noticeFor(named, sorted[0]) };
}

function tierOf({ page, score, isWhole, isSure, text }, named) {
  if (page.role === "plain" && !isSure) return FOR_AUTHORS;
  if (isWhole) return NAMED;
  if (score && (named.lacking || named.source)) return isSure ? NAMED_IN_TEXT : PARTLY_NAMED;
  if (isSure && (page.number ? text?.hasAll : text)) return NAMED_IN_TEXT;
  if (text?.isQuoted && !named.lacking) return QUOTED;
  if (isSure) return PARTLY_NAMED;
  return text ? IN_TEXT : LOOSE;
}

/** A problem that comes first would be taken for the one that was asked for. */
function noticeFor({ lacking, source, subject, isQuestion, results }, first) {
  if (lacking) return `이 사이트에는 아직 ${lacking} 해설이 없습니다.`;
  if (!subject || results.some(({ isWhole }) => isWhole)) return "";
  const isProblem = first?.page.number;
  const isAbout =
    first?.text?.hasAll && (first.isSure || first.text.isQuoted || !(source || first.score));
  const isUnproven = isProblem ? !isAbout && (source || !isQuestion) : source && !isQuestion;
  const isDoubtful = isUnproven || (isProblem && first.isAnother);
  if (!isDoubtful) return "";
  return `‘${[source, subject].filter(Boolean).join(" ")}’에 꼭 맞는 해설은 아직 없습니다.`;
}
