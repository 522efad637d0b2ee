/** node bytecode.mjs PYODIDE TARGET STAMP, with the judge's sources on stdin. See bytecode.py. */
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { installJudge } from "../site/theme/assets/haeseol/sources.mjs";

const [runtime, target, stamp] = process.argv.slice(2);
try {
  const sources = await json(process.stdin);
  const pyodide = await (await import(runtime)).loadPyodide();
  installJudge(pyodide, sources);
  pyodide.pyimport("haeseol.runners.pyodide.bytecode").write_library("/library.zip", stamp);
  writeFileSync(target, pyodide.FS.readFile("/library.zip"));
} catch (error) {
  console.error(error.message); // Node.js would also quote the line, which is all of Pyodide
  process.exitCode = 1;
}
