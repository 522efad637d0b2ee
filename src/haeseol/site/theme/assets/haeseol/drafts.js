/** A problem's drafts, one a language, and the earlier versions that they replaced. */
import { KINDS, load, save } from "./storage.js";

// The editor keeps a version at every large deletion, which would in time fill the storage.
const MOST_AUTOMATIC = 20;

export const draftKind = (language) => (language === "python" ? "draft" : `draft-${language}`);

export const draftLanguage = (kind) => (kind === "draft" ? "python" : kind.replace("draft-", ""));

/** As { at, language, code, imported?, pinned? }, the latest first. */
export const earlier = (id) => load("earlier", id) ?? [];

export const isSameVersion = (a, b) => a.code === b.code && a.language === b.language;

/** Returns why it could not be kept, or "". No imported or pinned version makes way for it. */
export function keepEarlier(id, language, code, at = Date.now(), marks = {}) {
  if (!code.trim()) return "";
  const versions = earlier(id);
  const twin = versions.find((version) => isSameVersion(version, { language, code }));
  const latest = { ...twin, ...marks, at, language, code };
  const all = [latest, ...versions.filter((version) => version !== twin)];
  const surplus = all.filter(({ imported, pinned }) => !imported && !pinned).slice(MOST_AUTOMATIC);
  const kept = all.filter((version) => !surplus.includes(version));
  return save("earlier", id, kept);
}

/** Every draft becomes a pinned earlier version. None is removed until all have been kept. */
export function setDraftsAside(id, at) {
  const kinds = Object.keys(KINDS).filter((kind) => kind.startsWith("draft") && load(kind, id));
  for (const kind of kinds) {
    const failure = keepEarlier(id, draftLanguage(kind), load(kind, id), at, { pinned: true });
    if (failure) return { moved: 0, failure };
  }
  for (const kind of kinds) save(kind, id, null);
  return { moved: kinds.length, failure: "" };
}
