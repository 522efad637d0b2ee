/**
 * While the reader writes, a second worker makes the problem's inputs and answers.
 *
 * It works only while the judge is idle, so it holds up no question and slows no timed run, and
 * its memory goes with it. What it has not finished is dropped, and the judge makes that itself.
 */

const IDLE_MS = 1000;
const LITTLE_MEMORY = 2; // GB

export class Ahead {
  known = ""; // see ahead.py
  #isWanted = !(navigator.deviceMemory <= LITTLE_MEMORY);
  #question = null; // while the judge is idle
  #timer = null;

  /** `channel` leads to a worker of its own, which the message `start()` loads. */
  constructor(channel, start) {
    Object.assign(this, { channel, start });
    // A hidden page may be frozen, and the reference's time, on which limits rest, would be wrong.
    document.addEventListener("visibilitychange", () => this.#begin());
  }

  resume(question) {
    this.#question = question;
    this.#begin();
  }

  pause() {
    this.resume(null);
  }

  /** For when the judge has made it all. */
  giveUp() {
    this.#isWanted = false;
  }

  #begin() {
    clearTimeout(this.#timer);
    this.channel.end({ isDropped: true });
    if (!this.#isWanted || !this.#question || document.hidden) return;
    this.#timer = setTimeout(() => this.#work({ ...this.#question, action: "work out" }), IDLE_MS);
  }

  /** Whatever goes wrong is left for the judge to meet and to tell. */
  async #work(question) {
    let outcome = await this.channel.send(this.start());
    if (outcome.reply) outcome = await this.channel.send(question);
    if (outcome.isDropped) return;
    this.channel.end();
    this.known = outcome.reply?.known ?? "";
    this.giveUp();
  }
}
