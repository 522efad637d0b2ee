/** Descriptors of fields and methods (JVMS §4.3). */

const KINDS = { J: "l", F: "f", D: "d", L: "a", "[": "a", V: "" };
const ZEROS = { i: 0, l: 0n, f: 0, d: 0, a: null };

/** The letter with which a type's instructions begin: i, l, f, d or a. Empty for void. */
export const kindOf = (descriptor) => KINDS[descriptor[0]] ?? "i";
export const isWide = (kind) => kind === "l" || kind === "d";
export const zeroOf = (descriptor) => ZEROS[kindOf(descriptor)];

export function parseMethod(descriptor) {
  const parameters = descriptor.match(/\[*(?:L[^;]+;|[A-Z])/g);
  const result = parameters.pop();
  return { parameters, result };
}

/** Of a reference type. An array class is named by its descriptor. */
export const classNameOf = (descriptor) =>
  descriptor[0] === "L" ? descriptor.slice(1, -1) : descriptor;

export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", bytes: 1, Storage: Uint8Array },
  B: { name: "byte", box: "java/lang/Byte", bytes: 1, Storage: Int8Array },
  C: { name: "char", box: "java/lang/Character", bytes: 2, Storage: Uint16Array },
  S: { name: "short", box: "java/lang/Short", bytes: 2, Storage: Int16Array },
  I: { name: "int", box: "java/lang/Integer", bytes: 4, Storage: Int32Array },
  J: { name: "long", box: "java/lang/Long", bytes: 8, Storage: BigInt64Array },
  F: { name: "float", box: "java/lang/Float", bytes: 4, Storage: Float32Array },
  D: { name: "double", box: "java/lang/Double", bytes: 8, Storage: Float64Array },
};

const REFERENCE_BYTES = 4; // as the JVM compresses them
export const bytesOf = (descriptor) => PRIMITIVES[descriptor]?.bytes ?? REFERENCE_BYTES;
