/**
 * The page's javac reads and folds floating-point literals with TeaVM's library, which gets some
 * wrong. So each is read here, and the compiler is given its bits in a form that it leaves alone.
 */

const TEXTS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const NAME = /[\p{L}_$][\p{L}\d_$]*/u;
const CAST = /(\(\s*(?:int|long)\s*\) *)?/;
const NUMBER = /(0[xX][\w.]*(?:(?<=[pP])[+-]\w+)?|\.?\d[\w.]*(?:(?<=[eE])[+-]\w+)?)/;
const TOKENS = new RegExp(`${TEXTS.source}|${NAME.source}|${CAST.source}${NUMBER.source}`, "gu");
const DECIMAL = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([fd]?)$/;
const HEXADECIMAL = /^0x([\da-f]*)\.?([\da-f]*)p([+-]?\d+)([fd]?)$/;

/** Undefined for an integer, and for what is no number. */
function read(literal) {
  const text = literal.toLowerCase().replaceAll("_", "");
  const [, whole, fraction, exponent, type] = text.match(HEXADECIMAL) ?? [];
  if (exponent) {
    const value = Number(`0x${whole}${fraction}`) / 16 ** fraction.length;
    return { value: value * 2 ** Number(exponent), isFloat: type === "f" };
  }
  const [, digits, suffix] = text.match(DECIMAL) ?? [];
  if (digits && /\D/.test(text)) return { value: Number(digits), isFloat: suffix === "f" };
}

/** With every line where it was. */
export function withExactLiterals(source) {
  return source.replace(TOKENS, (token, cast = "", literal = "") => {
    const found = read(literal);
    const value = found?.isFloat ? Math.fround(found.value) : found?.value;
    if (!Number.isFinite(value)) return token;
    // `(int) 1e9` stays a constant.
    if (cast && value < 2 ** (cast.includes("int") ? 31 : 63))
      return `${cast}${BigInt(Math.trunc(value))}L`;
    if (found.isFloat) {
      return `${cast} java.lang.Float.intBitsToFloat(${new Int32Array(Float32Array.of(value).buffer)[0]})`;
    }
    return `${cast} java.lang.Double.longBitsToDouble(${new BigInt64Array(Float64Array.of(value).buffer)[0]}L)`;
  });
}
