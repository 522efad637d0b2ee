/** Shared with cli/bytecode.mjs, for which Node.js needs this suffix. */

/** Lets Pyodide import the judge. `sources` is what `judge_sources` in site/packages.py gives. */
export function installJudge(pyodide, sources) {
  for (const [name, source] of Object.entries(sources)) {
    const path = `/judge/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new TextEncoder().encode(source));
  }
  pyodide.pyimport("sys").path.append("/judge");
}
