/** The workers' lives: started once, watched, and replaced when a run has to be ended. */
import { Ahead } from "./ahead.js";
import { ROOT, request } from "./dom.js";
import { isTooDeep, TOO_DEEP } from "./programs.js";

const SOURCES = new URL("assets/haeseol/judge.json", ROOT).href;
const start = () => ({ runtime: import.meta.resolve("pyodide"), sources: SOURCES });

/** The reason for withdrawing a question whose answer comes sooner than a new worker would. */
export const LET_FINISH = "let it finish";

class Channel {
  #worker = null;
  #settle = null;
  #timer = null;
  #watch = null; // { left, since, otherwise }: the milliseconds that the run has, and the reply then

  constructor(script, onProgress, onEnd) {
    Object.assign(this, { script, onProgress, onEnd });
  }

  /** Resolves to { reply } or { failure }. */
  send(message) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL(this.script, import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.end({ failure: event.message || this.script });
      };
    }
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#worker.postMessage(message);
    });
  }

  get isBusy() {
    return this.#settle !== null;
  }

  #receive(data) {
    if (data.progress) return this.onProgress(data.progress);
    clearTimeout(this.#timer);
    if (data.watch) this.#watch = { left: data.watch * 1000, otherwise: data.otherwise };
    if (data.isPaused) {
      this.#watch.left -= performance.now() - this.#watch.since;
    } else if (data.watch || "isPaused" in data) {
      const { left, otherwise } = this.#watch;
      this.#watch.since = performance.now();
      this.#timer = setTimeout(() => this.end({ reply: otherwise }), left);
    } else if (data.failure || data.reply.verdict === "MLE") {
      this.end(data); // only a new worker gives the memory back
    } else {
      this.#finish(data);
    }
  }

  end(outcome) {
    clearTimeout(this.#timer);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.onEnd?.();
    this.#finish(outcome);
  }

  #finish(outcome) {
    this.#settle?.(outcome);
    this.#settle = null;
  }
}

export class Engine {
  #ready = null;
  #compiled = {};
  #turn = Promise.resolve();
  #stops = 0;
  #unanswered = 0;
  #ahead = new Ahead(new Channel("worker.js", () => {}), start);
  #hasLearnt = false; // whether the judge's worker has what was worked out ahead

  constructor(onProgress) {
    this.judge = new Channel("worker.js", onProgress, () => {
      this.#ready = null;
      this.#hasLearnt = false;
    });
    this.compiler = new Channel("compiler.js", onProgress, () => {
      this.#compiled = {};
    });
  }

  load() {
    this.#ready ??= this.judge.send(start()).then(replyOf);
    return this.#ready;
  }

  /** Says what is likely to be asked, so that the time until then can be used. */
  expect({ problem, language }) {
    if (!this.#unanswered) this.#ahead.resume({ problem, language: language.key });
  }

  /** See `handle` in entry.py. Questions take turns, and `signal` withdraws this one alone. */
  ask(question, signal) {
    const stops = this.#stops;
    this.#unanswered += 1;
    this.#ahead.pause();
    const withdraw = () => signal.reason !== LET_FINISH && this.#endWorkers();
    const answer = this.#turn.then(async () => {
      if (stops !== this.#stops || signal?.aborted) return { stopped: true };
      signal?.addEventListener("abort", withdraw);
      try {
        return await this.#answer(question);
      } finally {
        signal?.removeEventListener("abort", withdraw);
      }
    });
    this.#turn = answer
      .catch(() => ({})) // whoever asked is told
      .then((reply) => {
        this.#unanswered -= 1;
        if (reply.verdict === "AC") this.#ahead.giveUp();
        this.expect(question);
      });
    return answer;
  }

  /** A worker that dies is a limit of the browser. */
  async #answer(question) {
    const loaded = await this.load();
    if (loaded.stopped) return loaded;
    const { key, engine, options } = question.language;
    const asked = { ...question, language: key };
    if (this.#ahead.known && !this.#hasLearnt) {
      this.#hasLearnt = true;
      const learnt = await this.#send({ ...asked, action: "learn", input: this.#ahead.known });
      if (learnt.stopped || learnt.limit) return learnt;
    }
    let program = {};
    if (engine === "jvm" && question.action !== "draw") {
      const started = await this.#loadJava();
      if (started.stopped || started.limit) return started;
    } else if (engine !== "pyodide" && question.action !== "draw") {
      program = await this.#send({ ...asked, action: "prepare" });
      if (program.source && engine === "clang") {
        program = await this.#compile(options, program.source);
      }
      if (program.verdict === "CE") {
        const { hint } = await this.#send({ ...asked, action: "explain", input: program.error });
        return { ...program, hint };
      }
      if (!program.source && !program.module) return program;
    }
    return this.#withLine(await this.#send({ ...asked, program }));
  }

  stop() {
    this.#stops += 1;
    this.#endWorkers();
  }

  #endWorkers() {
    for (const channel of [this.judge, this.compiler]) {
      if (channel.isBusy) channel.end({ reply: { stopped: true } });
    }
  }

  async #send(question) {
    const { reply, failure } = await this.judge.send(question);
    if (!failure) return reply;
    return isTooDeep(failure) ? TOO_DEEP : { limit: "실행기가 멈췄습니다." };
  }

  /** It runs in the judge's worker, which keeps it. */
  async #loadJava() {
    const compiler = import.meta.resolve("@wasm-oj/toolchain-java");
    const library = import.meta.resolve("java-library");
    return replyOf(await this.judge.send({ java: { compiler, library } }));
  }

  async #compile(options, source) {
    if (this.#compiled.key !== options + source) {
      const files = await (await request(SOURCES)).json();
      const header = files["haeseol/languages/cpp/bits/stdc++.h"];
      const url = import.meta.resolve("@yowasp/clang");
      const reply = replyOf(await this.compiler.send({ url, options, source, header }));
      if (reply.stopped) return reply;
      if (!reply.module) return compileError(reply.complaint);
      this.#compiled = { key: options + source, module: reply.module };
    }
    return {
      module: this.#compiled.module,
      wasi: import.meta.resolve("@bjorn3/browser_wasi_shim"),
    };
  }

  /** A crash leaves the places in the compiled code where it was, after an `@`. */
  async #withLine(reply) {
    const [, error, places] = reply.error?.match(/^([\s\S]*)\n@([\d,]*)$/) ?? [];
    if (error === undefined) return reply;
    const offsets = places.split(",").filter(Boolean).map(Number);
    const found = !reply.line && offsets.length && (await this.compiler.send({ offsets })).reply;
    return { ...reply, error, line: reply.line || found?.line || undefined };
  }
}

function replyOf({ reply, failure }) {
  if (failure) throw new Error(failure);
  return reply;
}

function compileError(error) {
  // What GCC has and this compiler lacks is not the reader's mistake.
  if (
    /'(ext|tr1|bits|sys)\/.*' file not found|undefined symbol: _|exceptions disabled/.test(error)
  ) {
    return { limit: "브라우저의 컴파일러에 없는 기능을 씁니다." };
  }
  if (/maximum memory too small/.test(error)) {
    return { limit: "전역 배열이 1.5 GB를 넘어 브라우저에서는 실행할 수 없습니다." };
  }
  const line = Number(error.match(/Main\.c\w*:(\d+):\d+: (fatal )?error/)?.[1]) || undefined;
  return { verdict: "CE", heading: "컴파일 에러", error, line };
}
