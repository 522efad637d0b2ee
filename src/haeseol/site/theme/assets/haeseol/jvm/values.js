/** Java's values as the `Value`s of runners/stepping/moments.py. No method of the program is called. */

import { callVirtual } from "./classes.js";
import { ACC } from "./classfile.js";
import { PRIMITIVES } from "./descriptors.js";
import { stringifier } from "./dynamic.js";
import { textOf } from "./strings.js";

const MAX_CELLS = 10; // in each direction; more would not fit a phone
const [MAX_LETTERS, MAX_CELL_LETTERS] = [80, 30];
const MAX_DEPTH = 2; // of collections and objects within one another
const REMEMBERED = 6; // how many of the places last used stay in view
const ANY = "Ljava/lang/Object;";
const BOXED = new Map(Object.entries(PRIMITIVES).map(([letter, { box }]) => [box, letter]));
const SELF_SPELLED = /^java\/(math\/Big|time\/|util\/BitSet)/;

/** The part of a long row that is shown. It moves only when another part is used. */
export class Window {
  #used = []; // the latest first
  #shown = [];

  use(index) {
    this.#used = [index, ...this.#used.filter((each) => each !== index)].slice(0, REMEMBERED);
  }

  indices(length) {
    if (length <= MAX_CELLS) return [...Array(length).keys()];
    const wanted = this.#used.length ? this.#used.map((index) => Math.min(index, length - 1)) : [0];
    if (this.#shown.at(-1) >= length || !wanted.every((index) => this.#shown.includes(index))) {
      const offsets = [...Array(MAX_CELLS).keys()].flatMap((distance) => [distance, -distance]);
      const near = new Set(offsets.flatMap((offset) => wanted.map((index) => index + offset)));
      const inside = [...near].filter((index) => index >= 0 && index < length);
      this.#shown = inside.slice(0, MAX_CELLS).sort((a, b) => a - b);
    }
    return this.#shown;
  }
}

const isLibrary = (value, name) => value?.[`is ${name}`] && !value.$class.isOwn;

/** `{ items, descriptor }` of an array or a collection, in the order in which it iterates. */
function contentsOf(value) {
  const component = value?.$class?.component;
  if (component) return { items: value, descriptor: component.descriptor };
  if (!isLibrary(value, "java/util/Collection")) return null;
  try {
    return { items: callVirtual(value, "toArray()[Ljava/lang/Object;"), descriptor: ANY };
  } catch (error) {
    if (error.$class) return null; // as a view does once what it views has changed
    throw error;
  }
}

function pairOf(entry) {
  return ["getKey", "getValue"].map((name) => callVirtual(entry, `${name}()${ANY}`));
}

function entriesOf(value) {
  if (!isLibrary(value, "java/util/Map")) return null;
  return contentsOf(callVirtual(value, "entrySet()Ljava/util/Set;"))?.items;
}

/** `windowsOf` gives a collection's `{ rows, columns }`. */
export function describe(value, descriptor, windowsOf) {
  const entries = entriesOf(value);
  if (entries?.length) {
    const pairs = entries.slice(0, MAX_CELLS).map(pairOf);
    const [columns, cells] = [0, 1].map((side) =>
      pairs.map((pair) => spell(pair[side], ANY, MAX_CELL_LETTERS)),
    );
    return { shape: "map", cells: [cells], columns, size: [1, entries.length] };
  }
  const contents = value?.["is java/util/Set"] ? null : contentsOf(value);
  if (!contents?.items.length) return { text: spell(value, descriptor) };
  const windows = windowsOf(value);
  const { length } = contents.items;
  const indices = windows.rows.indices(length);
  const lines = indices.map((index) => contentsOf(contents.items[index]));
  const width = Math.max(...lines.map((line) => line?.items.length ?? 0));
  // Lists of neighbours often leave the first one out.
  const isGrid =
    width > 0 && indices.every((index, at) => lines[at] || contents.items[index] === null);
  if (!isGrid) {
    return {
      shape: "row",
      cells: [cellsOf(contents, indices)],
      columns: indices.map(String),
      size: [1, length],
    };
  }
  const columns = windows.columns.indices(width);
  const cells = lines.map((line) => (line ? cellsOf(line, columns) : []));
  return {
    shape: "grid",
    cells,
    rows: indices.map(String),
    columns: columns.map(String),
    size: [length, width],
  };
}

function cellsOf({ items, descriptor }, indices) {
  const inside = indices.filter((index) => index < items.length);
  return inside.map((index) => spell(items[index], descriptor, MAX_CELL_LETTERS));
}

/** As in source code, in about so many letters. `…` stands for what is left out. */
export function spell(value, descriptor, letters = MAX_LETTERS, depth = MAX_DEPTH) {
  if (descriptor === "C") return `'${JSON.stringify(String.fromCharCode(value)).slice(1, -1)}'`;
  if (descriptor === "Z") return String(Boolean(value));
  if (descriptor === "F" || descriptor === "D") return textOf(stringifier(descriptor)(value));
  if (!value?.$class) return String(value);
  const type = value.$class;
  if (BOXED.has(type.name)) return spell(value.value, BOXED.get(type.name));
  if (value["is java/lang/Enum"]) return textOf(value.name);
  if (value["is java/lang/String"] || value["is java/lang/AbstractStringBuilder"]) {
    const length = value.count ?? value.value.length >> value.coder;
    return JSON.stringify(textOf(value, Math.min(length, letters))) + (length > letters ? "…" : "");
  }
  if (SELF_SPELLED.test(type.name)) {
    const text = textOf(stringifier(ANY)(value));
    return text.length > letters ? `${text.slice(0, letters)}…` : text;
  }
  return depth
    ? spellParts(value, letters, (part, kind = ANY) => spell(part, kind, letters, depth - 1))
    : "…";
}

function spellParts(value, letters, inner) {
  const joined = (items, spellItem) => {
    const kept = [];
    for (let left = letters; kept.length < items.length; left -= kept.at(-1).length + ", ".length) {
      if (left <= 0) return [...kept, "…"].join(", ");
      kept.push(spellItem(items[kept.length]));
    }
    return kept.join(", ");
  };
  const spellEntry = (entry) =>
    pairOf(entry)
      .map((side) => inner(side))
      .join("=");
  const [entries, contents] = [entriesOf(value), contentsOf(value)];
  if (entries) return `{${joined(entries, spellEntry)}}`;
  if (contents) return `[${joined(contents.items, (item) => inner(item, contents.descriptor))}]`;
  if (isLibrary(value, "java/util/Map$Entry")) return spellEntry(value);
  const name = value.$class.file.simpleName || "Object";
  const fields = shownFields(value.$class.instanceFields);
  if (!fields.length) return `<${name}>`;
  return `${name}(${joined(fields, (field) => `${field.name}=${inner(value[field.key], field.descriptor)}`)})`;
}

/** Those that the program declares, or can read. */
export function shownFields(fields) {
  return fields.filter(
    ({ owner, flags }) =>
      (owner.isOwn || flags & ACC.PUBLIC) && !(flags & (ACC.SYNTHETIC | ACC.ENUM)),
  );
}
