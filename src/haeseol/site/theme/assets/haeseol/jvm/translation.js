/**
 * One method as one JavaScript function. A local variable is named by its kind and slot, as `i3`.
 * The classes, methods and strings that it uses are the constants `k0`, `k1`… of its closure.
 */
import { isWide, kindOf } from "./descriptors.js";
import { basicBlocks, scopesOf } from "./flow.js";
import { PERIOD } from "./meter.js";
import { Operands } from "./operands.js";
import { OPERATIONS, typeTest } from "./operations.js";
import { takesFunction } from "./recursion.js";
import { Undecided } from "./stops.js";
import * as support from "./support.js";
import { libraryMethods } from "./throwables.js";

const CALLS_OR_ALLOCATES = /^(invoke|new|multi)/;
const SUPPORT = { ...support };
const SUPPORT_NAMES = new RegExp(`\\b(?:${Object.keys(SUPPORT).join("|")})\\b`, "g");

let polls = 0; // numbers each place that polls

export function translate(method, isResumable) {
  return new Translation(method, isResumable).finish();
}

class Translation {
  #lines = [];
  #constants = new Map();
  #entries = new Map([[0, []]]); // the kinds on the stack where each block begins
  #block;
  #isReached = true;
  emit = (text) => this.#lines.push(text);
  stack = new Operands(this.emit);

  constructor(method, isResumable) {
    this.method = method;
    this.owner = method.owner;
    this.isResumable = isResumable;
    this.blocks = basicBlocks(method.body);
    this.scopes = scopesOf(this.blocks);
    this.parameters = parameterNames(method);
    const stored = method.body.instructions.filter(({ op }) => op === "store");
    this.locals = [
      ...new Set([...this.parameters, ...stored.map(({ kind, slot }) => kind + slot)]),
    ];
    this.references = `[${this.locals.filter((name) => name[0] === "a")}]`;
    // Only the program's own code has lines, and so a place in traces and steps.
    this.hasLines = this.owner.isOwn && method.body.lines.size > 0;
    const { graph, observer } = this.owner.loader;
    this.observer = this.hasLines && observer?.follows(method) ? observer : null;
    this.isRecursive = this.hasLines && graph.isRecursive(method);
    this.holds = this.isRecursive && this.references !== "[]" && graph.allocates(method);
    this.polls = this.scopes.some(({ isLoop }) => isLoop);
    this.longCells = this.#chooseLongCells();
  }

  /**
   * The host boxes a `long` that a loop carries round in a variable, but not one in a typed array.
   * Such an array is slow to make, so this is for methods that are seldom called or can share one.
   */
  #chooseLongCells() {
    const { instructions } = this.method.body;
    const loops = this.scopes.filter(({ isLoop }) => isLoop);
    const repeated = loops.flatMap(({ start, end }) => this.#instructionsIn(start, end));
    const longs = repeated.filter(({ op, kind }) => op === "store" && kind === "l");
    this.isLeaf = instructions.every(
      ({ op, member }) =>
        !CALLS_OR_ALLOCATES.test(op) &&
        (!op.endsWith("static") || member.owner === this.owner.name),
    );
    const isWorthIt = this.isLeaf || (this.hasLines && !this.isRecursive);
    return isWorthIt && !this.observer ? [...new Set(longs.map(({ slot }) => `l${slot}`))] : [];
  }

  placeOf(local) {
    return this.longCells.includes(local) ? `cells[${this.longCells.indexOf(local)}]` : local;
  }

