/**
 * The methods that are written in JavaScript: the library's native ones, and some that would
 * start parts of a JVM that are not here. They are those of OpenJDK 21.
 */
import { IO } from "./io.js";
import { LANG } from "./lang.js";
import { LOCALES } from "./locales.js";
import { LOGARITHMS } from "./logarithms.js";
import { NUMBERS } from "./numbers.js";
import { REFLECTION } from "./reflection.js";
import { SYSTEM } from "./system.js";
import { UNSAFE } from "./unsafe.js";

/** Each has methods by class, and then by name and descriptor or, for all overloads, by name. */
const TABLES = [LANG, SYSTEM, REFLECTION, NUMBERS, IO, LOCALES, UNSAFE, LOGARITHMS];

export function nativeFor({ owner, name, key }) {
  if (owner.isOwn) return undefined;
  if (name === "registerNatives" || name === "initIDs") return () => {};
  for (const table of TABLES) {
    const methods = table[owner.name] ?? {};
    if (Object.hasOwn(methods, key)) return methods[key];
    if (Object.hasOwn(methods, name)) return methods[name];
  }
}
