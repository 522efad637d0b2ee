/** A problem's drafts, one a language, and the earlier versions that they replaced. */
import { load, save } from "./storage.js";

// The editor keeps a version at every large deletion, which would in time fill the storage.
const MOST_AUTOMATIC = 20;

export const draftKind = (language) => (language === "python" ? "draft" : `draft-${language}`);

export const draftLanguage = (kind) => (kind === "draft" ? "python" : kind.replace("draft-", ""));

/** As { at, language, code, imported? }, the latest first. */
export const earlier = (id) => load("earlier", id) ?? [];

export const isSameVersion = (a, b) => a.code === b.code && a.language === b.language;

/** Returns why it could not be kept, or "". An imported version never makes way for it. */
export function keepEarlier(id, language, code, at = Date.now()) {
  if (!code.trim()) return "";
  const versions = earlier(id);
  const twin = versions.find((version) => isSameVersion(version, { language, code }));
  const all = [{ ...twin, at, language, code }, ...versions.filter((version) => version !== twin)];
  const surplus = all.filter((version) => !version.imported).slice(MOST_AUTOMATIC);
  const kept = all.filter((version) => !surplus.includes(version));
  return save("earlier", id, kept);
}
