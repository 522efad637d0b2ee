/** Everything that translated code calls by name. */
import { raise } from "./throwables.js";

export {
  compare,
  doubleToInt,
  doubleToLong,
  longToDouble,
  longToFloat,
  longToInt,
} from "./arithmetic.js";
export {
  checkElement,
  checkLength,
  newArray,
  newGrid,
  newShortInts,
  outOfBounds,
} from "./arrays.js";
export { held, meter, poll } from "./meter.js";
export { asThrowable, caught, escaping } from "./throwables.js";

export function byZero() {
  raise("java/lang/ArithmeticException", "/ by zero");
}

export function isInstance(object, type) {
  return object.$class === type || object.$class.isSubtypeOf(type);
}

export function badCast(object, type) {
  const message = `class ${object.$class.javaName} cannot be cast to class ${type.javaName}`;
  raise("java/lang/ClassCastException", message);
}
