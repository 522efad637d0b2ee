/** javac 21, as WebAssembly. */
import { withExactLiterals } from "./literals.js";
import { Undecided, unsupported } from "./stops.js";
import { instantiate } from "./teavm.js";

/** Two changes to the pinned module's code, since it takes no options. */
const PATCHES = [
  // Variables have names only under `-g`: `Gen` asks `options.isUnset(G)` in place of `isSet(G)`.
  { at: 1_020_708, was: [0x10, 0xa4, 0x06], becomes: [0x10, 0xca, 0x0d] },
  // `Annotate.blockCount` starts at 0, not 1. Nothing here calls `enterDone`, which would lower it,
  // and until then any annotation crashes the compiler.
  { at: 731_508, was: [0x41, 0x01, 0xfb, 0x05], becomes: [0x41, 0x00, 0xfb, 0x05] },
];
const MAX_ERRORS = 10;
const QUALIFIED_NAME = /\b(?:javax?|jdk|sun|org\.(?:w3c|xml|ietf))(?:\.[a-z]\w*)+\.([A-Z]\w*)/g;

function patched(module) {
  for (const { at, was, becomes } of PATCHES) {
    if (was.some((byte, index) => module[at + index] !== byte))
      throw new Error("not the pinned javac");
    module.set(becomes, at);
  }
  return module;
}

/** As javac prints an error. */
function printed({ file, line, column, message }, sources) {
  const [head, ...details] = message.replace(QUALIFIED_NAME, "$1").split("\n");
  const text = sources[file]?.split("\n")[line - 1];
  if (text === undefined) return [`error: ${head}`, ...details].join("\n");
  return [
    `${file}:${line}: error: ${head}`,
    text,
    "^".padStart(Math.min(column, text.length + 1)),
    ...details,
  ].join("\n");
}

export class Javac {
  #compiler = null;
  #errors = [];

  /** `stubs` is the archive to compile against, and `isRunnable` says which of its classes are whole. */
  static async load(module, stubs, isRunnable) {
    return Object.assign(new Javac(), {
      exports: await instantiate(patched(module)),
      stubs,
      isRunnable,
    });
  }

  /** `sources` has each file's text by its name. Gives `{ classes }` or `{ complaint }`. */
  compile(sources) {
    this.#compiler ??= this.#create();
    const compiler = this.#compiler;
    this.#errors = [];
    compiler.clearSourceFiles();
    compiler.clearOutputFiles();
    for (const [name, text] of Object.entries(sources))
      compiler.addSourceFile(name, withExactLiterals(text));
    try {
      compiler.compile();
    } catch {
      this.#compiler = null;
      if (!this.#errors.length)
        throw new Undecided("브라우저의 컴파일러가 이 코드를 다루지 못합니다.");
    }
    if (this.#errors.length) return { complaint: this.#complaint(sources) };
    const named = (path) => [path.replace(/\.class$/, ""), compiler.getOutputFile(path)];
    return { classes: new Map(compiler.listOutputFiles().map(named)) };
  }

  #create() {
    const compiler = this.exports.createCompiler.value();
    compiler.setSdk(new Int8Array(this.stubs.buffer));
    compiler.onDiagnostic(({ severity, fileName, lineNumber, columnNumber, message }) => {
      if (severity === "error")
        this.#errors.push({ file: fileName, line: lineNumber, column: columnNumber, message });
    });
    return compiler;
  }

  /** An error that comes of what the page's library lacks is not the reader's. */
  #complaint(sources) {
    for (const error of this.#errors) {
      const lacking = this.#lacking(error);
      if (lacking) throw unsupported(lacking).at(error.line);
    }
    return this.#errors
      .slice(0, MAX_ERRORS)
      .map((error) => printed(error, sources))
      .join("\n");
  }

  #lacking({ message }) {
    if (/is ambiguous/.test(message)) return undefined;
    const [, missing] =
      message.match(/^package ((?:javax|jdk|sun|com\.sun)\.\S+) does not exist/) ?? [];
    const names = message.match(QUALIFIED_NAME) ?? [];
    return missing ?? names.find((name) => !this.isRunnable(name.replaceAll(".", "/")));
  }
}
