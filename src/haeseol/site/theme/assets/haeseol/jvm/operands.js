/**
 * The operand stack while a method is translated (JVMS §2.6.2). An operand is an expression that
 * can neither fail nor have an effect, `{ kind, text, reads }`, where `reads` are its variables.
 * It is put in a variable of its own only when one of those is about to change.
 */
import { isWide } from "./descriptors.js";

/** How many words each takes from the top, and under how many more it puts their copy. */
const COPIES = {
  dup: [1, 0],
  dup_x1: [1, 1],
  dup_x2: [1, 2],
  dup2: [2, 0],
  dup2_x1: [2, 1],
  dup2_x2: [2, 2],
};

export const variable = (kind, name) => ({ kind, text: name, reads: [name] });
const isSimple = ({ text }) => /^[\w.]+$/.test(text);

export class Operands {
  items = [];
  variables = new Set(); // all that must be declared

  constructor(emit) {
    this.emit = emit;
  }

  push(kind, text, parts = []) {
    this.items.push({ kind, text, reads: parts.flatMap(({ reads }) => reads) });
  }

  pop() {
    return this.items.pop();
  }

  take(count) {
    return this.items.splice(this.items.length - count);
  }

  /** As `take`, for operands that will be written more than once. */
  takeSimple(count) {
    this.#simplify(count);
    return this.take(count);
  }

  /** Evaluates `text` now, and pushes its value. Gives the variable that holds it. */
  compute(kind, text, spared = []) {
    const name = this.#unused(spared);
    this.emit(`${name}=${text};`);
    this.items.push(variable(kind, name));
    return name;
  }

  assign(name, text, parts = []) {
    for (const [at, item] of this.items.entries()) {
      if (item.reads.includes(name)) this.#spill(at, parts);
    }
    this.emit(`${name}=${text};`);
  }

  shuffle(name) {
    if (name === "swap") this.items.push(...this.take(2).reverse());
    else if (name in COPIES) this.#copy(...COPIES[name]);
    else this.take(this.#countOf(name === "pop" ? 1 : 2));
  }

  /** Puts all but the top `kept` where the next block expects them, and gives their kinds. */
  settle(kept = 0) {
    const kinds = [];
    for (let at = 0; at < this.items.length - kept; at++) {
      const [item, name] = [this.items[at], `s${at}`];
      if (item.text !== name) {
        this.items[at] = { ...item, reads: [] };
        this.variables.add(name);
        this.assign(name, item.text, [item]);
        this.items[at] = variable(item.kind, name);
      }
      kinds.push(item.kind);
    }
    return kinds;
  }

  enterBlock(kinds) {
    this.items = kinds.map((kind, at) => variable(kind, `s${at}`));
    for (const { text } of this.items) this.variables.add(text);
  }

  #copy(words, under) {
    const count = this.#countOf(words);
    this.#simplify(count);
    const copied = this.take(count);
    const passed = this.take(this.#countOf(under));
    this.items.push(...copied, ...passed, ...copied);
  }

  #countOf(words) {
    let count = 0;
    for (let left = words; left > 0; ) left -= isWide(this.items.at(-++count).kind) ? 2 : 1;
    return count;
  }

  #simplify(count) {
    for (let at = this.items.length - count; at < this.items.length; at++) {
      if (!isSimple(this.items[at])) this.#spill(at);
    }
  }

  #spill(at, spared = []) {
    const { kind, text } = this.items[at];
    const name = this.#unused(spared);
    this.emit(`${name}=${text};`);
    this.items[at] = variable(kind, name);
  }

  #unused(spared) {
    const live = [...this.items, ...spared];
    for (let number = 0; ; number++) {
      const name = `t${number}`;
      if (live.some(({ reads }) => reads.includes(name))) continue;
      this.variables.add(name);
      return name;
    }
  }
}
