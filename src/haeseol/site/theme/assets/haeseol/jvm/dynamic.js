/** `invokedynamic`, for the bootstrap methods that javac uses. Each gives a plain function. */
import { checkLength } from "./arrays.js";
import { callVirtual, ready } from "./classes.js";
import { PRIMITIVES, parseMethod } from "./descriptors.js";
import { linkLambda } from "./lambdas.js";
import { unsupported } from "./stops.js";
import { intern, javaString, LATIN1, stringOfBytes, textOf } from "./strings.js";

const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"]; // in the recipe of a concatenation

/** A function from a value of this type to its String. */
export function stringifier(descriptor) {
  const widened = { B: "I", S: "I" }[descriptor] ?? descriptor;
  const parameter = PRIMITIVES[descriptor] ? widened : "Ljava/lang/Object;";
  const method = ready("java/lang/String").method(`valueOf(${parameter})Ljava/lang/String;`);
  return (value) => method.code(value) ?? intern("null");
}

function join(strings) {
  let length = 0;
  for (const { value, coder } of strings) {
    if (coder !== LATIN1) return javaString(strings.map((string) => textOf(string)).join(""));
    length += value.length;
  }
  const bytes = new Int8Array(checkLength(length, 1));
  let at = 0;
  for (const { value } of strings) {
    bytes.set(value, at);
    at += value.length;
  }
  return stringOfBytes(bytes, LATIN1);
}

function linkConcatenation({ descriptor, values: [recipe, ...constants] }) {
  const stringifiers = parseMethod(descriptor).parameters.map(stringifier);
  let used = 0;
  const pieces = recipe.value.split(new RegExp(`([${ARGUMENT}${CONSTANT}])`)).filter(Boolean);
  const parts = pieces.map((piece) => {
    if (piece === ARGUMENT) {
      const at = used++;
      return (values) => stringifiers[at](values[at]);
    }
    const text = javaString(piece === CONSTANT ? constants.shift().value : piece);
    return () => text;
  });
  return (...values) => join(parts.map((part) => part(values)));
}

/** `toString`, `hashCode` and `equals` of a record. */
function linkRecordMethod({ name, values: [, , ...getters] }, record) {
  const components = getters.map((getter) => {
    const { descriptor } = getter;
    const box = PRIMITIVES[descriptor]?.box;
    const library = (owner, key) => {
      const method = ready(owner).method(key);
      return (...values) => method.code(...values);
    };
    const object = "Ljava/lang/Object;";
    const compare = box && library(box, `compare(${descriptor}${descriptor})I`);
    return {
      name: getter.name,
      key: record.field(getter.name).key,
      spell: stringifier(descriptor),
      hash: box
        ? library(box, `hashCode(${descriptor})I`)
        : library("java/util/Objects", `hashCode(${object})I`),
      equal: box
        ? (a, b) => compare(a, b) === 0
        : library("java/util/Objects", `equals(${object}${object})Z`),
    };
  });
  if (name === "hashCode") {
    return (self) => components.reduce((sum, { key, hash }) => (31 * sum + hash(self[key])) | 0, 0);
  }
  if (name === "equals") {
    return (self, other) =>
      Number(
        other?.$class === record &&
          components.every(({ key, equal }) => equal(self[key], other[key])),
      );
  }
  return (self) => {
    const shown = components.map(({ name, key, spell }) => `${name}=${textOf(spell(self[key]))}`);
    return javaString(`${record.file.simpleName}[${shown.join(", ")}]`);
  };
}

/** A `switch` on patterns: the index of the first label from `start` on that matches. */
function linkSwitch({ values }, caller) {
  const tests = values.map(({ kind, value }) => {
    if (kind === "class") return (object) => object.$class.isSubtypeOf(caller.loader.load(value));
    if (kind === "i") return (object) => object.value === value;
    if (kind !== "string") throw unsupported("switch");
    return (object) => {
      const string = object["is java/lang/Enum"] ? object.name : object;
      return callVirtual(intern(value), "equals(Ljava/lang/Object;)Z", string);
    };
  });
  return (object, start) => {
    if (object === null) return -1;
    const found = tests.findIndex((test, at) => at >= start && test(object));
    return found < 0 ? tests.length : found;
  };
}

const LINKERS = {
  metafactory: linkLambda,
  altMetafactory: linkLambda,
  makeConcatWithConstants: linkConcatenation,
  bootstrap: linkRecordMethod,
  typeSwitch: linkSwitch,
  enumSwitch: linkSwitch,
};

/** The site is linked when it is first reached, since that loads and initialises classes. */
export function linkCallSite(site, caller) {
  const link = LINKERS[site.method.name];
  if (!link) throw unsupported(site.method.owner);
  const linked = {
    call(...values) {
      linked.call = link(site, caller);
      return linked.call(...values);
    },
  };
  return linked;
}
