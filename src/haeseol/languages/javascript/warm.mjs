// Runs many programs in one Node.js, each in a context of its own. See warm.py for the other end.
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { format } from "node:util";
import { runInNewContext } from "node:vm";
import { runAsNode } from "./node.mjs";

function run(folder, file, seconds) {
  const source = readFileSync(file, "utf8");
  const written = { 1: [], 2: [] };
  const options = {
    input: readFileSync(`${folder}/stdin`, "utf8"),
    write: (descriptor, text) => written[descriptor].push(text),
    format,
  };
  // The whole run lies within the context, since only that has a time limit.
  const start = (evaluate) =>
    runAsNode({
      ...options,
      compile: (names) => evaluate(`(${names}) => (function () {${source}\n})()`),
    });
  const began = performance.now();
  const timeout = Math.ceil(seconds * 1000);
  const ending = runInNewContext("start((code) => (0, eval)(code))", { start }, { timeout });
  const taken = (performance.now() - began) / 1000;
  if (ending.unsupported) return "undecided";
  if ("error" in ending) written[2].push(String(ending.error));
  writeFileSync(`${folder}/stdout`, written[1].join(""));
  writeFileSync(`${folder}/stderr`, written[2].join(""));
  return `${ending.status} ${taken} ${peakMegabytes() - idleMegabytes}`;
}

/** On Linux, `maxRSS` begins at the size of the process that started this one. */
function peakMegabytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS / 1024;
  return readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
}

const idleMegabytes = peakMegabytes();
for await (const line of createInterface({ input: process.stdin })) {
  const [action, folder, home, name, seconds] = line.split("\t");
  console.log(action === "run" ? run(folder, `${home}/${name}`, Number(seconds)) : "0 0 0");
  globalThis.gc({ type: "minor" });
}
