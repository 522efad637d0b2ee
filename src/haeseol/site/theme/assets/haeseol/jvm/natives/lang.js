/** Objects, strings, exceptions and references. */
import { arrayOf, cloneArray } from "../arrays.js";
import { construct, library, mirrorOf } from "../classes.js";
import { meter } from "../meter.js";
import { unsupported } from "../stops.js";
import { intern, javaString, textOf } from "../strings.js";
import { framesOf, newBacktrace, raise } from "../throwables.js";

let hashes = 0;

/** So that a run gives the same hashes each time. */
export function resetHashes() {
  hashes = 0;
}

export function identityHash(object) {
  object.$hash ??= Math.imul(++hashes, 0x9e3779b1) >>> 2;
  return object.$hash;
}

function clone(object) {
  const type = object.$class;
  if (type.component) return cloneArray(object);
  if (!object["is java/lang/Cloneable"])
    raise("java/lang/CloneNotSupportedException", type.javaName);
  meter.allocated += type.bytes;
  const copy = new type.Instance();
  for (const { key } of type.instanceFields) copy[key] = object[key];
  return copy;
}

function traceElement({ method, line = -1 }) {
  const { isOwn, javaName, file } = method.owner;
  const source = isOwn ? file.attributeValue(file, "SourceFile") : null;
  const texts = [null, isOwn ? null : "java.base", null, javaName, method.name, source];
  const strings = texts.map((text) => (text ? javaString(text) : null));
  const descriptor = `(${"Ljava/lang/String;".repeat(texts.length)}I)V`;
  return construct("java/lang/StackTraceElement", descriptor, ...strings, line);
}

export const LANG = {
  "java/lang/Object": {
    getClass: (object) => mirrorOf(object.$class),
    hashCode: identityHash,
    clone,
    notify() {},
    notifyAll() {},
  },
  "java/lang/String": { intern: (string) => intern(textOf(string), string) },
  "java/lang/StringUTF16": { isBigEndian: () => 0 },
  "java/lang/Throwable": {
    "fillInStackTrace()Ljava/lang/Throwable;"(thrown) {
      thrown.backtrace = newBacktrace();
      return thrown;
    },
    getOurStackTrace: (thrown) =>
      arrayOf(library.load("[Ljava/lang/StackTraceElement;"), framesOf(thrown).map(traceElement)),
    getStackTrace() {
      throw unsupported("getStackTrace"); // a trace is whole only once it has been thrown through
    },
  },
  "java/lang/NullPointerException": { getExtendedNPEMessage: () => null },
  "java/lang/ref/Reference": {
    "<clinit>"() {},
    refersTo0: (reference, object) => Number(reference.referent === object),
    clear0(reference) {
      reference.referent = null;
    },
  },
};
