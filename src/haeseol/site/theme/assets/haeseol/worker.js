/** Pyodide, off the page's thread. All judging is in haeseol/runners/pyodide/entry.py. */
import { request } from "./dom.js";
import { runCompiled, runScript } from "./programs.js";
import { installJudge } from "./sources.mjs";

const MEGABYTE = 1024 * 1024;
const MAX_ERROR_BYTES = 8192;

let handle;
let runAsNode;
let java; // from jvm/index.js, once it has been asked for
let execute; // runs the program being judged, if it is not Python
let program; // what `prepare` made of it
let [maxOutput, maxHeap, stopped] = [Infinity, Infinity, ""];
const streams = { 1: { chunks: [], size: 0 }, 2: { chunks: [], size: 0 } };

// Python is interrupted once it passes the limit. It is refused only what is far beyond, since a
// runtime with no memory left cannot even report the error.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  const excess = this.buffer.byteLength + pages * 65536 - maxHeap;
  const capped = excess > 256 * MEGABYTE;
  if (excess > 0 && !stopped) [stopped, deadline] = ["MLE", 0];
  try {
    if (capped) throw new RangeError("memory limit");
    return grow.call(this, pages);
  } catch (error) {
    stopped ||= capped ? "MLE" : "DEVICE";
    throw error;
  }
};

function writer(descriptor) {
  return (bytes) => {
    const stream = streams[descriptor];
    if (descriptor === 1 && stream.size + bytes.length > maxOutput) {
      stopped = "OLE";
      throw Object.assign(new Error("output limit"), { code: "EFBIG" });
    }
    if (descriptor === 1 || stream.size < MAX_ERROR_BYTES) stream.chunks.push(bytes.slice());
    stream.size += bytes.length;
    return bytes.length;
  };
}

// Python polls element 0 of this, so a getter can end a run with no second thread to set it.
let [deadline, polls] = [Infinity, 0];
const interrupt = {
  get 0() {
    if ((deadline && ++polls % 256) || performance.now() < deadline) return 0;
    [deadline, stopped] = [Infinity, stopped || "TLE"];
    return 2; // SIGINT
  },
  set 0(_) {},
};

let idleHeap = 0;
let maxMegabytes = Infinity; // of a program that has a memory of its own
const host = {
  post: (message) => postMessage(JSON.parse(message)),
  begin(outputLimit, seconds, megabytes) {
    deadline = performance.now() + seconds * 1000;
    maxMegabytes = megabytes;
    for (const stream of Object.values(streams)) Object.assign(stream, { chunks: [], size: 0 });
    // The heap never shrinks, so what earlier runs left free is room too.
    [maxOutput, maxHeap, stopped] = [outputLimit, idleHeap + megabytes * MEGABYTE, ""];
  },
  end() {
    [maxOutput, maxHeap, deadline] = [Infinity, Infinity, Infinity];
    return stopped;
  },
  size: () => streams[1].size,
  execute: (text) => JSON.stringify(execute(text)),
  has_java: () => Boolean(java),
  java: (...question) => java.answer(...question),
  swap(source) {
    if (program.module) return false;
    program = { ...program, source };
    return true;
  },
  written(descriptor) {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const parts = streams[descriptor].chunks.map((chunk) =>
      decoder.decode(chunk, { stream: true }),
    );
    return parts.join("") + decoder.decode();
  },
};

async function load({ runtime, sources }) {
  // Pyodide waits for ever on a file that fails to arrive, so each is asked for first.
  const files = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "pyodide.asm.mjs"];
  const [judge] = await Promise.all([
    request(sources).then((response) => response.json()),
    ...files.map(async (file) => (await request(new URL(file, runtime))).blob()),
  ]);
  const { loadPyodide } = await import(runtime);
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.setInterruptBuffer(interrupt);
  pyodide.setStdout({ write: writer(1) });
  pyodide.setStderr({ write: writer(2) });
  const shim = new Blob([judge["haeseol/languages/javascript/node.mjs"]], {
    type: "text/javascript",
  });
  ({ runAsNode } = await import(URL.createObjectURL(shim)));
  installJudge(pyodide, judge);
  pyodide.pyimport("haeseol.runners.pyodide.bytecode").unpack();
  handle = pyodide.pyimport("haeseol.runners.pyodide.entry").handle;
  idleHeap = pyodide._module.HEAP8.length + 96 * MEGABYTE; // and the inputs that the judge holds
  return {};
}

async function loadJava(addresses) {
  if (java) return {};
  postMessage({ progress: "Java를 준비하는 중… (처음에는 5 MB를 받습니다)" });
  const { fetchJava } = await import("./jvm/fetching.js");
  java = await fetchJava(addresses);
  return java ? {} : { limit: "이 브라우저는 오래되어 Java를 실행하지 못합니다." };
}

function respond(message) {
  if (message.runtime) return load(message);
  return message.java ? loadJava(message.java) : answer(message);
}

async function answer({ action, problem, language, code = "", input = "", program: given = {} }) {
  program = given;
  const wasi = program.wasi && (await import(program.wasi));
  execute = (text) => {
    let uncounted = 0;
    const offTheClock = (work) => {
      const began = performance.now();
      postMessage({ isPaused: true });
      const result = work();
      postMessage({ isPaused: false });
      uncounted += (performance.now() - began) / 1000;
      return result;
    };
    const ending = wasi
      ? runCompiled(wasi, program.module, text, writer, maxMegabytes)
      : runScript(runAsNode, program.source, text, writer, maxMegabytes, offTheClock);
    const isLate = performance.now() - 1000 * uncounted > deadline;
    return isLate ? { status: 1, failure: "TLE" } : { ...ending, uncounted };
  };
  return JSON.parse(handle(host, action, problem, language, code, input));
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ reply: await respond(data) });
  } catch (error) {
    postMessage({ failure: error?.message || String(error) });
  }
});
