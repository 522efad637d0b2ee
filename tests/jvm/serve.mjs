/** What the judge's worker does for Java, a line of JSON at a time. Its arguments are the three files. */
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadJava } from "../../src/haeseol/site/theme/assets/haeseol/jvm/index.js";

// The meter reads this thread's CPU time, so that no result depends on what else the machine does.
performance.now = () => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
};

const java = await loadJava(...process.argv.slice(2).map((path) => new Uint8Array(readFileSync(path))));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(java.answer(...JSON.parse(line)));
}
