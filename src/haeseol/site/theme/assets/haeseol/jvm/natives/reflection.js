/** As much of java.lang.Class as the collections and enums need. Members are not reflected. */
import { newArray } from "../arrays.js";
import { mirrorOf, primitiveClass, ready } from "../classes.js";
import { ACC } from "../classfile.js";
import { javaString, textOf } from "../strings.js";

function simpleName({ component, file, name }) {
  return component ? `${simpleName(component)}[]` : (file.simpleName ?? name);
}

/** The class of a key that is Comparable to its own class, by which a crowded bucket is ordered. */
function comparableClassFor({ $class: type }) {
  const signature = type.file.attributeValue?.(type.file, "Signature");
  return signature?.includes(`Ljava/lang/Comparable<L${type.name};>;`) ? mirrorOf(type) : null;
}

/** Each takes the class that the receiver describes. */
const OF_A_CLASS = {
  getName: (type) => javaString(type.javaName),
  getSimpleName: (type) => javaString(simpleName(type)),
  getModifiers: (type) => type.flags,
  getSuperclass: (type) =>
    type.parent && !(type.flags & ACC.INTERFACE) ? mirrorOf(type.parent) : null,
  isArray: (type) => Number(type.component !== null),
  isPrimitive: (type) => Number(type.primitive !== null),
  isInterface: (type) => Number((type.flags & ACC.INTERFACE) !== 0),
  isHidden: () => 0,
  isInstance: (type, object) => Number(object?.$class.isSubtypeOf(type) ?? false),
  isAssignableFrom: (type, other) => Number(other.$described.isSubtypeOf(type)),
  desiredAssertionStatus: () => 0,
  getEnumConstantsShared: (type) =>
    type.flags & ACC.ENUM ? type.initialize().method(`values()[L${type.name};`).code() : null,
};

export const REFLECTION = {
  "java/lang/Class": {
    ...Object.fromEntries(
      Object.entries(OF_A_CLASS).map(([name, body]) => [
        name,
        (mirror, other) => body(mirror.$described, other),
      ]),
    ),
    "<clinit>"() {},
    forName0: (name) => mirrorOf(ready(textOf(name).replaceAll(".", "/"))),
    getPrimitiveClass: (name) => mirrorOf(primitiveClass(textOf(name))),
    getCanonicalName: (mirror) => javaString(mirror.$described.javaName.replaceAll("$", ".")),
  },
  "java/lang/reflect/Array": {
    newArray: (component, length) => newArray(component.$described.arrayClass, length),
    getLength: (array) => array.length,
  },
  "jdk/internal/reflect/Reflection": { "<clinit>"() {}, getCallerClass: () => null },
  "java/util/HashMap": { comparableClassFor },
  "java/util/concurrent/ConcurrentHashMap": { comparableClassFor },
};
