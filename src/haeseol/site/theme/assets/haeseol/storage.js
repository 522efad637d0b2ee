/**
 * What the reader keeps in this browser.
 *
 * Format 1: the localStorage key `haeseol:<site path>:<kind>:<problem id>` holds
 * `{"version": 1, "value": "…"}`. One key a value, so that two tabs never undo each other and
 * one corrupt value costs nothing else. A value that we cannot read is never written over.
 */
import { ROOT } from "./dom.js";

export const VERSION = 1;
const isText = (value) => typeof value === "string";
const isVersion = (it) => isText(it?.code) && isText(it.language) && Number.isFinite(it.at);
const listOf = (isValid) => (value) => Array.isArray(value) && value.every(isValid);
const isLesson = (it) => it === undefined || (isText(it?.anchor) && isText(it.title));
const isEvent = (it) => Number.isFinite(it?.at) && isText(it.what) && isLesson(it.lesson);
const isVisit = (it) => Number.isFinite(it?.at) && isText(it.problem);
const isSubmission = (it) => isVisit(it) && isText(it.verdict) && isLesson(it.lesson);
const isSitting = (it) =>
  [it?.title, it?.page].every(isText) &&
  [it.started, it.minutes, it.ended ?? 0].every(Number.isFinite) &&
  listOf((problem) => [problem?.id, problem?.title, problem?.url].every(isText))(it.problems) &&
  listOf(isVisit)(it.visits) &&
  listOf(isSubmission)(it.submissions);
export const KINDS = {
  status: (value) => value === "solved" || value === "revisit",
  draft: isText, // Python's
  "draft-java": isText,
  "draft-cpp": isText,
  "draft-c": isText,
  "draft-javascript": isText,
  language: isText,
  earlier: listOf(isVersion),
  note: isText,
  log: listOf(isEvent), // see log.js
  sitting: isSitting, // see sittings.js; its id is `exams/<when it began>`
};

const PREFIX = `haeseol:${ROOT.pathname}:`;

// Once there is something to lose, the browser is asked not to erase it when it is short of room.
let hasAskedToPersist = false;

function parse(kind, raw) {
  try {
    const { version, value } = JSON.parse(raw);
    return version === VERSION && KINDS[kind](value) ? value : null;
  } catch {
    return null;
  }
}

export function load(kind, id) {
  try {
    return parse(kind, localStorage.getItem(`${PREFIX}${kind}:${id}`));
  } catch {
    return null;
  }
}

/** Store a value, or with null remove it. Returns why that failed, or "". */
export function save(kind, id, value) {
  const key = `${PREFIX}${kind}:${id}`;
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null && parse(kind, stored) === null) {
      return "읽을 수 없는 기록이 있어 덮어쓰지 않았습니다.";
    }
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    if (!hasAskedToPersist) globalThis.navigator?.storage?.persist?.();
    hasAskedToPersist = true;
    return "";
  } catch (error) {
    return error.name === "QuotaExceededError"
      ? "브라우저의 저장 공간이 가득 차 저장하지 못했습니다."
      : "브라우저가 저장을 막고 있어 저장하지 못했습니다.";
  }
}

/** Every value of one kind, by id. */
export function all(kind) {
  const start = `${PREFIX}${kind}:`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    const ids = keys.map((key) => key.slice(start.length));
    return Object.fromEntries(
      ids.map((id) => [id, load(kind, id)]).filter(([, it]) => it !== null),
    );
  } catch {
    return {};
  }
}

/** Everything stored, by kind and id. What cannot be read is handed over as it is. */
export function dump() {
  const kinds = { status: {}, draft: {}, unreadable: {} };
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const [kind, id] = key.slice(PREFIX.length).split(":");
    const value = load(kind, id);
    if (value === null) kinds.unreadable[key] = localStorage.getItem(key);
    else kinds[kind] = Object.assign(kinds[kind] ?? {}, { [id]: value });
  }
  return kinds;
}
