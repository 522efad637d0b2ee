/**
 * Bytecode as a list of `{ pc, op, ... }` (JVMS chapters 6 and 7). Instructions that differ only
 * in their type or the width of an operand become one `op`, with a `kind`.
 */
import { INTRINSICS } from "./arithmetic.js";
import { Cursor } from "./classfile.js";
import { kindOf } from "./descriptors.js";

const KINDS = "ilfda";
const ELEMENTS = "ilfdaiii"; // the last three are byte or boolean, char and short
const SHUFFLES = ["pop", "pop2", "dup", "dup_x1", "dup_x2", "dup2", "dup2_x1", "dup2_x2", "swap"];
const ARITHMETIC = ["add", "sub", "mul", "div", "rem", "neg"];
const BITWISE = ["shl", "shr", "ushr", "and", "or", "xor"];
const CONVERSIONS = "i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s".split(" ");
const COMPARISONS = ["===", "!==", "<", ">=", ">", "<="];
const MEMBER_OPS = ["getstatic", "putstatic", "getfield", "putfield"];
const INVOCATIONS = ["virtual", "special", "static", "interface"];
const ARRAY_TYPES = "....ZCFDBSIJ";

export function decode(bytes, file) {
  const cursor = new Cursor(bytes, 0);
  const instructions = [];
  while (cursor.at < bytes.byteLength) {
    const pc = cursor.at;
    const instruction = readInstruction(cursor, file);
    instruction.pc = pc;
    instructions.push(instruction);
  }
  return instructions;
}

/** By the categories of chapter 7. */
function readInstruction(cursor, file) {
  const pc = cursor.at;
  const code = cursor.u1();
  if (code <= 20) return readConstant(code, cursor, file);
  if (code <= 53) return readAccess("load", code - 21, cursor);
  if (code <= 86) return readAccess("store", code - 54, cursor);
  if (code <= 95) return { op: "shuffle", name: SHUFFLES[code - 87] };
  if (code <= 152) return readMath(code, cursor);
  if (code <= 177) return readControl(code, pc, cursor);
  if (code <= 195) return readReference(code, cursor, file);
  return readExtended(code, pc, cursor, file);
}

function readConstant(code, cursor, file) {
  const constant = (kind, value) => ({ op: "constant", kind, value });
  if (code === 0) return { op: "nop" };
  if (code === 1) return constant("a", null);
  if (code <= 8) return constant("i", code - 3);
  if (code <= 10) return constant("l", BigInt(code - 9));
  if (code <= 13) return constant("f", code - 11);
  if (code <= 15) return constant("d", code - 14);
  if (code <= 17) return constant("i", code === 16 ? cursor.s1() : cursor.s2());
  return { op: "constant", ...file.constant(code === 18 ? cursor.u1() : cursor.u2()) };
}

function readAccess(op, offset, cursor) {
  if (offset < 5) return { op, kind: KINDS[offset], slot: cursor.u1() };
  if (offset < 25) return { op, kind: KINDS[(offset - 5) >> 2], slot: (offset - 5) & 3 };
  return { op: `${op}Element`, kind: ELEMENTS[offset - 25] };
}

function readMath(code, cursor) {
  const math = (name, kind) => ({ op: "math", name: kind + name, kind });
  if (code <= 119) return math(ARITHMETIC[(code - 96) >> 2], KINDS[code & 3]);
  if (code <= 131) return math(BITWISE[(code - 120) >> 1], KINDS[code & 1]);
  if (code === 132) return { op: "iinc", slot: cursor.u1(), amount: cursor.s1() };
  if (code >= 148) return { op: "compare", ifUnordered: code & 1 ? -1 : 1, isLong: code === 148 };
  const name = CONVERSIONS[code - 133];
  return { op: "math", name, kind: KINDS.includes(name[2]) ? name[2] : "i" };
}

/** `against` is what the top of the stack is compared with, where that is no operand. */
function branch(test, against, target) {
  return { op: "if", test: COMPARISONS[test], against, targets: [target] };
}

function readControl(code, pc, cursor) {
  if (code <= 158) return branch(code - 153, "0", pc + cursor.s2());
  if (code <= 166) return branch((code - 159) % 6, "", pc + cursor.s2());
  if (code === 167) return { op: "goto", targets: [pc + cursor.s2()] };
  if (code >= 172) return { op: "return", kind: KINDS[code - 172] ?? "" };
  cursor.skip(-cursor.at & 3);
  const otherwise = pc + cursor.s4();
  let key = code === 170 ? cursor.s4() : 0;
  const cases =
    code === 170
      ? cursor.list(() => [key++, pc + cursor.s4()], cursor.s4() - key + 1)
      : cursor.list(() => [cursor.s4(), pc + cursor.s4()], cursor.s4());
  return { op: "switch", cases, targets: [otherwise, ...cases.map(([, target]) => target)] };
}

function readReference(code, cursor, file) {
  if (code === 188) return { op: "newarray", className: `[${ARRAY_TYPES[cursor.u1()]}` };
  if (code === 190) return { op: "arraylength" };
  if (code === 191) return { op: "athrow" };
  if (code >= 194) return { op: "monitor" };
  const constant = file.constant(cursor.u2());
  if (code === 185 || code === 186) cursor.skip(2);
  if (code <= 181) return { op: MEMBER_OPS[code - 178], member: constant };
  const name = constant.name + constant.descriptor;
  if (constant.owner === "java/lang/Math" && name in INTRINSICS) {
    return { op: "math", name, kind: kindOf(name.at(-1)) };
  }
  if (code <= 185) return { op: "invoke", how: INVOCATIONS[code - 182], member: constant };
  if (code === 186) return { op: "invokedynamic", site: constant };
  const className = constant.value;
  if (code === 187) return { op: "new", className };
  if (code !== 189) return { op: code === 192 ? "checkcast" : "instanceof", className };
  return { op: "newarray", className: className[0] === "[" ? `[${className}` : `[L${className};` };
}

function readExtended(code, pc, cursor, file) {
  if (code === 197) {
    const className = file.constant(cursor.u2()).value;
    return { op: "multianewarray", className, dimensions: cursor.u1() };
  }
  if (code === 198 || code === 199) return branch(code - 198, "null", pc + cursor.s2());
  if (code === 200) return { op: "goto", targets: [pc + cursor.s4()] };
  const [widened, slot] = [cursor.u1(), cursor.u2()];
  if (widened === 132) return { op: "iinc", slot, amount: cursor.s2() };
  if (widened < 54) return { op: "load", kind: KINDS[widened - 21], slot };
  return { op: "store", kind: KINDS[widened - 54], slot };
}
