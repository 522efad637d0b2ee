/** A problem's drafts, one a language, and the earlier versions that they replaced. */
import { load, save } from "./storage.js";

const MOST_EARLIER = 20;

export const draftKind = (language) => (language === "python" ? "draft" : `draft-${language}`);

/** As { at, language, code }, the latest first. */
export const earlier = (id) => load("earlier", id) ?? [];

/** Returns why it could not be kept, or "". */
export function keepEarlier(id, language, code, at = Date.now()) {
  if (!code.trim()) return "";
  const others = earlier(id).filter((version) => version.code !== code);
  return save("earlier", id, [{ at, language, code }, ...others].slice(0, MOST_EARLIER));
}
