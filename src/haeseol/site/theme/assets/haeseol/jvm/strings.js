/** Between JavaScript's strings and java.lang.String, which holds Latin-1 or UTF-16 in bytes. */
import { allocate } from "./classes.js";

export const [LATIN1, UTF16] = [0, 1];
const CHUNK = 8192; // of arguments in one call

const interned = new Map();

export function stringOfBytes(value, coder) {
  const string = allocate("java/lang/String");
  string.value = value;
  string.coder = coder;
  return string;
}

export function javaString(text) {
  const isWide = /[\u0100-\uffff]/.test(text);
  const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return isWide ? stringOfBytes(new Int8Array(units.buffer), UTF16) : stringOfBytes(units, LATIN1);
}

/** Of a String, or of the first `count` letters of a StringBuilder. */
export function textOf({ value, coder }, count = value.length >> coder) {
  const units = new (coder === UTF16 ? Uint16Array : Uint8Array)(value.buffer, 0, count);
  let text = "";
  for (let at = 0; at < count; at += CHUNK) {
    text += String.fromCharCode.apply(null, units.subarray(at, at + CHUNK));
  }
  return text;
}

export function intern(text, string) {
  if (!interned.has(text)) interned.set(text, string ?? javaString(text));
  return interned.get(text);
}
