/** The bits of floating-point numbers. The library computes the rest itself, alike in any browser. */

const double = new Float64Array(1);
const [long, float, halves] = [BigInt64Array, Float32Array, Int32Array].map(
  (View) => new View(double.buffer),
);
const [LOW, HIGH] = [0, 1];

function reinterpreted(from, to, index = 0) {
  return (value) => {
    from[0] = value;
    return to[index];
  };
}

function withHalf(index) {
  return (value, half) => {
    double[0] = value;
    halves[index] = half;
    return double[0];
  };
}

export const NUMBERS = {
  "java/lang/Integer": { numberOfLeadingZeros: Math.clz32 },
  "java/lang/Float": {
    floatToRawIntBits: reinterpreted(float, halves),
    intBitsToFloat: reinterpreted(halves, float),
  },
  "java/lang/Double": {
    doubleToRawLongBits: reinterpreted(double, long),
    longBitsToDouble: reinterpreted(long, double),
  },
  "java/util/Random": {
    "<clinit>"() {},
    seedUniquifier: () => BigInt(Math.floor(Math.random() * 2 ** 48)),
  },
  // These three are exact, and so the same everywhere.
  "java/lang/StrictMath": { sqrt: Math.sqrt, floor: Math.floor, ceil: Math.ceil },
  "java/lang/FdLibm": {
    "__LO(D)I": reinterpreted(double, halves, LOW),
    "__HI(D)I": reinterpreted(double, halves, HIGH),
    "__LO(DI)D": withHalf(LOW),
    "__HI(DI)D": withHalf(HIGH),
  },
};
