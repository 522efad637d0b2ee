/** Java in a worker: from the text of a program to what came of a run. */
import { gunzip, readArchive } from "./archive.js";
import { Javac } from "./javac.js";
import { boot, Program } from "./machine.js";
import { follow } from "./stepping.js";
import { Undecided } from "./stops.js";

/** The reader's program, the page's own and a few edits of them. */
const KEPT_PROGRAMS = 16;

/** Takes the bytes of the compiler, of classes.bin and of stubs.bin. There is one in a worker. */
export async function loadJava(compiler, packedClasses, packedStubs) {
  const [archive, stubs] = await Promise.all([gunzip(packedClasses), gunzip(packedStubs)]);
  const classes = readArchive(archive);
  const javac = await Javac.load(compiler, stubs, (name) => classes.has(name));
  boot(classes);
  return new Java(javac);
}

/** A `source` is the JSON of `{ files, main }`, from the program's `Layout`. */
class Java {
  #javac;
  #compiled = new Map(); // the latest last

  constructor(javac) {
    this.#javac = javac;
  }

  /** For runners/pyodide/jvm.py: `action` names a method, and the rest is as that takes it. */
  answer(action, source, input, options) {
    return JSON.stringify(this[action](source, input, JSON.parse(options)));
  }

  /** Compiles `source` unless that has been done. Gives what `Program.run` does, or a `limit`. */
  run(source, input, limits) {
    return this.#withProgram(source, (program) => program.run(input, limits));
  }

  /** As `run`, with what stepping.js recorded. */
  follow(source, input, options) {
    return this.#withProgram(source, ({ files, mainClass }) =>
      follow(files, mainClass, input, options),
    );
  }

  #withProgram(source, use) {
    try {
      const { program, complaint } = this.#compile(source);
      return program ? use(program) : { status: 1, failure: "CE", complaint };
    } catch (error) {
      if (error instanceof Undecided) return { limit: error.message };
      throw error;
    }
  }

  #compile(source) {
    let compiled = this.#compiled.get(source);
    if (!compiled) {
      const { files, main } = JSON.parse(source);
      const { classes, complaint } = this.#javac.compile(files);
      compiled = { complaint, program: classes && new Program(classes, main) };
    }
    this.#compiled.delete(source);
    this.#compiled.set(source, compiled);
    if (this.#compiled.size > KEPT_PROGRAMS)
      this.#compiled.delete(this.#compiled.keys().next().value);
    return compiled;
  }
}
