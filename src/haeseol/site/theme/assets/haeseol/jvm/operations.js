/**
 * What each instruction does, as JavaScript (JVMS §6.5). Each function takes the `Translation`
 * that it adds to, and an instruction from instructions.js.
 */
import { FORMULAS, INTRINSICS, literal } from "./arithmetic.js";
import { mirrorOf, OBJECT } from "./classes.js";
import { ACC } from "./classfile.js";
import { kindOf, parseMethod } from "./descriptors.js";
import { linkCallSite } from "./dynamic.js";
import { nativeFor } from "./natives/index.js";
import { variable } from "./operands.js";
import { unsupported } from "./stops.js";
import { intern } from "./strings.js";

const DIVISIONS = /^[il](div|rem)$/;
/** The longest `int[]` that is a plain array, where its length is written in the code. */
const MAX_SHORT_ARRAY = 8;
const SHORT_ARRAY_BYTES = 48;
/** Makes two short `int[]` for each token that a Scanner reads. */
const MATCHER = "java/util/regex/Matcher";
const ARRAY_SUPERTYPES = ["java/lang/Cloneable", "java/io/Serializable"];

const texts = (operands) => operands.map(({ text }) => text).join(",");
const property = (key) => `[${JSON.stringify(key)}]`;

/** Of an object that is not null. */
export function typeTest(method, text, type) {
  if (type.name === OBJECT) return "true";
  if (type.component || ARRAY_SUPERTYPES.includes(type.name)) {
    return `isInstance(${text},${method.constant(type)})`;
  }
  return `${text}${property(`is ${type.name}`)}===true`;
}

function ensureInitialized(method, type) {
  if (type.isOwn && !type.hasInitializer) type.initialize();
  const staysReady = type.isOwn ? !type.hasInitializer : type.isInitialized;
  const isUnderWay =
    method.owner === type || (method.owner.types.has(type) && !(type.flags & ACC.INTERFACE));
  if (staysReady || isUnderWay) return;
  const name = method.constant(type);
  method.emit(`if(!${name}.isReady)${name}.initialize();`);
}

const fieldOf = (method, { owner, name }) => method.load(owner).field(name);

function pushResult(method, descriptor, call) {
  const kind = kindOf(parseMethod(descriptor).result);
  if (kind) method.stack.compute(kind, call);
  else method.emit(`${call};`);
}

const values = {
  nop() {},

  constant(method, { kind, value }) {
    if (kind === "string") method.stack.push("a", method.constant(intern(value)));
    else if (kind === "class")
      method.stack.push("a", method.constant(mirrorOf(method.load(value))));
    else if (kind.length === 1) method.stack.push(kind, literal(value));
    else throw unsupported(kind);
  },

  load(method, { kind, slot }) {
    method.stack.items.push(variable(kind, method.placeOf(kind + slot)));
  },

  store(method, { kind, slot }) {
    const value = method.stack.pop();
    method.stack.assign(method.placeOf(kind + slot), value.text, [value]);
  },

  iinc({ stack }, { slot, amount }) {
    stack.assign(`i${slot}`, FORMULAS.iadd(`i${slot}`, literal(amount)));
  },

  shuffle({ stack }, { name }) {
    stack.shuffle(name);
  },

  math({ stack, emit }, { name, kind }) {
    const formula = FORMULAS[name] ?? INTRINSICS[name];
    if (DIVISIONS.test(name) && !/^[1-9]\d*n?$/.test(stack.items.at(-1).text)) {
      const [divisor] = stack.takeSimple(1);
      emit(`if(${divisor.text}===${kind === "l" ? "0n" : "0"})byZero();`);
      stack.items.push(divisor);
    }
    const operands = stack.take(formula.length);
    stack.push(kind, formula(...operands.map(({ text }) => text)), operands);
  },

  /** The `if` that follows makes one comparison of the two. */
  compare({ stack }, { ifUnordered, isLong }) {
    const sides = stack.take(2);
    stack.push("i", `compare(${texts(sides)},${ifUnordered})`, sides);
    stack.items.at(-1).comparison = { sides, ifUnordered: isLong ? 0 : ifUnordered };
  },
};

