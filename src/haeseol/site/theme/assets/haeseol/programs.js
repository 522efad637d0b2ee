/**
 * One run of a compiled or JavaScript program, inside the judge's worker.
 * Each gives { status, failure, error, lines, limit }, for foreign.py.
 */

export const TOO_DEEP = { limit: "브라우저의 호출 스택이 이 재귀를 버티지 못합니다." };
export const isTooDeep = (message) => /call stack|too much recursion/i.test(message);

export function runCompiled(wasi, module, text, write) {
  const input = new wasi.OpenFile(new wasi.File(new TextEncoder().encode(text)));
  const streams = [input, ...[1, 2].map((descriptor) => new wasi.ConsoleStdout(write(descriptor)))];
  const system = new wasi.WASI(["main"], [], streams, { debug: false });
  Error.stackTraceLimit = 30;
  try {
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    return { status: system.start(new WebAssembly.Instance(module, imports)) };
  } catch (error) {
    if (isTooDeep(error?.message)) return TOO_DEEP;
    const offsets = [...String(error.stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)];
    const cause = /divide by zero|remainder by zero/.test(error.message)
      ? "0으로 나누었습니다."
      : "배열의 범위를 벗어났거나 빈 곳에서 꺼냈거나, 프로그램이 스스로 중단했습니다.";
    // engine.js turns the last line into the reader's line.
    return { status: 1, error: `${cause}\n@${offsets.map(([, at]) => Number(at)).join(",")}` };
  }
}

/** As Node.js would show it, for the values that answers and debug prints are made of. */
function inspect(value, inner) {
  if (Array.isArray(value)) {
    return value.length ? `[ ${value.map((item) => inspect(item, true)).join(", ")} ]` : "[]";
  }
  if (typeof value === "string") return inner ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  const plain = value && typeof value === "object";
  return plain
    ? JSON.stringify(value, (_, v) => (typeof v === "bigint" ? `${v}` : v))
    : String(value);
}

/** `runAsNode` is the one that the terminal's warm process uses, in languages/javascript/node.mjs. */
export function runScript(runAsNode, source, input, write) {
  let isCompiled = false;
  const compile = (names) => {
    const wrapped = `(${names}) => (function () {${source}\n})()\n//# sourceURL=main.js`;
    // biome-ignore lint/security/noGlobalEval: running the reader's own code is the purpose
    const program = globalThis.eval(wrapped);
    isCompiled = true;
    return program;
  };
  const ending = withoutTraces(() =>
    runAsNode({
      compile,
      input,
      write: (descriptor, text) => write(descriptor)(new TextEncoder().encode(text)),
      format: (...values) => values.map((value) => inspect(value)).join(" "),
    }),
  );
  if (ending.unsupported)
    return { limit: `브라우저에서는 \`${ending.unsupported}\`을(를) 쓸 수 없습니다.` };
  if (!("error" in ending)) return ending;
  const { error } = ending;
  if (isTooDeep(error?.message)) return TOO_DEEP;
  const lines = [...String(error?.stack).matchAll(/main\.js:(\d+)/g)].map(([, at]) => Number(at));
  return { status: 1, failure: isCompiled ? "RE" : "CE", error: String(error), lines };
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
