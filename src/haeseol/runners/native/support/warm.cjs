// Runs many programs in one Node.js, each in a context of its own. See warm.py for the other end.
// It offers only what most programs use; one that needs more fails here and is run by itself.
const fs = require("node:fs");
const { format } = require("node:util");
const vm = require("node:vm");

function run(folder, file) {
  const written = { 1: [], 2: [] };
  let status = null;
  const write = (descriptor) => (text) => status === null && written[descriptor].push(text);
  const print =
    (descriptor) =>
    (...values) =>
      void write(descriptor)(`${format(...values)}\n`);
  const files = {
    readFileSync(path, options) {
      if (![0, "/dev/stdin"].includes(path)) throw new Error(`ENOENT: ${path}`);
      return fs.readFileSync(`${folder}/stdin`, options);
    },
    writeSync: (descriptor, text) => write(descriptor)(text),
  };
  const globals = {
    console: { log: print(1), error: print(2) },
    module: {},
    require: (name) => (name.replace("node:", "") === "fs" ? files : undefined),
    process: {
      platform: "linux",
      stdout: { write: write(1) },
      exit(code = 0) {
        status ??= code;
        throw new Error("exit");
      },
    },
  };
  try {
    const source = `(function () {${fs.readFileSync(file, "utf8")}\n})()`;
    vm.runInNewContext(source, globals, { filename: file, microtaskMode: "afterEvaluate" });
  } catch (error) {
    write(2)(String(error?.stack));
    status ??= 1;
  }
  fs.writeFileSync(`${folder}/stdout`, written[1].join(""));
  fs.writeFileSync(`${folder}/stderr`, written[2].join(""));
  return status ?? 0;
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const [, folder, home, name] = line.split("\t");
    console.log(String(run(folder, `${home}/${name}`)));
  });
