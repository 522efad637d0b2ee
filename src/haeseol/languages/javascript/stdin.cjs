// Programs read "/dev/stdin", often only where `process.platform` is "linux", as on the judge.
const fs = require("node:fs");

const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) =>
  readFileSync(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
require("node:module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
