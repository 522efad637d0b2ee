/** The worker's life: started once, watched, and replaced when a run has to be ended. */
import { ROOT } from "./dom.js";

export class Engine {
  #worker = null;
  #ready = null;
  #settle = null;
  #timer = null;

  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  load() {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  /** Judge the code, or run it on an input. A worker that dies is a limit of the browser. */
  async ask(kit, code, input) {
    const loaded = await this.load();
    if (loaded.stopped) return loaded;
    const { reply, failure } = await this.#send({ kit, code, input });
    if (!failure) return reply;
    const deep = /call stack|recursion/i.test(failure);
    return {
      limit: deep ? "브라우저의 호출 스택이 이 재귀를 버티지 못합니다." : "실행기가 멈췄습니다.",
    };
  }

  stop() {
    this.#end({ reply: { stopped: true } });
  }

  async #start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#end({ failure: event.message || "worker.js" });
    };
    const sources = new URL("assets/haeseol/judge.json", ROOT).href;
    const { reply, failure } = await this.#send({
      runtime: import.meta.resolve("pyodide"),
      sources,
    });
    if (failure) throw new Error(failure);
    return reply;
  }

  #send(message) {
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#worker.postMessage(message);
    });
  }

  #receive(data) {
    if (data.progress) return this.onProgress(data.progress);
    clearTimeout(this.#timer);
    if (data.watch) {
      this.#timer = setTimeout(() => this.#end({ reply: data.otherwise }), data.watch * 1000);
    } else if (data.failure || data.reply.verdict === "MLE") {
      this.#end(data); // only a new worker gives the memory back
    } else {
      this.#settle(data);
    }
  }

  #end(outcome) {
    clearTimeout(this.#timer);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = this.#ready = null;
    this.#settle?.(outcome);
  }
}
