/**
 * A memory limit for a reader's JavaScript. A worker cannot ask how full its heap is, and a full
 * heap takes the tab with it, so a run is watched in two ways.
 *
 * Now and then the program shows its variables (languages/javascript/watching.py), and what they
 * keep alive is weighed. One call of a built-in can outrun that, so those that store and allocate
 * are watched too. What was merely allocated may be garbage, and too much leaves the run undecided.
 */
import { estimate, excess, isObject, LARGE, letIn, SLOT } from "./weighing.js";

// Slots that are stored or allocated between two weighings.
const INTERVAL = 1 << 18;
// An array of more items than this is a row, and not a pair or a point.
const ROW = 16;
// Slots of large arrays in one run. A browser's take 4 or 8 bytes, of a heap of 2 GB or more.
const MOST_ALLOCATED = 200_000_000;
// What the program runs between two weighings of its variables: longer, the longer one takes.
const [LEAST_MS, MOST_MS] = [200, 800];
// For how long its loops and functions are asked for their variables, each once.
const ASKING_MS = 5;
// The charges of its rounds between two looks at the clock, once they have proved quick.
const MOST_CHARGES = 1024;
const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

/** Gives the globals that the program uses. `weigh` gets all that it has shown. */
function askingForVariables(weigh, isEnded) {
  const { now } = Date;
  const [asked, shown] = [new Set(), []];
  let [stride, readAt] = [1, now()];
  let dueAt = readAt + LEAST_MS;
  const meter = new Int32Array(1); // the charges left, which the program takes off by itself

  function isAsked(place) {
    if (isEnded()) weigh(shown); // a program that catches the error meets it again
    const time = now();
    stride = time - readAt > 1 ? 1 : Math.min(2 * stride, MOST_CHARGES);
    [meter[0], readAt] = [stride, time];
    if (time < dueAt) return false;
    if (!asked.size) dueAt = time;
    meter[0] = 0;
    if (time <= dueAt + ASKING_MS) return !asked.has(place) && Boolean(asked.add(place));
    dueAt = Infinity; // since weighing may run a getter of the program's
    weigh(shown);
    asked.clear();
    shown.length = 0;
    dueAt = now() + Math.min(Math.max(LEAST_MS, 2 * (now() - time)), MOST_MS);
    return false;
  }

  function show(value) {
    if (!shown.some((each) => each === value)) shown[shown.length] = value;
  }

  return { haeseolMeter: meter, haeseolIsAsked: isAsked, haeseolShow: show, haeseolLetIn: letIn };
}

/**
 * Gives { result }, and with it { failure: "MLE" } or { isUndecided: true } if it stopped `run`.
 * `offTheClock(work)` does what the program's time must not include.
 */
export function withMemoryLimit(megabytes, run, offTheClock = (work) => work()) {
  const most = megabytes * 2 ** 20;
  let [work, due, rowsDue, allocated, ending] = [0, INTERVAL, INTERVAL, 0, null];

  function stop(why) {
    ending ??= why;
    due = 0; // a program that catches the error meets it again
    throw new RangeError("memory limit");
  }

  function weighWhole(root) {
    const found = ending ?? offTheClock(() => excess(root, most));
    if (found) stop(found);
  }

  function weigh(container) {
    if (ending) stop(ending);
    if (!isObject(container) || ArrayBuffer.isView(container)) return;
    const isListed = Array.isArray(container);
    due = isListed ? work + INTERVAL : 1.5 * work; // the others are listed whole to be weighed
    if (estimate(container) <= most) return;
    due = rowsDue = 2 * work;
    weighWhole(container);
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

  /** Before one call writes so many slots. */
  function writes(slots) {
    if (SLOT * slots > most) stop({ failure: "MLE" });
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
  const checked = (original, check) =>
    function (...values) {
      check(this, ...values);
      return original.apply(this, values);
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
    writes(items?.length);
    allocates(items?.length);
    return original(items, make && keeping(make), self);
  });
  replace(Array.prototype, "fill", (original) =>
    checked(original, (array, _, start = 0, end = array.length) => {
      if (start >= 0) writes(Math.min(end, array.length) - start);
    }),
  );
  for (const kind of TYPED_ARRAYS) replace(globalThis, kind.name, sized(kind.BYTES_PER_ELEMENT));
  replace(globalThis, "Array", sized(SLOT));
  const used = askingForVariables(weighWhole, () => ending);
  for (const [name, value] of Object.entries(used)) replace(globalThis, name, () => value);
  try {
    const result = run();
    return { result, ...ending };
  } finally {
    for (const restore of undo.reverse()) restore();
  }
}
