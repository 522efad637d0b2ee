/** How much memory JavaScript values keep alive, as far as that can be seen from JavaScript. */

// Bytes in Node.js, at the least.
export const SLOT = 8;
const HEADER = 24;
const SAMPLES = 8;
const SAMPLED_DEPTH = 3;
// A shorter array is left to its container's weight.
export const LARGE = 1000;
// A Set holds no more than 2 ** 24.
const MOST_OBJECTS = 10_000_000;
// Strings and BigInts may share their letters unseen, so these prove nothing. They could fill a heap.
const MOST_LETTERS = 400_000_000;
// A string that was added up letter by letter takes 20 bytes for each, until something reads it.
const MOST_UNREAD_LETTERS = 20_000_000;
const SHORT_TEXT = 32;

export const isObject = (value) => typeof value === "object" && value !== null;

/** By a class's prototype: what gives the private fields of one of its objects. */
const privateFields = new WeakMap();

export function letIn(kind, fieldsOf) {
  privateFields.set(kind.prototype, fieldsOf);
}

function itemsOf(value) {
  if (Array.isArray(value)) return value;
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  if (value === globalThis || ArrayBuffer.isView(value)) return [];
  let items;
  try {
    items = Object.values(value);
  } catch {
    return []; // a getter has thrown
  }
  for (let kind = Object.getPrototypeOf(value); kind; kind = Object.getPrototypeOf(kind)) {
    if (privateFields.has(kind)) items = [...items, ...privateFields.get(kind)(value)];
  }
  return items;
}

/** A typed array takes no memory until it is written, so one that looks blank weighs nothing. */
function typedBytes(array) {
  return array[array.length >> 1] ? array.byteLength : 0;
}

/** Quick, and too high where items are shared. */
export function estimate(value, depth = SAMPLED_DEPTH) {
  if (!isObject(value)) return 0;
  if (ArrayBuffer.isView(value)) return typedBytes(value);
  const items = itemsOf(value);
  const count = depth ? Math.min(SAMPLES, items.length) : 0;
  let sampled = 0;
  for (let turn = 0; turn < count; turn++) {
    sampled += estimate(items[Math.floor(((turn + 0.5) * items.length) / count)], depth - 1);
  }
  return HEADER + items.length * (SLOT + sampled / (count || 1));
}

/** A BigInt's are its bytes, or as few as half of them. */
function lettersOf(value) {
  if (typeof value === "string") return value.length;
  if (typeof value !== "bigint") return 0;
  let bits = 64;
  while (BigInt.asIntN(bits, value) !== value) bits *= 2;
  return bits > 64 ? bits / 16 : 0;
}

/**
 * Counts each object once. Gives { failure: "MLE" } if they surely weigh over `most` bytes,
 * { isUndecided: true } if they may be more than a tab can hold, and otherwise null.
 */
export function excess(root, most) {
  const seen = new Set([root]);
  const texts = [];
  let [bytes, letters] = [0, 0];
  for (const value of seen) {
    const items = itemsOf(value);
    // An array that was only given a length, or a few far indices, holds next to nothing.
    if (items.length > LARGE && isMostlyHoles(items)) continue;
    bytes += ArrayBuffer.isView(value) ? typedBytes(value) : SLOT * items.length;
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (isObject(item)) seen.add(item);
      else if (typeof item !== "number") {
        const length = lettersOf(item);
        if (length > most) return { failure: "MLE" };
        if (length > SHORT_TEXT && typeof item === "string") texts[texts.length] = item;
        letters += length;
      }
      if (bytes + HEADER * seen.size > most) return { failure: "MLE" };
      if (seen.size > MOST_OBJECTS || letters > MOST_LETTERS) return { isUndecided: true };
    }
  }
  if (letters > MOST_UNREAD_LETTERS) for (const text of texts) /^/.test(text); // which reads it
  return bytes > most ? { failure: "MLE" } : null;
}

function isMostlyHoles(items) {
  let held = 0;
  for (let turn = 0; turn < SAMPLES; turn++) {
    held += Math.floor(((turn + 0.5) * items.length) / SAMPLES) in items;
  }
  return held < SAMPLES / 2;
}
