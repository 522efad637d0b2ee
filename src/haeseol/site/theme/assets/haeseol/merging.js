/** The file of a reader's progress, and adding one to what this browser holds. Nothing is dropped. */
import { draftLanguage, earlier, isSameVersion } from "./drafts.js";
import { dump, KINDS, load, save, VERSION } from "./storage.js";

export const FORMAT = "haeseol-progress";
const HEADER = ["format", "version", "site"];
const PROBLEM_ID = /^[-\w]+\/[-\w]+$/;

/** `site` is { name, url }. Either is enough to know it again, so it can be moved or renamed. */
export const backupOf = (site) => ({ format: FORMAT, version: VERSION, site, ...dump() });

/** Merges a parsed file, unless any of it is damaged. Returns what to tell the reader. */
export function restore(backup, site, now = Date.now()) {
  const reason = objection(backup, site);
  if (reason) return `${reason} 아무것도 바꾸지 않았습니다.`;
  const tally = { added: 0, versions: 0, drafts: 0, marks: 0, failed: 0, failures: new Set() };
  for (const kind of Object.keys(KINDS)) {
    for (const [id, value] of Object.entries(backup[kind] ?? {})) {
      const { counter, count = 1, failure } = merge(kind, id, value, now);
      if (failure) {
        tally.failed += count;
        tally.failures.add(failure);
      } else if (counter) {
        tally[counter] += count;
      }
    }
  }
  return summary(tally, countUnknown(backup));
}

function objection(backup, site) {
  if (backup?.format !== FORMAT) return "내보내기로 만든 파일이 아닙니다.";
  if (backup.version !== VERSION) return "더 새로운 형식의 파일입니다.";
  if (backup.site && backup.site.name !== site.name && backup.site.url !== site.url) {
    return `다른 사이트(${backup.site.name})의 기록입니다.`;
  }
  const sound = Object.entries(KINDS).every(([kind, isValid]) => {
    const values = backup[kind] ?? {};
    const fits = ([id, value]) => PROBLEM_ID.test(id) && isValid(value);
    return values.constructor === Object && Object.entries(values).every(fits);
  });
  return sound ? "" : "파일의 일부가 손상되었습니다.";
}

/** Two lists of events as one, in order of time. */
function union(mine, theirs) {
  const events = new Map([...mine, ...theirs].map((event) => [JSON.stringify(event), event]));
  return [...events.values()].sort((a, b) => a.at - b.at);
}

/** The kinds whose two values become one that holds both. */
const JOINS = {
  log: union,
  note(mine, theirs) {
    if (mine.includes(theirs)) return mine;
    return theirs.includes(mine) ? theirs : `${mine}\n\n${theirs}`;
  },
  sitting: (mine, theirs) => ({
    ...mine,
    ended: mine.ended ?? theirs.ended,
    visits: union(mine.visits, theirs.visits),
    submissions: union(mine.submissions, theirs.submissions),
  }),
};

/** Takes one value. Says under which counter it falls, if any, or why it was not stored. */
function merge(kind, id, theirs, now) {
  if (kind === "earlier") return { counter: "versions", ...addVersions(id, theirs) };
  const mine = load(kind, id);
  if (kind in JOINS) {
    const joined = mine === null ? theirs : JOINS[kind](mine, theirs);
    if (JSON.stringify(joined) === JSON.stringify(mine)) return {};
    return { counter: "added", failure: save(kind, id, joined) };
  }
  if (mine === theirs || !theirs.trim()) return {};
  if (!mine?.trim()) {
    return { counter: kind === "language" ? null : "added", failure: save(kind, id, theirs) };
  }
  if (kind === "language") return {};
  if (kind === "status") return { counter: "marks" };
  const version = { at: now, language: draftLanguage(kind), code: theirs };
  return { counter: "drafts", ...addVersions(id, [version]) };
}

/** Counts those that were not here. All that the file holds are marked, so that none ages out. */
function addVersions(id, theirs) {
  const versions = earlier(id);
  const before = versions.length;
  for (const version of theirs) {
    const twin = versions.find((mine) => isSameVersion(mine, version));
    if (twin) twin.imported = true;
    else versions.push({ ...version, imported: true });
  }
  versions.sort((a, b) => b.at - a.at);
  return { count: versions.length - before, failure: save("earlier", id, versions) };
}

/** Values that the exporting browser could not read, or of kinds that a later version added. */
function countUnknown(backup) {
  const unknown = Object.keys(backup).filter((key) => !HEADER.includes(key) && !(key in KINDS));
  return unknown.flatMap((key) => Object.keys(backup[key] ?? {})).length;
}

function summary({ added, versions, drafts, marks, failed, failures }, unknown) {
  const sentences = [
    `기록 ${added}개를 가져왔습니다.`,
    versions && `이전 코드 ${versions}개를 더했습니다.`,
    drafts && `내용이 다른 코드 ${drafts}개는 그 문제의 '이전 코드'에 넣었습니다.`,
    marks && `표시가 다른 ${marks}개는 이 브라우저의 것을 두었습니다.`,
    ...failures,
    failed + unknown && `${failed + unknown}개는 가져오지 못했으니 파일을 지우지 마세요.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
