/** How much memory a program holds, which a worker has no other way to learn. */
import { bytesOf, kindOf } from "./descriptors.js";

const ARRAY_HEADER_BYTES = 16;
/** What the host spends on a typed array beyond its elements. */
export const TYPED_ARRAY_BYTES = 180;

const referenceKeys = new WeakMap();
let marks = 0;

function referencesOf(type) {
  if (!referenceKeys.has(type)) {
    const fields = type.instanceFields.filter(({ descriptor }) => kindOf(descriptor) === "a");
    referenceKeys.set(
      type,
      fields.map(({ key }) => key),
    );
  }
  return referenceKeys.get(type);
}

/** Counts what can be reached from the roots that it is given, each object once. */
export class Census {
  bytes = 0; // as the JVM would need them
  hostBytes = 0;
  #mark = ++marks;

  add(roots) {
    const waiting = [];
    const reach = (value) => {
      if (value?.$class && value.$mark !== this.#mark) {
        value.$mark = this.#mark;
        waiting.push(value);
      }
    };
    for (const root of roots) reach(root);
    while (waiting.length) {
      const object = waiting.pop();
      const type = object.$class;
      let bytes = type.bytes;
      if (type.component) {
        const element = type.component.primitive?.bytes ?? bytesOf("L");
        bytes = ARRAY_HEADER_BYTES + object.length * element;
        if (!type.component.primitive) object.forEach(reach);
        else if (!Array.isArray(object)) this.hostBytes += TYPED_ARRAY_BYTES;
      } else {
        for (const key of referencesOf(type)) reach(object[key]);
      }
      this.bytes += bytes;
      this.hostBytes += bytes;
    }
  }
}
