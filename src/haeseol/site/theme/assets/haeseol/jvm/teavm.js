/** What the compiler's WebAssembly module, which TeaVM made, imports from JavaScript. */

const WRAPPED = Symbol("the module's own object");
const same = (value) => value;
const nothing = () => {};
const construct = (type, ...values) => new type(...values);
const callMethod = (owner, name, ...values) => (owner ?? globalThis)[name](...values);
const callFunction = (target, ...values) => target(...values);
const createFunction = (...texts) => new Function(...texts);

function withReceiver(body) {
  return function (...values) {
    return body(this, ...values);
  };
}

function objects(exported) {
  return {
    global: (name) => globalThis[name],
    getProperty: (owner, name) => (owner ?? globalThis)[name],
    setProperty: (owner, name, value) => Reflect.set(owner, name, value),
    createClass: () =>
      class {
        constructor(wrapped) {
          this[WRAPPED] = wrapped;
        }
      },
    defineFunction: same,
    defineMethod: (type, name, body) => Reflect.set(type.prototype, name, withReceiver(body)),
    defineStaticMethod: (type, name, body) => Reflect.set(type, name, body),
    defineProperty: (type, name, read) =>
      Object.defineProperty(type.prototype, name, { get: withReceiver(read) }),
    javaObjectToJS: (wrapped, type) => wrapped && new type(wrapped),
    unwrapJavaObject: (wrapper) => wrapper[WRAPPED],
    wrapObject: (value) =>
      value && (value[WRAPPED] ?? exported()["teavm.jso.createWrapper"](value)),
    asFunction: (owner, name) => owner[name].bind(owner),
    functionAsObject: (body, name) => ({ [name]: body }),
    instanceOf: (value, type) => value instanceof type,
    isPrimitive: (value, type) => typeof value === type,
    isUndefined: (value) => value === undefined,
    wrapBoolean: Boolean,
    wrapInt: same,
    unwrapInt: same,
    unwrapByte: same,
    construct0: construct,
    construct1: construct,
    construct3: construct,
    callMethod0: callMethod,
    callMethod1: callMethod,
    callMethod2: callMethod,
    callMethod3: callMethod,
    callFunction0: callFunction,
    callFunction1: callFunction,
    createFunction0: createFunction,
    createFunction1: createFunction,
    stringBuiltinsSupported: () => false, // Safari has none, and little text crosses over
  };
}

/** Gives the module's exports. */
export async function instantiate(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes, {
    teavmJso: objects(() => instance.exports),
    teavmDate: { currentTimeMillis: Date.now },
    teavmMath: Math,
    teavmConsole: { putcharStdout: nothing, putcharStderr: nothing },
    teavm: {
      linearMemory: () => instance.exports["teavm.memory"].buffer,
      notifyHeapResized: nothing,
      takeStackTrace: () => ({ getStack: () => [] }),
      decorateException: nothing,
      // A WeakRef would keep its target until the worker is next idle in any case.
      createWeakRef: (target) => new WeakRef(target),
      deref: (reference) => reference.deref(),
    },
    "wasm:js-string": {
      fromCharCode: String.fromCharCode,
      charCodeAt: (text, index) => text.charCodeAt(index),
      length: (text) => text.length,
      concat: (left, right) => left + right,
      substring: (text, start, end) => text.substring(start, end),
      fromCharCodeArray: nothing,
      intoCharCodeArray: nothing,
    },
  });
  return instance.exports;
}
