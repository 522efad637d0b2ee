/**
 * Arrays. One of a primitive type is a typed array, and one of references is a plain array with a
 * `$class`. A plain array without one is a short `int[]`, which is much quicker to make that way.
 */
import { TYPED_ARRAY_BYTES } from "./census.js";
import { library } from "./classes.js";
import { bytesOf, PRIMITIVES } from "./descriptors.js";
import { meter, reserve, spendOnBytes } from "./meter.js";
import { raise } from "./throwables.js";

/** Below this length, a loop copies quicker than the host's own routine starts. */
const SHORT_COPY = 48;
const OUT_OF_BOUNDS = "java/lang/ArrayIndexOutOfBoundsException";
const WRONG_ELEMENT = "java/lang/ArrayStoreException";

/** Gives the host's arrays a class and Object's methods, where no enumeration sees them. */
export function adoptHostArrays() {
  const adopt = (Storage, name) => {
    const type = library.load(name);
    const methods = [...type.virtuals].map(([key, method]) => [key, method.implementation()]);
    for (const [key, value] of [["$class", type], ...methods]) {
      Object.defineProperty(Storage.prototype, key, { value, writable: true, configurable: true });
    }
  };
  for (const [letter, { Storage }] of Object.entries(PRIMITIVES)) adopt(Storage, `[${letter}`);
  adopt(Array, "[I");
}

export function checkLength(length, elementBytes) {
  if (length < 0) raise("java/lang/NegativeArraySizeException", String(length));
  reserve(length * elementBytes + TYPED_ARRAY_BYTES);
  return length;
}

export function newArray(type, length) {
  const { primitive } = type.component;
  if (primitive) return new primitive.Storage(checkLength(length, primitive.bytes));
  const array = new Array(checkLength(length, bytesOf("L")));
  for (let at = 0; at < length; at++) array[at] = null;
  array.$class = type;
  return array;
}

export function newShortInts(length) {
  const array = new Array(checkLength(length, bytesOf("I")));
  for (let at = 0; at < length; at++) array[at] = 0;
  return array;
}

export function arrayOf(type, items) {
  return Object.assign(newArray(type, items.length), items);
}

/** `multianewarray`. The whole is weighed first, so that one far too large is never begun. */
export function newGrid(type, lengths) {
  let [count, bytes, level] = [1, 0, type];
  for (const length of lengths) {
    if (length < 0) checkLength(length);
    level = level.component;
    bytes += count * (16 + length * bytesOf(level.descriptor));
    count *= length;
  }
  reserve(bytes);
  meter.allocated -= bytes;
  return fillGrid(type, lengths, 0);
}

function fillGrid(type, lengths, depth) {
  const array = newArray(type, lengths[depth]);
  if (depth + 1 < lengths.length) {
    for (let at = 0; at < array.length; at++)
      array[at] = fillGrid(type.component, lengths, depth + 1);
  }
  return array;
}

export function cloneArray(array) {
  const type = array.$class;
  checkLength(array.length, type.component.primitive?.bytes ?? bytesOf("L"));
  const copy = array.slice();
  if (!type.component.primitive) copy.$class = type;
  return copy;
}

export function outOfBounds(array, index) {
  raise(OUT_OF_BOUNDS, `Index ${index} out of bounds for length ${array.length}`);
}

export function checkElement(array, value) {
  if (!value.$class.isSubtypeOf(array.$class.component))
    raise(WRONG_ELEMENT, value.$class.javaName);
}

/** `System.arraycopy`. */
export function copyArray(source, from, target, to, count) {
  if (source.$class !== target.$class) checkCopiedTypes(source, from, target, count);
  if ((from | to | count) < 0 || from + count > source.length || to + count > target.length) {
    refuseCopy(source, from, target, to, count);
  }
  if (count > SHORT_COPY) {
    spendOnBytes(4 * count);
    if (!Array.isArray(source) && !Array.isArray(target)) {
      target.set(source.subarray(from, from + count), to);
      return;
    }
  }
  if (source.$class.component.primitive) copyNumbers(source, from, target, to, count);
  else copyReferences(source, from, target, to, count);
}

// The same twice, since the host compiles a loop well only for few kinds of array.
function copyNumbers(source, from, target, to, count) {
  if (from >= to) for (let at = 0; at < count; at++) target[to + at] = source[from + at];
  else for (let at = count - 1; at >= 0; at--) target[to + at] = source[from + at];
}

function copyReferences(source, from, target, to, count) {
  if (from >= to) for (let at = 0; at < count; at++) target[to + at] = source[from + at];
  else for (let at = count - 1; at >= 0; at--) target[to + at] = source[from + at];
}

function checkCopiedTypes(source, from, target, count) {
  const [given, wanted] = [source.$class.component, target.$class.component];
  if (!given || !wanted || given.primitive || wanted.primitive) {
    raise(WRONG_ELEMENT, "arraycopy: type mismatch");
  }
  if (given.isSubtypeOf(wanted)) return;
  for (let at = from; at < from + count; at++) if (source[at]) checkElement(target, source[at]);
}

function refuseCopy(source, from, target, to, count) {
  const element = source.$class.component.primitive?.name ?? "object array";
  const refuse = (what, array) =>
    raise(OUT_OF_BOUNDS, `arraycopy: ${what} out of bounds for ${element}[${array.length}]`);
  if (from < 0) refuse(`source index ${from}`, source);
  if (to < 0) refuse(`destination index ${to}`, target);
  if (count < 0) raise(OUT_OF_BOUNDS, `arraycopy: length ${count} is negative`);
  if (from + count > source.length) refuse(`last source index ${from + count}`, source);
  refuse(`last destination index ${to + count}`, target);
}
