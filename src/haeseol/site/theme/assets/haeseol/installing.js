/**
 * Safari erases a site's storage after a week without a visit. A site on the home screen is spared,
 * but starts with empty storage of its own, so the reader has to carry the records over.
 */
import { all, KINDS } from "./storage.js";

const DISMISSED = "__install";

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

export const hasRecords = () =>
  Object.keys(KINDS).some((kind) => Object.keys(all(kind)).length > 0);

/** Markup for one of these places carries it in `data-place`. */
export function place() {
  if (!isIos()) return "other";
  return isInstalled() ? "installed" : "safari";
}

/** In Safari once there is something to lose, and on the home screen until something has come. */
export function showInstallNotice() {
  const notice = document.querySelector(`.hs-install[data-place=${place()}]`);
  if (!notice || globalThis.__md_get(DISMISSED)) return;
  notice.hidden = hasRecords() !== (place() === "safari");
  notice.querySelector("button").addEventListener("click", () => {
    globalThis.__md_set(DISMISSED, true);
    notice.hidden = true;
  });
}