const arrays = {
  loadElement(method, { kind }) {
    const operands = method.stack.takeSimple(2);
    const [array, index] = operands.map(({ text }) => text);
    const element = method.stack.compute(kind, `${array}[${index}]`, operands);
    method.emit(`if(${element}===undefined)outOfBounds(${array},${index});`);
    method.observe(`use(${array},${index})`);
  },

  storeElement(method, { kind }) {
    const [array, index, value] = method.stack.takeSimple(3).map(({ text }) => text);
    method.emit(`if(${array}[${index}]===undefined)outOfBounds(${array},${index});`);
    if (kind === "a" && method.owner.isOwn && value !== "null") {
      const differs = `${value}.$class!==${array}.$class.component`;
      method.emit(`if(${value}!==null&&${differs})checkElement(${array},${value});`);
    }
    method.emit(`${array}[${index}]=${value};`);
    method.observe(`use(${array},${index})`);
  },

  arraylength({ stack }) {
    stack.compute("i", `${stack.pop().text}.length`);
  },

  newarray(method, { className }) {
    const [type, length] = [method.load(className), method.stack.pop().text];
    const { primitive } = type.component;
    if (className === "[I" && method.owner.isOwn && Number(length) <= MAX_SHORT_ARRAY) {
      method.emit(`meter.allocated+=${SHORT_ARRAY_BYTES};`);
      method.stack.compute("a", `[${new Array(Number(length)).fill(0)}]`);
    } else if (className === "[I" && method.owner.name === MATCHER) {
      method.stack.compute("a", `newShortInts(${length})`);
    } else if (primitive) {
      const { Storage, bytes } = primitive;
      method.stack.compute("a", `new ${Storage.name}(checkLength(${length},${bytes}))`);
    } else {
      method.stack.compute("a", `newArray(${method.constant(type)},${length})`);
    }
  },

  multianewarray(method, { className, dimensions }) {
    const type = method.constant(method.load(className));
    method.stack.compute("a", `newGrid(${type},[${texts(method.stack.take(dimensions))}])`);
  },
};