  #instructionsIn(start, end) {
    return this.blocks.slice(start, end).flatMap(({ instructions }) => instructions);
  }

  constant(value) {
    if (!this.#constants.has(value)) this.#constants.set(value, `k${this.#constants.size}`);
    return this.#constants.get(value);
  }

  load(name) {
    return this.owner.loader.load(name);
  }

  canLoad(name) {
    try {
      return Boolean(this.load(name));
    } catch (error) {
      if (error instanceof Undecided) return false;
      throw error;
    }
  }

  /** Tells stepping.js, if it follows this method. */
  observe(call) {
    if (this.observer) this.emit(`frame.${call};`);
  }

  /** The statement that goes to `target`, with operands of these kinds settled on the stack. */
  jump(target, kinds) {
    this.#entries.set(target, kinds);
    return target <= this.#block.pc ? `continue loop${target};` : `break to${target};`;
  }

  endFlow() {
    this.#isReached = false;
  }

  /** Gives whether the call is to be yielded. */
  prepareCall(member) {
    if (!this.hasLines) return this.isResumable && (this.owner.isLambda || takesFunction(member));
    if (!this.isResumable && !this.holds) return false;
    const mayRecurse = this.owner.loader.graph.mayRecurse(member);
    if (mayRecurse && this.holds) this.emit(`held.frames[level]=${this.references};`);
    return mayRecurse && this.isResumable;
  }

  leave(pc, value) {
    if (this.polls) this.emit(`if((meter.spent+=spent+1)>${PERIOD})${this.#poll()}`);
    if (this.holds) this.emit("held.depth=level;");
    this.observe(`leave(${pc},${value})`);
    this.emit(`return ${value};`);
  }

  finish() {
    // A recursion that never returns would reach no other poll.
    if (this.isResumable || this.isRecursive)
      this.emit(`if(++meter.spent>${PERIOD})${this.#poll()}`);
    const open = [];
    for (const [index, block] of this.blocks.entries()) {
      for (const scope of this.scopes.filter(({ start }) => start === index)) {
        this.emit(
          scope.isLoop ? `loop${scope.pc}:for(;;){${this.#countRound(scope)}` : `to${scope.pc}:{`,
        );
        open.push(scope);
      }
      this.#translateBlock(block, this.blocks[index + 1]);
      while (open.at(-1)?.end === index + 1) this.emit(open.pop().isLoop ? "break;}" : "}");
    }
    return this.#makeFunction();
  }

  #poll() {
    return `poll(${polls++},${this.references});`;
  }

  /** A loop that only computes counts in a register. */
  #countRound({ start, end }) {
    if (this.#instructionsIn(start, end).some(({ op }) => CALLS_OR_ALLOCATES.test(op))) {
      return `if(++meter.spent>${PERIOD})${this.#poll()}`;
    }
    return `if(++spent>${PERIOD})spent=${this.#poll()}`;
  }

  #translateBlock(block, next) {
    if (!this.#entries.has(block.pc)) return;
    [this.#block, this.#isReached] = [block, true];
    this.stack.enterBlock(this.#entries.get(block.pc));
    if (block.handlers.length) this.emit("try{");
    for (const instruction of block.instructions) {
      if (this.hasLines) this.#noteLine(instruction);
      if (this.#isReached) this.#translateInstruction(instruction);
    }
    if (this.#isReached) this.#entries.set(next.pc, this.stack.settle());
    if (block.handlers.length) this.#translateHandlers(block.handlers);
  }

  /** What the library lacks matters only if the run gets there. */
  #translateInstruction(instruction) {
    try {
      OPERATIONS[instruction.op](this, instruction);
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      this.emit(`throw ${this.constant(error)};`);
      this.endFlow();
    }
  }

  #noteLine({ pc, op }) {
    const { lines } = this.method.body;
    if (!lines.has(pc) && pc !== this.#block.pc) return;
    const start = Math.max(...[...lines.keys()].filter((at) => at <= pc));
    // An exception's line is where it was made.
    if (op !== "athrow") this.emit(`line=${lines.get(start) ?? 0};`);
    const isLoopHead = this.scopes.some((scope) => scope.isLoop && scope.pc === pc);
    this.observe(`${isLoopHead ? "round" : "reach"}(${pc},${lines.get(start) ?? 0})`);
  }

  #translateHandlers(handlers) {
    const thrown = this.hasLines
      ? `caught(error,${this.constant(this.method)},line)`
      : "asThrowable(error)";
    this.stack.variables.add("s0");
    this.emit(`}catch(error){s0=${thrown};`);
    this.observe("catch(s0)");
    for (const { className, target } of handlers) {
      if (className && !this.canLoad(className)) continue;
      const test = className ? typeTest(this, "s0", this.load(className)) : "true";
      this.emit(`if(${test})${this.jump(target, ["a"])}`);
    }
    this.emit("throw s0;}");
  }

  #makeFunction() {
    const declared = [...new Set([...this.locals, ...this.stack.variables])];
    const variables = declared.filter((name) => !this.parameters.includes(name));
    let body = this.#lines.join("\n");
    if (this.hasLines) {
      const escaped = `escaping(error,${this.constant(this.method)},line)`;
      body = `try{${body}}catch(error){throw ${this.observer ? `frame.fail(${escaped})` : escaped};}`;
      variables.push("line=0");
    }
    if (this.longCells.length) {
      const { length } = this.longCells;
      const cells = this.isLeaf
        ? this.constant(new BigInt64Array(length))
        : `new BigInt64Array(${length})`;
      const passed = this.longCells.filter((name) => this.parameters.includes(name));
      variables.push(`cells=${cells}`);
      body = passed.map((name) => `${this.placeOf(name)}=${name};`).join("") + body;
    }
    if (this.polls) variables.push("spent=0");
    if (this.holds) variables.push("level=held.depth++");
    if (this.observer) {
      const [observer, method] = [this.constant(this.observer), this.constant(this.method)];
      variables.push(`frame=${observer}.enter(${method},()=>({${this.locals}}))`);
    }
    if (variables.length) body = `var ${variables};\n${body}`;
    const name = this.owner.isOwn ? "own_0" : `java_${libraryMethods.push(this.method) - 1}`;
    const head = `function${this.isResumable ? "*" : ""} ${name}(${this.parameters})`;
    const helpers = [...new Set(body.match(SUPPORT_NAMES))];
    // In brackets, the host compiles it at once and does not read it twice.
    const maker = new Function(
      ...helpers,
      ...this.#constants.values(),
      `"use strict";return(${head}{${body}})`,
    );
    const made = maker(...helpers.map((helper) => SUPPORT[helper]), ...this.#constants.keys());
    if (this.isResumable) made.prototype.hasHandlers = this.method.body.handlers.length > 0;
    return made;
  }
}

function parameterNames(method) {
  let slot = 0;
  return method.parameters.map((descriptor) => {
    const kind = kindOf(descriptor);
    const name = kind + slot;
    slot += isWide(kind) ? 2 : 1;
    return name;
  });
}
