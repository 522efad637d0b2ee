/** Atomic access, which is plain access where there is one thread. */
import { longToInt } from "../arithmetic.js";
import { newArray } from "../arrays.js";
import { PRIMITIVES } from "../descriptors.js";
import { textOf } from "../strings.js";

/** The offset of a field is its place in this list. That of an element is its index. */
const fieldKeys = [];

const keyAt = (object, offset) =>
  object.$class.component ? longToInt(offset) : fieldKeys[longToInt(offset)];
const get = (_, object, offset) => object[keyAt(object, offset)];

function put(_, object, offset, value) {
  object[keyAt(object, offset)] = value;
}

function exchange(object, key, expected, value) {
  const found = object[key];
  if (found === expected) object[key] = value;
  return found;
}

const compareAndExchange = (_, object, offset, expected, value) =>
  exchange(object, keyAt(object, offset), expected, value);
const compareAndSet = (_, object, offset, expected, value) =>
  Number(exchange(object, keyAt(object, offset), expected, value) === expected);

const accessors = ["Int", "Long", "Reference"].flatMap((type) => [
  [`get${type}Volatile`, get],
  [`put${type}Volatile`, put],
  [`compareAndSet${type}`, compareAndSet],
  [`compareAndExchange${type}`, compareAndExchange],
]);

/** For the classes that would use a VarHandle on their `value`. */
const ATOMIC_VALUE = {
  "<clinit>"() {},
  compareAndSet: (self, expected, value) =>
    Number(exchange(self, "value", expected, value) === expected),
  getAndSet: (self, value) => exchange(self, "value", self.value, value),
};

export const UNSAFE = {
  "jdk/internal/misc/Unsafe": {
    ...Object.fromEntries(accessors),
    "getInt(Ljava/lang/Object;J)I": get,
    "putInt(Ljava/lang/Object;JI)V": put,
    "getLong(Ljava/lang/Object;J)J": get,
    "putLong(Ljava/lang/Object;JJ)V": put,
    getReference: get,
    putReference: put,
    objectFieldOffset1: (_, mirror, name) =>
      BigInt(fieldKeys.push(mirror.$described.field(textOf(name)).key) - 1),
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: () => 1,
    allocateUninitializedArray: (_, component, length) =>
      newArray(component.$described.arrayClass, length),
    ensureClassInitialized0: (_, mirror) => void mirror.$described.initialize(),
    fullFence() {},
  },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => 1 },
  "java/util/concurrent/atomic/AtomicBoolean": ATOMIC_VALUE,
  "java/util/concurrent/atomic/AtomicReference": ATOMIC_VALUE,
  "jdk/internal/util/ArraysSupport": Object.fromEntries(
    Object.keys(PRIMITIVES).flatMap((letter) => [
      [`mismatch([${letter}[${letter}I)I`, mismatchFromStart],
      [`mismatch([${letter}I[${letter}II)I`, mismatch],
    ]),
  ),
};

/** The library compares arrays through Unsafe, several elements at a time. */
function mismatch(left, leftStart, right, rightStart, count) {
  for (let at = 0; at < count; at++) {
    if (!Object.is(left[leftStart + at], right[rightStart + at])) return at;
  }
  return -1;
}

function mismatchFromStart(left, right, count) {
  return mismatch(left, 0, right, 0, count);
}
