/** node bytecode.mjs PYODIDE TARGET, with the judge's sources on stdin. See pyodide/bytecode.py. */
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const [runtime, target] = process.argv.slice(2);
try {
  const sources = await json(process.stdin);
  const pyodide = await (await import(runtime)).loadPyodide();
  for (const [name, source] of Object.entries(sources)) {
    const path = `/judge/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, source);
  }
  pyodide.pyimport("sys").path.append("/judge");
  pyodide.pyimport("haeseol.runners.pyodide.bytecode").write_library("/library.zip");
  writeFileSync(target, pyodide.FS.readFile("/library.zip"));
} catch (error) {
  console.error(error.message); // Node.js would also quote the line, which is all of Pyodide
  process.exitCode = 1;
}
