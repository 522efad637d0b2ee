/**
 * One run of a compiled or JavaScript program, inside the judge's worker.
 * Each gives { status, failure, error, lines, limit }, for foreign.py.
 */
import { withMemoryLimit } from "./heap.js";
import { format } from "./inspect.js";

const MEGABYTE = 2 ** 20;
const PAGE_BYTES = 4096;
// What a compiled program is not charged for: its runtime, and the stack that compiler.js gives it.
const [IDLE_MEGABYTES, STACK_MEGABYTES] = [8, 32];
const GREEDY = {
  limit: "메모리를 제한보다 많이 잡는데, 그 가운데 실제로 쓰는 양을 브라우저에서는 잴 수 없습니다.",
};
const NO_MEMORY =
  /Invalid string length|maximum (BigInt )?size exceeded|allocation failed|out of memory/i;

export const TOO_DEEP = { limit: "브라우저의 호출 스택이 이 재귀를 버티지 못합니다." };
export const isTooDeep = (message) => /call stack|too much recursion/i.test(message);

export function runCompiled(wasi, module, text, write, megabytes) {
  const input = new wasi.OpenFile(new wasi.File(new TextEncoder().encode(text)));
  const streams = [input, ...[1, 2].map((descriptor) => new wasi.ConsoleStdout(write(descriptor)))];
  const system = new wasi.WASI(["main"], [], streams, { debug: false });
  Error.stackTraceLimit = 30;
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport });
  const { memory } = instance.exports;
  try {
    const status = system.start(instance);
    return memoryFailure(memory, megabytes, status !== 0) ?? { status };
  } catch (error) {
    if (isTooDeep(error?.message)) return TOO_DEEP;
    const greedy = memoryFailure(memory, megabytes, true);
    if (greedy) return greedy;
    const offsets = [...String(error.stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)];
    const cause = /divide by zero|remainder by zero/.test(error.message)
      ? "0으로 나누었습니다."
      : "배열의 범위를 벗어났거나 빈 곳에서 꺼냈거나, 프로그램이 스스로 중단했습니다.";
    // engine.js turns the last line into the reader's line.
    return { status: 1, error: `${cause}\n@${offsets.map(([, at]) => Number(at)).join(",")}` };
  }
}

/** Memory that was never written costs a process nothing, and here it cannot be told from zeros. */
function memoryFailure(memory, megabytes, hasCrashed) {
  const most = (megabytes + IDLE_MEGABYTES) * MEGABYTE;
  const held = memory.buffer.byteLength - STACK_MEGABYTES * MEGABYTE;
  if (held <= most) return null;
  const words = new Int32Array(memory.buffer);
  let written = 0;
  for (let at = 0; at < words.length; at += PAGE_BYTES / 4) {
    if (words.subarray(at, at + PAGE_BYTES / 4).some(Boolean)) written += PAGE_BYTES;
  }
  // Twice, since the buffers that a vector has outgrown stay in this memory.
  const isSure = written > 2 * most || (hasCrashed && held > 2 * most);
  return isSure ? { status: 1, failure: "MLE" } : GREEDY;
}

/** `runAsNode` is the one that the terminal's warm process uses, in languages/javascript/node.mjs. */
export function runScript(runAsNode, source, input, write, megabytes, offTheClock) {
  let isCompiled = false;
  const compile = (names) => {
    const wrapped = `(${names}) => (function () {${source}\n})()\n//# sourceURL=main.js`;
    // biome-ignore lint/security/noGlobalEval: running the reader's own code is the purpose
    const program = globalThis.eval(wrapped);
    isCompiled = true;
    return program;
  };
  const encoder = new TextEncoder();
  const put = (descriptor, text) => write(descriptor)(encoder.encode(text));
  const run = () => withoutTraces(() => runAsNode({ compile, input, write: put, format }));
  const watched = withMemoryLimit(megabytes, run, offTheClock);
  const ending = watched.result;
  if (watched.isUndecided) return GREEDY;
  if (watched.failure) return { status: 1, failure: watched.failure, lines: linesOf(ending.error) };
  if (ending.unsupported)
    return { limit: `브라우저에서는 \`${ending.unsupported}\`을(를) 쓸 수 없습니다.` };
  if (!("error" in ending)) return ending;
  const { error } = ending;
  if (isTooDeep(error?.message)) return TOO_DEEP;
  if (!isCompiled) return syntaxFailure(error, source);
  if (NO_MEMORY.test(error?.message)) return { status: 1, failure: "MLE", lines: linesOf(error) };
  return { status: 1, failure: "RE", error: String(error), lines: linesOf(error) };
}

function linesOf(error) {
  return [...String(error?.stack).matchAll(/main\.js:(\d+)/g)].map(([, at]) => Number(at));
}

/** The place of a syntax error is in no stack. It is told only to a listener for uncaught errors. */
function syntaxFailure(error, source) {
  let line;
  const listener = (event) => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", listener, { once: true });
  reportError(error);
  const failure = { status: 1, failure: "CE" };
  if (line <= source.split("\n").length) return { ...failure, error: String(error), lines: [line] };
  // The parser has run on into what wraps the program.
  const last = source.trimEnd().split("\n").length;
  return { ...failure, error: "SyntaxError: Unexpected end of input", lines: [last] };
}

/** Runs share this worker's globals, so what a program adds to them is taken away again. */
function withoutTraces(run) {
  const shared = [globalThis, Object.prototype, Array.prototype, String.prototype];
  const known = shared.map((owner) => new Set(Object.keys(owner)));
  try {
    return run();
  } finally {
    for (const [index, owner] of shared.entries()) {
      for (const key of Object.keys(owner)) if (!known[index].has(key)) delete owner[key];
    }
  }
}
