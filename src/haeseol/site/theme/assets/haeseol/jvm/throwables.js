/**
 * Exceptions (JVMS §2.10). A Throwable is thrown as it is. Nothing tests for null: the host's
 * TypeError becomes a NullPointerException where it is first caught.
 *
 * A trace has the library's frames from the host's own trace, which only names functions, and the
 * program's frames from the exception's way out through them, each with the line it had reached.
 */
import { construct } from "./classes.js";
import { Unsupported } from "./stops.js";
import { javaString } from "./strings.js";

const MAX_FRAMES = 40;

/** The library's methods that have been translated. The host calls each `java_INDEX`. */
export const libraryMethods = [];

export function raise(className, message) {
  if (message === undefined) throw construct(className, "()V");
  throw construct(className, "(Ljava/lang/String;)V", javaString(message));
}

export function newBacktrace(host = new Error()) {
  return { host, frames: [], caughtIn: null };
}

/** Throws again whatever is no exception of Java's. */
export function asThrowable(error) {
  if (error.$class) return error;
  if (!(error instanceof TypeError && /\bnull\b/.test(error.message))) throw error;
  const thrown = construct("java/lang/NullPointerException", "()V");
  thrown.backtrace = newBacktrace(error);
  return thrown;
}

/** At a handler in one of the program's methods. */
export function caught(error, method, line) {
  if (error instanceof Unsupported) throw error.at(line);
  const thrown = asThrowable(error);
  const trace = thrown.backtrace;
  if (trace && trace.caughtIn !== method) {
    if (trace.frames.length < MAX_FRAMES) trace.frames.push({ method, line });
    trace.caughtIn = method;
  }
  return thrown;
}

/** As an exception leaves one of the program's methods. */
export function escaping(error, method, line) {
  const thrown = caught(error, method, line);
  if (thrown.backtrace) thrown.backtrace.caughtIn = null;
  return thrown;
}

/** Each `{ method, line }`, the innermost first. The library's have no line. */
export function framesOf(thrown) {
  if (!thrown.backtrace) return [];
  const frames = [];
  for (const row of String(thrown.backtrace.host.stack).split("\n")) {
    const [, side, index] = row.match(/\b(java|own)_(\d+)\b/) ?? [];
    if (side === "own") break;
    const method = libraryMethods[index];
    if (method && !thrown.$class.types.has(method.owner)) frames.push({ method });
  }
  return [...frames, ...thrown.backtrace.frames];
}
