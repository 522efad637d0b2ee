/**
 * A memory limit for a reader's JavaScript. A worker cannot ask how full its heap is, and a full
 * heap takes the tab with it, so the built-ins that store and allocate are watched during a run.
 *
 * A container that is being stored into is alive, so its weight proves that the limit is passed.
 * What was merely allocated may be garbage by now, and too much of that leaves the run undecided.
 */

// Bytes in Node.js, at the least.
const [SLOT, HEADER] = [8, 24];
const SAMPLES = 8;
const SAMPLED_DEPTH = 3;
// Slots that are stored or allocated between two weighings.
const INTERVAL = 1 << 18;
// An array of more items than this is a row, and not a pair or a point.
const ROW = 16;
// A shorter array is left to its container's weight.
const LARGE = 1000;
// Slots of large arrays in one run. A browser's take 4 or 8 bytes, of a heap of 2 GB or more.
const MOST_ALLOCATED = 200_000_000;
// A Set holds no more than 2 ** 24.
const MOST_OBJECTS = 10_000_000;
const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

const isObject = (value) => typeof value === "object" && value !== null;

function itemsOf(value) {
  if (Array.isArray(value)) return value;
  return value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
}

/** A typed array takes no memory until it is written, so one that looks blank weighs nothing. */
function typedBytes(array) {
  return array[array.length >> 1] ? array.byteLength : 0;
}

/** Quick, and too high where items are shared. */
function estimate(value, depth = SAMPLED_DEPTH) {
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

/** Counts each object once. */
function weighsOver(root, most) {
  const seen = new Set([root]);
  let bytes = 0;
  for (const value of seen) {
    const items = ArrayBuffer.isView(value) ? [] : itemsOf(value);
    // An array that was only given a length holds nothing yet.
    if (items.length > LARGE && !(items.length >> 1 in items)) continue;
    bytes += ArrayBuffer.isView(value) ? typedBytes(value) : SLOT * items.length;
    for (const item of items) {
      if (isObject(item)) seen.add(item);
      if (bytes + HEADER * seen.size > most || seen.size > MOST_OBJECTS) return true;
    }
  }
  return bytes > most;
}

/** Gives { result }, and with it { failure: "MLE" } or { isUndecided: true } if it stopped `run`. */
export function withMemoryLimit(megabytes, run) {
  const most = megabytes * 2 ** 20;
  let [work, due, rowsDue, allocated, ending] = [0, INTERVAL, INTERVAL, 0, null];

  function stop(why) {
    ending ??= why;
    due = 0; // a program that catches the error meets it again
    throw new RangeError("memory limit");
  }

  function weigh(container) {
    if (ending) stop(ending);
    if (!isObject(container) || ArrayBuffer.isView(container)) return;
    const isListed = Array.isArray(container);
    due = isListed ? work + INTERVAL : 1.5 * work; // the others are listed whole to be weighed
    if (estimate(container) <= most) return;
    due = rowsDue = 2 * work;
    if (weighsOver(container, most)) stop({ failure: "MLE" });
  }

  function holds(container) {
    // By chance, or a loop that stores into several would always have the same one weighed.
    if (++work > due && (ending || Math.random() < 0.5)) weigh(container);
    return container;
  }

  function allocates(slots) {
    if (!(slots > LARGE)) return;
    work += slots;
    allocated += slots;
    if (allocated > MOST_ALLOCATED) stop({ isUndecided: true });
  }

  /** The rows of a table are alive while it is being made. */
  function keeping(make) {
    const rows = [];
    return function (item, index, all) {
      const row = make.call(this, item, index, all);
      if (isObject(row)) rows.push(row);
      return row;
    };
  }

  const undo = [];
  const replace = (owner, name, wrap) => {
    const original = owner[name];
    undo[undo.length] = () => Object.assign(owner, { [name]: original });
    owner[name] = wrap(original);
  };
  const storing = (original) =>
    function (...values) {
      // Most stores go into a table's rows, so the table itself is weighed on a count of its own.
      if (work > rowsDue && isObject(values[0]) && values[0].length > ROW) {
        rowsDue = work + INTERVAL;
        weigh(this);
      }
      return original.apply(holds(this), values);
    };
  const copying = (original) =>
    function (...values) {
      const made = original.apply(this, values);
      allocates(made.length);
      return made;
    };
  const sized = (bytesEach) => (original) => {
    const make = (values, target) => {
      if (values.length === 1) allocates((values[0] * bytesEach) / SLOT);
      return Reflect.construct(original, values, target);
    };
    const watched = new Proxy(original, {
      construct: (_, values, target) => make(values, target === watched ? original : target),
      apply: (_, __, values) => make(values, original),
    });
    return watched;
  };

  for (const name of ["push", "unshift"]) replace(Array.prototype, name, storing);
  replace(Map.prototype, "set", storing);
  for (const name of ["slice", "concat"]) replace(Array.prototype, name, copying);
  replace(Array.prototype, "map", (original) =>
    copying(function (make, self) {
      return original.call(this, typeof make === "function" ? keeping(make) : make, self);
    }),
  );
  replace(Array, "from", (original) => (items, make, self) => {
    allocates(items?.length);
    return original(items, make && keeping(make), self);
  });
  for (const kind of TYPED_ARRAYS) replace(globalThis, kind.name, sized(kind.BYTES_PER_ELEMENT));
  replace(globalThis, "Array", sized(SLOT));
  // The language's `for_browser` puts this around what is assigned to by index.
  replace(globalThis, "haeseolHolds", () => holds);
  try {
    const result = run();
    return { result, ...ending };
  } finally {
    for (const restore of undo.reverse()) restore();
  }
}
