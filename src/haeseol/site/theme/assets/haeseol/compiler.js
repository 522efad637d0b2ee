/** clang, in a worker of its own so that it stays warm when a program's worker has to be ended. */

const CHECKED = "signed-integer-overflow,array-bounds,integer-divide-by-zero";
const FLAGS = [
  ...["-O1", "-gline-tables-only", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"],
  ...["-Xclang", `-fsanitize=${CHECKED}`, "-Xclang", `-fsanitize-recover=${CHECKED}`],
];
// What GCC's library adds. The second name is ours, since libc++ has a `__gcd` of its own.
const GNU = `#include <numeric>
#include <algorithm>
namespace std {
template <class T> T hs_gcd(T a, T b) { return b ? hs_gcd<T>(b, a % b) : a; }
inline int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
#define __gcd hs_gcd
`;
// The sanitizers have no runtime here. The first report is enough, and the program goes on.
const HANDLERS = `#include <stdio.h>
typedef struct { const char* file; unsigned line; } Place;
static void say(Place* at, const char* what) {
  static int said;
  if (!said++) fprintf(stderr, "%s:%u: runtime error: %s\\n", at->file, at->line, what);
}
#define ON(name, what, ...) void __ubsan_handle_##name(Place* at, __VA_ARGS__) { say(at, what); }
ON(add_overflow, "signed integer overflow", long a, long b)
ON(sub_overflow, "signed integer overflow", long a, long b)
ON(mul_overflow, "signed integer overflow", long a, long b)
ON(negate_overflow, "signed integer overflow", long a)
ON(divrem_overflow, "division by zero", long a, long b)
ON(out_of_bounds, "index out of bounds", long a)
`;
// Its memory ends at 1.5 GB, past any problem's limit and short of what would bring a tab down.
const LINK = [
  "-lc-printscan-long-double",
  "-Wl,-z,stack-size=33554432,--stack-first,--max-memory=1610612736",
];

let tools;
let handlers;
let linked;

// The HTTP cache drops files this large, so they are kept in the site's own.
const { fetch: download } = globalThis;
globalThis.fetch = async (url) => {
  const cache = await globalThis.caches?.open("haeseol-compiler").catch(() => null);
  const kept = await cache?.match(url);
  if (kept) return kept;
  const response = await download(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  cache?.put(url, response.clone()).catch(() => {});
  return response;
};

/** Gives the files that a tool leaves, and what it wrote to its streams. */
async function call(tool, args, files) {
  const streams = { stdout: [], stderr: [] };
  const keep = (name) => (bytes) => bytes && streams[name].push(bytes.slice());
  const options = { stdout: keep("stdout"), stderr: keep("stderr"), decodeASCII: false };
  try {
    const made = await tools.commands[tool](args, files, options);
    return { made, output: new Uint8Array(await new Blob(streams.stdout).arrayBuffer()) };
  } catch (error) {
    if (!(error instanceof tools.Exit)) throw error;
    return { complaint: (await new Blob(streams.stderr).text()).slice(0, 4000) };
  }
}

async function load(url) {
  const loaded = await import(url);
  let shown;
  await loaded.runLLVM(null, undefined, {
    fetchProgress({ doneLength, totalLength }) {
      const percent = Math.floor((100 * doneLength) / totalLength);
      if (percent !== shown) postMessage({ progress: `컴파일러를 받는 중 ${percent}%` });
      shown = percent;
    },
  });
  tools = loaded;
}

async function compile({ url, options, source, header }) {
  if (!tools) await load(url);
  postMessage({ progress: "컴파일하는 중…" });
  handlers ??= (await call("clang", ["-O1", "-c", "h.c", "-o", "-"], { "h.c": HANDLERS })).output;
  const [tool, file, ...flags] = options;
  const gnu = /__gcd|__lg/.test(source) ? GNU : "";
  const files = { [file]: source, include: { "gnu.h": gnu, bits: { "stdc++.h": header } } };
  // To standard output, because its writer copies a whole file for every piece that it adds.
  const compiled = await call(tool, [...FLAGS, ...flags, "-c", file, "-o", "-"], files);
  if (compiled.complaint !== undefined) return compiled;
  const objects = { "main.o": compiled.output, "handlers.o": handlers };
  const result = await call(tool, [...Object.keys(objects), ...LINK, "-o", "a.wasm"], objects);
  if (result.complaint !== undefined) return result;
  linked = result.made["a.wasm"];
  return { module: await WebAssembly.compile(linked) };
}

/** Where the code section's content starts: line tables count from there, and engines do not. */
function codeStart(bytes) {
  for (let at = 8; ; ) {
    const id = bytes[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size += (bytes[at] & 127) * 2 ** shift;
      more = bytes[at++] > 127;
    }
    if (id === 10) return at;
    at += size;
  }
}

async function locate({ offsets }) {
  const addresses = offsets.map((offset) => `0x${(offset - codeStart(linked)).toString(16)}`);
  const { output } = await call("symbolizer", ["--obj=a.wasm", ...addresses], { "a.wasm": linked });
  return { line: Number(new TextDecoder().decode(output).match(/Main\.c\w*:([1-9]\d*)/)?.[1]) };
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ reply: await (data.offsets ? locate(data) : compile(data)) });
  } catch (error) {
    postMessage({ failure: error?.message || String(error) });
  }
});
