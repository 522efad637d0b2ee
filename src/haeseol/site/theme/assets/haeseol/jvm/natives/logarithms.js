/**
 * Logarithms that are rounded to the nearest double, as the JVM's own all but always are. The
 * library's are one bit off for 3, which changes `(int) (Math.log(n) / Math.log(3))`.
 * A number here is a pair of doubles that stands for their sum, and so has twice the digits.
 */

const LN_2 = [Math.LN2, 2.3190468138462996e-17];
const LOG10_E = [Math.LOG10E, 1.098319650216765e-17];
const THIRD = [1 / 3, 2 ** -54 / 3];
const SPLITTER = 2 ** 27 + 1;
const LAST_ODD_POWER = 29;
const MIN_NORMAL = 2 ** -1022;

function sum([a, aLow], [b, bLow]) {
  const high = a + b;
  const part = high - a;
  return normal(high, a - (high - part) + (b - part) + aLow + bLow);
}

function normal(high, low) {
  const whole = high + low;
  return [whole, low - (whole - high)];
}

function halves(value) {
  const scaled = SPLITTER * value;
  const high = scaled - (scaled - value);
  return [high, value - high];
}

function product([a, aLow], [b, bLow]) {
  const [[a1, a2], [b1, b2]] = [halves(a), halves(b)];
  return normal(a * b, a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2 + a * bLow + aLow * b);
}

/** With value = m·2ᵏ and s = (m − 1) / (m + 1), it is k·ln 2 + 2·(s + s³/3 + s⁵/5 + …). */
function logarithm(value) {
  const exponent = Math.min(Math.round(Math.log2(value)), 1023);
  const mantissa = value / 2 ** exponent;
  const below = sum([mantissa, 0], [1, 0]);
  const rough = (mantissa - 1) / below[0];
  const s = normal(rough, sum([mantissa - 1, 0], product([-rough, 0], below))[0] / below[0]);
  const square = product(s, s);
  let tail = 0;
  for (let power = LAST_ODD_POWER; power >= 5; power -= 2) tail = (tail + 1 / power) * square[0];
  const series = sum(s, product(product(s, square), sum(THIRD, [tail, 0])));
  return sum(product([exponent, 0], LN_2), sum(series, series));
}

const isOrdinary = (value) => value >= MIN_NORMAL && value < Infinity;

export const LOGARITHMS = {
  "java/lang/Math": {
    log: (value) => (isOrdinary(value) ? logarithm(value)[0] : Math.log(value)),
    log10: (value) =>
      isOrdinary(value) ? product(logarithm(value), LOG10_E)[0] : Math.log10(value),
  },
};
