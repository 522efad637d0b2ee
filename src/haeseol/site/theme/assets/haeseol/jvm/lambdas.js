/** The class behind a lambda or a method reference, as `LambdaMetafactory` would make it. */

import { madeUpFile, OBJECT } from "./classes.js";
import { ACC } from "./classfile.js";
import { classNameOf, isWide, kindOf, PRIMITIVES, parseMethod } from "./descriptors.js";
import { meter } from "./meter.js";

/** By the behaviour of a method handle (JVMS §5.4.3.5). */
const INVOCATIONS = { 5: "virtual", 6: "static", 7: "special", 8: "special", 9: "interface" };
const NEW_INVOKE_SPECIAL = 8;
const [IS_SERIALIZABLE, HAS_MARKERS, HAS_BRIDGES] = [1, 2, 4]; // the flags of `altMetafactory`

let lambdas = 0;

/** Gives a function from the captured values to the object. */
export function linkLambda(site, caller) {
  const { parameters: captured, result } = parseMethod(site.descriptor);
  const [erased, handle, instantiated, flags, ...rest] = site.values;
  const listed = (flag) => (flags?.value & flag ? rest.splice(0, rest.shift().value) : []);
  const interfaces = [classNameOf(result), ...listed(HAS_MARKERS).map(({ value }) => value)];
  if (flags?.value & IS_SERIALIZABLE) interfaces.push("java/io/Serializable");
  const file = madeUpFile(`${caller.name}$$Lambda$${++lambdas}`, OBJECT, interfaces);
  file.fields = captured.map((descriptor, at) => ({ flags: 0, name: `captured${at}`, descriptor }));
  file.methods = [erased, ...listed(HAS_BRIDGES)].map(({ value: descriptor }) => {
    const instructions = forwarding(file, descriptor, instantiated.value, handle);
    const body = { instructions, handlers: [], lines: new Map() };
    return { flags: ACC.PUBLIC, name: site.name, descriptor, body };
  });
  const type = caller.loader.define(file).initialize();
  type.isLambda = true;
  if (!captured.length) {
    const only = new type.Instance();
    return () => only;
  }
  const sets = type.fields.map(({ key }, at) => `made[${JSON.stringify(key)}]=v${at};`).join("");
  const body = `meter.allocated+=${type.bytes};const made=new Instance();${sets}return made;`;
  const names = captured.map((_, at) => `v${at}`);
  return new Function("Instance", "meter", `return(${names})=>{${body}}`)(type.Instance, meter);
}

/** The instructions that pass the captured values and the arguments on to `handle`. */
function forwarding(file, descriptor, instantiated, handle) {
  const [own, exact, target] = [descriptor, instantiated, handle.descriptor].map(parseMethod);
  const how = INVOCATIONS[handle.behaviour];
  const code = [];
  if (handle.behaviour === NEW_INVOKE_SPECIAL) {
    code.push({ op: "new", className: handle.owner }, { op: "shuffle", name: "dup" });
    target.result = `L${handle.owner};`;
  } else if (how !== "static") {
    target.parameters.unshift(`L${handle.owner};`);
  }
  for (const { name } of file.fields) {
    code.push(
      { op: "load", kind: "a", slot: 0 },
      { op: "getfield", member: { owner: file.name, name } },
    );
  }
  let slot = 1;
  for (const [at, given] of own.parameters.entries()) {
    const [narrowed, wanted] = [exact.parameters[at], target.parameters[file.fields.length + at]];
    code.push({ op: "load", kind: kindOf(given), slot });
    if (narrowed !== given) code.push({ op: "checkcast", className: classNameOf(narrowed) });
    code.push(...conversion(narrowed, wanted));
    slot += isWide(kindOf(given)) ? 2 : 1;
  }
  code.push({ op: "invoke", how, member: handle });
  if (own.result !== "V") code.push(...conversion(target.result, own.result));
  code.push({ op: "return", kind: kindOf(own.result) });
  return code.map((instruction, pc) => ({ ...instruction, pc }));
}

/** Boxing, unboxing and widening. */
function conversion(from, to) {
  const invoke = (how, owner, name, descriptor) => ({
    op: "invoke",
    how,
    member: { owner, name, descriptor },
  });
  if (PRIMITIVES[from] && PRIMITIVES[to]) {
    const [given, kind] = [kindOf(from), kindOf(to)];
    return given === kind ? [] : [{ op: "math", name: `${given}2${kind}`, kind }];
  }
  if (PRIMITIVES[from]) {
    const { box } = PRIMITIVES[from];
    return [invoke("static", box, "valueOf", `(${from})L${box};`)];
  }
  if (!PRIMITIVES[to]) return [];
  const held =
    Object.keys(PRIMITIVES).find((letter) => from === `L${PRIMITIVES[letter].box};`) ?? to;
  const { box, name } = PRIMITIVES[held];
  return [invoke("virtual", box, `${name}Value`, `()${held}`), ...conversion(held, to)];
}
