/** Runs standard input as the page runs a reader's JavaScript, within so many megabytes. */
import { readFileSync } from "node:fs";
import { runAsNode } from "../../src/haeseol/languages/javascript/node.mjs";
import { asset } from "./environment.mjs";

const { runScript } = await asset("programs.js");
let output = "";
const write = () => (bytes) => {
  output += new TextDecoder().decode(bytes);
};
const ending = runScript(runAsNode, readFileSync(0, "utf8"), "", write, Number(process.argv[2]));
console.log(JSON.stringify({ ...ending, output }));