const objects = {
  new(method, { className }) {
    const type = method.load(className);
    ensureInitialized(method, type);
    method.emit(`meter.allocated+=${type.bytes};`);
    const maker = type.Instance
      ? method.constant(type.Instance)
      : `${method.constant(type)}.Instance`;
    method.stack.compute("a", `new ${maker}()`);
  },

  getstatic(method, { member }) {
    const { owner, key, flags, descriptor } = fieldOf(method, member);
    const kind = kindOf(descriptor);
    const initializer = owner.methods.get("<clinit>()V");
    const isNeverSet = flags & ACC.FINAL && initializer && nativeFor(initializer);
    if (isNeverSet && key !== "$assertionsDisabled") throw unsupported(`${owner.name}.${key}`);
    // System's streams are final, and yet are set for each run.
    if (
      flags & ACC.FINAL &&
      !owner.isOwn &&
      owner.isInitialized &&
      owner.name !== "java/lang/System"
    ) {
      const value = owner.statics[key];
      method.stack.push(kind, kind === "a" ? method.constant(value) : literal(value));
      return;
    }
    ensureInitialized(method, owner);
    method.stack.compute(kind, method.constant(owner.statics) + property(key));
  },

  putstatic(method, { member }) {
    const { owner, key } = fieldOf(method, member);
    ensureInitialized(method, owner);
    method.emit(`${method.constant(owner.statics)}${property(key)}=${method.stack.pop().text};`);
  },

  getfield(method, { member }) {
    const { key, descriptor } = fieldOf(method, member);
    method.stack.compute(kindOf(descriptor), method.stack.pop().text + property(key));
  },

  putfield(method, { member }) {
    const { key } = fieldOf(method, member);
    const [object, value] = method.stack.take(2);
    method.emit(`${object.text}${property(key)}=${value.text};`);
  },

  checkcast(method, { className }) {
    const [type, { text }] = [method.load(className), method.stack.items.at(-1)];
    const test = typeTest(method, text, type);
    method.emit(`if(${text}!==null&&!(${test}))badCast(${text},${method.constant(type)});`);
  },

  instanceof(method, { className }) {
    // There is no object of a class that cannot be loaded.
    const object = method.stack.pop();
    const test = method.canLoad(className) && typeTest(method, object.text, method.load(className));
    method.stack.push("i", `(${object.text}!==null&&${test}?1:0)`, [object]);
  },

  /** There is one thread, so all that is left is to fail on null. */
  monitor({ stack, emit }) {
    emit(`${stack.pop().text}.$class;`);
  },

  invoke(method, { how, member }) {
    const target = method.load(member.owner).method(member.name + member.descriptor);
    const operands = method.stack.take(target.parameters.length);
    const receiver = operands[0]?.text;
    const isSuspended = method.prepareCall(member);
    let callee = `${method.constant(target)}.${isSuspended ? "resumable" : "code"}`;
    if (how === "static") {
      ensureInitialized(method, target.owner);
    } else if (how !== "special" && target.isVirtual) {
      const selected = `.$class.virtuals.get(${JSON.stringify(target.key)}).resumable`;
      callee = receiver + (isSuspended ? selected : property(target.key));
    } else if (how !== "special") {
      method.emit(`${receiver}.$class;`);
    } else if (target.owner.name === OBJECT && target.name === "<init>") {
      return;
    }
    if (how !== "static") method.observe(`call(${texts(operands.slice(0, 2))})`);
    const call = `${callee}(${texts(operands)})`;
    pushResult(method, member.descriptor, isSuspended ? `yield ${call}` : call);
  },

  invokedynamic(method, { site }) {
    const callee = method.constant(linkCallSite(site, method.owner));
    const operands = method.stack.take(parseMethod(site.descriptor).parameters.length);
    pushResult(method, site.descriptor, `${callee}.call(${texts(operands)})`);
  },
};

const OPPOSITES = { "<": ">=", ">=": "<", ">": "<=", "<=": ">" };

function conditionOf([left, right], test, against) {
  if (!against || !left.comparison) return `${left.text}${test}${against || right.text}`;
  const { sides, ifUnordered } = left.comparison;
  const [first, second] = sides.map(({ text }) => text);
  const holdsForNaN = ifUnordered && test[0] === (ifUnordered < 0 ? "<" : ">");
  return holdsForNaN ? `!(${first}${OPPOSITES[test]}${second})` : `${first}${test}${second}`;
}

const control = {
  if(method, { test, against, targets: [target] }) {
    const count = against ? 1 : 2;
    const kinds = method.stack.settle(count);
    const condition = conditionOf(method.stack.take(count), test, against);
    method.emit(`if(${condition})${method.jump(target, kinds)}`);
  },

  goto(method, { targets: [target] }) {
    method.emit(method.jump(target, method.stack.settle()));
    method.endFlow();
  },

  switch(method, { cases, targets: [otherwise] }) {
    const kinds = method.stack.settle(1);
    const listed = cases.map(([key, target]) => `case ${key}:${method.jump(target, kinds)}`);
    method.emit(
      `switch(${method.stack.pop().text}){${listed.join("")}}${method.jump(otherwise, kinds)}`,
    );
    method.endFlow();
  },

  return(method, { kind, pc }) {
    const value = kind ? method.stack.pop().text : "";
    method.leave(pc, value);
    method.endFlow();
  },

  athrow(method) {
    const { text } = method.stack.pop();
    method.emit(`${text}.$class;throw ${text};`);
    method.endFlow();
  },
};

export const OPERATIONS = { ...values, ...arrays, ...objects, ...control };
