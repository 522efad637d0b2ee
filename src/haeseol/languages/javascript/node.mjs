/**
 * As much of Node.js as programs on a judge use, for running one where it has no process of its own.
 *
 * Whatever else a program touches makes its run undecided, even if it catches the error.
 * So a run that is decided went as it would have in Node.js.
 */

const STDIN = /^(0|\.?\/?dev\/stdin)$/;
// Node.js has these, and a bare JavaScript engine does not, or has them otherwise.
const ABSENT_GLOBALS = [
  ...["Buffer", "global", "WebAssembly"],
  ...["Promise", "queueMicrotask", "setImmediate", "setInterval", "setTimeout"],
];

/** Thrown to unwind a program whose ending is already known. */
class Stop {}

class Session {
  ending = null; // { status } or { unsupported }: the first to be set stands
  #listeners = { data: [], line: [], close: [], end: [] };
  #inputTaken = false;
  #closed = false;

  constructor(input, write, format) {
    Object.assign(this, { input, write, format });
  }

  stop(ending) {
    this.ending ??= ending;
    throw new Stop();
  }

  /** An object that has these members, and stops the run when any other is used. */
  strict(name, members) {
    const refuse = (key) => this.stop({ unsupported: `${name}.${String(key)}` });
    return new Proxy(members, {
      get: (_, key) => (Object.hasOwn(members, key) ? members[key] : refuse(key)),
      set: (_, key) => refuse(key),
    });
  }

  put(descriptor, text) {
    if (ArrayBuffer.isView(text) || ![1, 2].includes(descriptor)) {
      this.stop({ unsupported: "write" });
    }
    if (typeof text !== "string") {
      throw new TypeError(`The "chunk" argument must be of type string. Received ${typeof text}`);
    }
    if (!this.ending) this.write(descriptor, text);
    return true;
  }

  /** What a second reader gets depends on the system. */
  takeInput() {
    if (this.#inputTaken) this.stop({ unsupported: "stdin" });
    this.#inputTaken = true;
    return this.input;
  }

  readFile(path, options) {
    if (!STDIN.test(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    const decoded = (encoding, text) =>
      /^utf-?8$/i.test(encoding) ? text : this.stop({ unsupported: `encoding ${encoding}` });
    if (options) return decoded(options.encoding ?? options, this.takeInput());
    return this.buffer(this.takeInput(), decoded);
  }

  buffer(text, decoded = () => text) {
    return this.strict("Buffer", {
      toString: (encoding = "utf8") => decoded(encoding, text),
      [Symbol.toPrimitive]: () => text,
      split: undefined,
      trim: undefined,
    });
  }

  /** A source of the events named, with other members besides. */
  emitter(name, events, members) {
    const emitter = this.strict(name, {
      ...members,
      on: (event, listener) => {
        if (!events.includes(event)) this.stop({ unsupported: `${name}.on(${event})` });
        this.#listeners[event].push(listener);
        return emitter;
      },
    });
    return emitter;
  }

  closeLines() {
    if (this.#closed) return;
    this.#closed = true;
    for (const listener of this.#listeners.close) listener();
  }

  /** The events that follow once the program's own text has run. */
  deliverInput(asText) {
    const { data, line, end } = this.#listeners;
    if (this.#closed) return;
    if (data.length) {
      const text = this.takeInput();
      for (const listener of text ? data : []) listener(asText ? text : this.buffer(text));
    }
    if (line.length) {
      const text = this.takeInput();
      for (const each of text ? text.replace(/\n$/, "").split("\n") : []) {
        for (const listener of line) listener(each);
      }
    }
    this.closeLines();
    if (end.length && !this.#inputTaken) this.stop({ unsupported: "stdin.on(end)" });
    for (const listener of end) listener();
  }
}

/**
 * Run a program on an input. Gives { status }, { status, error } or { unsupported }.
 *
 * `compile(names)` gives the program as a function of those names, `write(descriptor, text)` takes
 * what it prints, and `format(...values)` is what console.log makes of them.
 */
export function runAsNode({ compile, input, write, format }) {
  const session = new Session(input, write, format);
  let readsText = false;
  const stdin = session.emitter("stdin", ["data", "end"], {
    fd: 0,
    resume() {},
    setEncoding() {
      readsText = true;
    },
  });
  const stream = (name, descriptor) =>
    session.strict(name, { write: (text) => session.put(descriptor, text) });
  const process = session.strict("process", {
    platform: "linux",
    stdin,
    stdout: stream("stdout", 1),
    stderr: stream("stderr", 2),
    exit(status = 0) {
      session.stop(Number.isInteger(status) ? { status: status & 255 } : { unsupported: "exit" });
    },
  });
  const printer =
    (descriptor) =>
    (...values) =>
      void session.put(descriptor, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const modules = {
    process,
    fs: session.strict("fs", {
      readFileSync: (path, options) => session.readFile(path, options),
      writeSync: (descriptor, text) => session.put(descriptor, text),
    }),
    readline: session.strict("readline", {
      createInterface(options) {
        const source = options === stdin ? stdin : options?.input;
        if (source !== stdin) session.stop({ unsupported: "createInterface" });
        return session.emitter("readline", ["line", "close"], {
          close: () => session.closeLines(),
        });
      },
    }),
  };
  const module = { exports: {} };
  const require = (name) =>
    modules[name.replace("node:", "")] ?? session.stop({ unsupported: `require("${name}")` });
  const absent = (name) => {
    const refuse = () => session.stop({ unsupported: name });
    return new Proxy(class {}, { get: refuse, set: refuse, apply: refuse, construct: refuse });
  };
  const names = {
    ...Object.fromEntries(ABSENT_GLOBALS.map((name) => [name, absent(name)])),
    console: session.strict("console", { log, info: log, debug: log, warn: error, error }),
    exports: module.exports,
    module,
    process,
    require: Object.assign(require, { main: module }),
    __dirname: ".",
    __filename: "main.js",
  };
  try {
    compile(Object.keys(names))(...Object.values(names));
    session.deliverInput(readsText);
  } catch (error) {
    session.ending ??= { status: 1, error };
  }
  return session.ending ?? { status: 0 };
}
