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

class Exit {
  constructor(status) {
    this.status = status;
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

export function runScript(source, text, write) {
  const put = (descriptor) => (part) => write(descriptor)(new TextEncoder().encode(part));
  const print =
    (descriptor) =>
    (...values) =>
      void put(descriptor)(`${values.map((value) => inspect(value)).join(" ")}\n`);
  const listeners = { line: [], close: [], data: [], end: [] };
  let closed = false;
  const stream = {
    fd: 0,
    on(name, listener) {
      listeners[name]?.push(listener);
      return stream;
    },
    close() {
      closed = true;
    },
    setEncoding() {},
    resume() {},
  };
  const modules = {
    fs: {
      readFileSync(path, encoding) {
        if (!/^(0|\.?\/?dev\/stdin)$/.test(path)) throw new Error(`ENOENT: ${path}`);
        return encoding ? text : { toString: () => text };
      },
      writeSync: (descriptor, part) => put(descriptor)(part),
    },
    readline: { createInterface: () => stream },
  };
  const node = {
    console: { log: print(1), info: print(1), debug: print(1), warn: print(2), error: print(2) },
    module: {},
    require(name) {
      const found = modules[name.replace("node:", "")];
      if (!found)
        throw Object.assign(new Error(), { limit: `브라우저에는 ${name} 모듈이 없습니다.` });
      return found;
    },
    process: {
      platform: "linux",
      stdin: stream,
      stdout: { write: put(1) },
      stderr: { write: put(2) },
      exit(status = 0) {
        throw new Exit(status);
      },
    },
  };
  // Runs share this worker's globals, so what a program adds to them is taken away again.
  const shared = [globalThis, Object.prototype, Array.prototype, String.prototype];
  const known = shared.map((owner) => new Set(Object.keys(owner)));
  let program;
  try {
    const wrapped = `(function(${Object.keys(node)}){{${source}\n}})\n//# sourceURL=main.js`;
    // biome-ignore lint/security/noGlobalEval: running the reader's own code is the purpose
    program = globalThis.eval(wrapped);
    program(...Object.values(node));
    for (const listener of listeners.data) listener(text);
    for (const line of text.replace(/\n$/, "").split("\n")) {
      for (const listener of closed ? [] : listeners.line) listener(line);
    }
    for (const listener of [...listeners.close, ...listeners.end]) listener();
    return { status: 0 };
  } catch (error) {
    if (error instanceof Exit) return { status: error.status };
    if (error?.limit) return { limit: error.limit };
    if (isTooDeep(error?.message)) return TOO_DEEP;
    const lines = [...String(error?.stack).matchAll(/main\.js:(\d+)/g)].map(([, at]) => Number(at));
    return { status: 1, failure: program ? "RE" : "CE", error: String(error), lines };
  } finally {
    for (const [index, owner] of shared.entries()) {
      for (const key of Object.keys(owner)) if (!known[index].has(key)) delete owner[key];
    }
  }
}
