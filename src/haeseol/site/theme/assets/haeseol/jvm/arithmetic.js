/**
 * The instructions that compute, as JavaScript (JVMS §2.11.3 and §2.11.4). An `int` is a number
 * that `|0` leaves alone, and a `long` is a BigInt, which the host keeps in a register where
 * `BigInt.asIntN(64, …)` is around it.
 */

const long = (text) => `BigInt.asIntN(64,${text})`;
const float = (text) => `Math.fround(${text})`;
const distance = (text) => (/^\d+$/.test(text) ? `${text & 63}n` : `BigInt(${text}&63)`);

/** Each takes as many operands as the instruction does. */
export const FORMULAS = {
  ineg: (a) => `(-${a}|0)`,
  imul: (a, b) => `Math.imul(${a},${b})`,
  ishl: (a, b) => `(${a}<<${b})`,
  ishr: (a, b) => `(${a}>>${b})`,
  iushr: (a, b) => `(${a}>>>${b}|0)`,
  lneg: (a) => long(`-${a}`),
  lshl: (a, b) => long(`${a}<<${distance(b)}`),
  lshr: (a, b) => long(`${a}>>${distance(b)}`),
  lushr: (a, b) => long(`BigInt.asUintN(64,${a})>>${distance(b)}`),
  fneg: (a) => `(-${a})`,
  dneg: (a) => `(-${a})`,
  i2l: (a) => `BigInt(${a})`,
  i2f: float,
  i2d: (a) => a,
  i2b: (a) => `(${a}<<24>>24)`,
  i2c: (a) => `(${a}&65535)`,
  i2s: (a) => `(${a}<<16>>16)`,
  l2i: (a) => `longToInt(${a})`,
  l2f: (a) => `longToFloat(${a})`,
  l2d: (a) => `longToDouble(${a})`,
  f2i: (a) => `doubleToInt(${a})`,
  f2l: (a) => `doubleToLong(${a})`,
  f2d: (a) => a,
  d2i: (a) => `doubleToInt(${a})`,
  d2l: (a) => `doubleToLong(${a})`,
  d2f: float,
};
for (const [name, sign] of Object.entries({ add: "+", sub: "-", mul: "*", div: "/", rem: "%" })) {
  FORMULAS[`i${name}`] ??= (a, b) => `(${a}${sign}${b}|0)`;
  FORMULAS[`l${name}`] = (a, b) => long(a + sign + b);
  FORMULAS[`f${name}`] = (a, b) => float(a + sign + b);
  FORMULAS[`d${name}`] = (a, b) => `(${a}${sign}${b})`;
}
for (const [name, sign] of Object.entries({ and: "&", or: "|", xor: "^" })) {
  FORMULAS[`i${name}`] = (a, b) => `(${a}${sign}${b})`;
  FORMULAS[`l${name}`] = (a, b) => long(a + sign + b);
}

/** Methods of java.lang.Math that the host has too, with the same results. */
export const INTRINSICS = {
  "max(II)I": (a, b) => `Math.max(${a},${b})`,
  "min(II)I": (a, b) => `Math.min(${a},${b})`,
  "abs(I)I": (a) => `(Math.abs(${a})|0)`,
  "max(DD)D": (a, b) => `Math.max(${a},${b})`,
  "min(DD)D": (a, b) => `Math.min(${a},${b})`,
  "abs(D)D": (a) => `Math.abs(${a})`,
  "sqrt(D)D": (a) => `Math.sqrt(${a})`,
};

export function literal(value) {
  if (Object.is(value, -0)) return "(-0)";
  const text = typeof value === "bigint" ? `${value}n` : String(value);
  return value < 0 ? `(${text})` : text;
}

const [MIN_INT, MAX_INT] = [-(2 ** 31), 2 ** 31 - 1];
const [MIN_LONG, MAX_LONG] = [-(2n ** 63n), 2n ** 63n - 1n];

/** One long and its two halves, the low one first. `Number(bigint)` is far slower. */
const whole = new BigInt64Array(1);
const halves = new Int32Array(whole.buffer);

export function longToInt(value) {
  whole[0] = value;
  return halves[0];
}

export function longToDouble(value) {
  whole[0] = value;
  return halves[1] * 2 ** 32 + (halves[0] >>> 0);
}

/** Rounding to a double first could round twice, so the bits that it would lose are kept as one. */
export function longToFloat(value) {
  if (Number.isSafeInteger(Number(value))) return Math.fround(Number(value));
  const sticky = value & 0x7ffn ? 0x800n : 0n;
  return Math.fround(Number((value & ~0x7ffn) | sticky));
}

export function doubleToInt(value) {
  if (value >= MAX_INT) return MAX_INT;
  return value <= MIN_INT ? MIN_INT : value | 0;
}

export function doubleToLong(value) {
  if (value > MIN_INT && value < MAX_INT) return BigInt(value | 0);
  if (Number.isNaN(value)) return 0n;
  if (value >= 2 ** 63) return MAX_LONG;
  return value <= -(2 ** 63) ? MIN_LONG : BigInt(Math.trunc(value));
}

export function compare(left, right, ifUnordered) {
  if (left < right) return -1;
  if (left > right) return 1;
  return left === right ? 0 : ifUnordered;
}
