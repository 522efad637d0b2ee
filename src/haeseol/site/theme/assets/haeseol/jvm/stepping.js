/**
 * Following a program line by line, for the `Moment`s of runners/stepping/moments.py. It runs twice:
 * once to count its steps, and once to describe only those that are kept.
 */

import { library } from "./classes.js";
import { ACC } from "./classfile.js";
import { kindOf, parseMethod } from "./descriptors.js";
import { Program } from "./machine.js";
import { Stop } from "./stops.js";
import { streams } from "./streams.js";
import { textOf } from "./strings.js";
import { describe, shownFields, spell, Window } from "./values.js";

const ARGUMENT_LETTERS = 16;
const MAX_NOTE_LETTERS = 200;
/** Calls that every host's stack has room for. The steps end at a deeper one. */
const MAX_DEPTH = 1500;
const NO_DATA = /^java\/io\/|^java\/util\/(Scanner|StringTokenizer|.*Itr|.*Iterator)$|\$\$Lambda/;
/** `aload_0`, `invokespecial` and `return`. */
const EMPTY_CONSTRUCTOR = 3;

/** `options` has the limits of a run, and `plan` as `follow` in runners/pyodide/jvm.py makes it. */
export function follow(classes, mainClass, input, { plan, ...limits }) {
  const recorder = new Recorder(plan);
  const program = new Program(classes, mainClass, recorder);
  program.run(input, limits);
  const { count, wrong, raised } = recorder;
  recorder.keepsFrom = count - plan.lastSteps;
  const ending = program.run(input, limits);
  return {
    ...ending,
    moments: recorder.moments,
    wrong,
    raised,
    isCut: ending.failure === "CUT" || ending.failure === "TLE",
  };
}

class Recorder {
  keepsFrom = null; // the number of the first of the last steps, once they have been counted

  constructor(plan) {
    this.plan = plan;
  }

  /** As each run begins. */
  begin() {
    Object.assign(this, {
      moments: [],
      count: 0,
      calls: 0,
      wrong: null,
      raised: null,
      thrown: null,
    });
    Object.assign(this, { top: null, reader: null, windows: new WeakMap(), isDescribing: false });
  }

  follows(method) {
    const { file } = method.owner;
    const { instructions, lines } = method.body;
    if (file.attributeValue(file, "SourceFile") !== this.plan.file) return false;
    if (method.name === "<init>" && instructions.length === EMPTY_CONSTRUCTOR) return false;
    const isMadeUp = method.flags & ACC.SYNTHETIC || method.owner.flags & ACC.SYNTHETIC;
    return (!isMadeUp || method.name.startsWith("lambda$")) && lines.get(0) <= this.plan.lines;
  }

  /** `locals` gives the method's variables as translation.js names them. */
  enter(method, locals) {
    this.top = new Frame(this, method, locals, this.top);
    if (this.top.depth > MAX_DEPTH) throw new Stop("CUT");
    return this.top;
  }

  windowsOf(collection) {
    if (!this.windows.has(collection))
      this.windows.set(collection, { rows: new Window(), columns: new Window() });
    return this.windows.get(collection);
  }

  step(frame, note = () => "") {
    if (this.isDescribing) return;
    const { firstSteps, stepsAfter, maxSteps, rightBytes, soughtLine } = this.plan;
    if (rightBytes !== null && streams.output.size > rightBytes)
      this.wrong ??= Math.max(this.count - 1, 0);
    if (this.keepsFrom !== null && (this.count < firstSteps || this.count >= this.keepsFrom)) {
      this.isDescribing = true;
      this.moments.push(this.#moment(frame, note()));
      this.isDescribing = false;
    }
    this.count++;
    const isPast =
      this.wrong !== null && this.count > Math.max(this.wrong + stepsAfter, firstSteps);
    if (isPast || this.count >= maxSteps || frame.line === soughtLine) throw new Stop("CUT");
  }

  #moment(frame, note) {
    const variables = frame.variables().slice(0, this.plan.maxVariables);
    const described = variables.map(({ name, value, descriptor }) => [
      name,
      describe(value, descriptor, (collection) => this.windowsOf(collection)),
    ]);
    const stack = [];
    for (let open = frame; open && stack.length <= this.plan.maxCalls; open = open.caller) {
      stack.unshift(stack.length < this.plan.maxCalls ? open.text : "…");
    }
    const { line, number: call } = frame;
    const [read, written] = [streams.position - unreadBytes(this.reader), streams.output.size];
    return { number: this.count, line, note, call, stack, variables: described, read, written };
  }
}

/** One call. Translated code tells it what happens. */
class Frame {
  line = 0;
  #pc = 0;
  #hasLooped = false; // since its last step
  #lastUsed = []; // a collection, and the index at which it was

  constructor(recorder, method, locals, caller) {
    Object.assign(this, { recorder, method, locals, caller, number: recorder.calls++ });
    this.depth = (caller?.depth ?? 0) + 1;
    this.isMain = method.name === "main" && !caller;
    if (recorder.keepsFrom === null || recorder.isDescribing) return;
    const passed = this.#own().filter(({ name }) => name !== "this");
    const texts = passed.map(({ value, descriptor }) =>
      spell(value, descriptor, ARGUMENT_LETTERS, 1),
    );
    this.text = `${this.name}(${texts.join(", ")})`;
  }

  get name() {
    const { name, owner } = this.method;
    if (name === "<init>") return `new ${owner.file.simpleName}`;
    if (name === "<clinit>") return "static";
    return name.startsWith("lambda$") ? "람다" : name;
  }

  reach(pc, line) {
    this.#pc = pc;
    if (line === this.line) return;
    [this.line, this.#hasLooped] = [line, false];
    this.recorder.thrown = null;
    this.recorder.step(this);
  }

  /** At the head of a loop, so that one on a single line has a step for each round. */
  round(pc, line) {
    if (this.#hasLooped) this.line = 0;
    this.reach(pc, line);
    this.#hasLooped = true;
  }

  use(collection, index) {
    const [outer, row] = this.#lastUsed;
    this.recorder.windowsOf(collection).rows.use(index);
    if (outer?.[row] === collection) this.recorder.windowsOf(outer).columns.use(index);
    if (collection[index]?.$class || !outer) this.#lastUsed = [collection, index];
  }

  call(receiver, first) {
    if (receiver?.["is java/util/List"] && first >= 0 && typeof first === "number")
      this.use(receiver, first);
    if (receiver?.["is java/io/BufferedReader"] || receiver?.["is java/util/Scanner"])
      this.recorder.reader = receiver;
  }

  leave(pc, value) {
    this.#pc = pc;
    if (this.method.name !== "<clinit>") this.recorder.step(this, () => this.#ending(value));
    this.recorder.top = this.caller;
  }

  catch(thrown) {
    const { recorder } = this;
    recorder.top = this;
    if (recorder.thrown === thrown) return;
    [recorder.thrown, recorder.raised] = [thrown, recorder.count];
    const message = thrown.detailMessage ? `: ${textOf(thrown.detailMessage)}` : "";
    recorder.step(this, () => (thrown.$class.file.simpleName + message).slice(0, MAX_NOTE_LETTERS));
  }

  fail(thrown) {
    this.catch(thrown);
    this.recorder.top = this.caller;
    return thrown;
  }

  /** Each `{ name, value, descriptor }`: its own, its object's fields, and static fields. */
  variables() {
    const own = this.#own();
    const self = own.find(({ name }) => name === "this")?.value;
    const fieldsOf = (holder, fields, prefix) =>
      shownFields(fields).map(({ name, key, descriptor }) => ({
        name: prefix(name) + name,
        value: holder[key],
        descriptor,
      }));
    const isHidden = (name) => own.some((variable) => variable.name === name);
    const fields = self
      ? fieldsOf(self, self.$class.instanceFields, (name) => (isHidden(name) ? "this." : ""))
      : [];
    const { owner } = this.method;
    const statics = [...owner.loader.classes.values()].flatMap((type) => {
      if (
        !type.isReady ||
        type.file.attributeValue?.(type.file, "SourceFile") !== this.recorder.plan.file
      )
        return [];
      const isInScope = `${owner.name}$`.startsWith(`${type.name}$`);
      const assigned = type.staticFields.filter(({ attributes }) => !attributes.ConstantValue);
      return fieldsOf(type.statics, assigned, (name) =>
        isInScope && !isHidden(name) ? "" : `${type.file.simpleName}.`,
      );
    });
    const all = [...own.filter(({ name }) => name !== "this"), ...fields, ...statics];
    return all.filter(
      ({ value, descriptor }) => !NO_DATA.test(value?.$class?.name ?? descriptor.slice(1, -1)),
    );
  }

  #own() {
    const values = this.locals();
    return this.method.body.variables
      .filter(
        ({ start, length, slot }) =>
          start <= this.#pc && this.#pc < start + length && !(this.isMain && slot === 0),
      )
      .sort((a, b) => a.slot - b.slot)
      .map(({ name, descriptor, slot }) => ({
        name,
        descriptor,
        value: values[kindOf(descriptor) + slot],
      }));
  }

  #ending(value) {
    const { result } = parseMethod(this.method.descriptor);
    if (this.isMain) return "프로그램이 끝났습니다.";
    return result === "V"
      ? `${this.name} 함수가 끝났습니다.`
      : `${this.name} 함수가 돌려준 값: ${spell(value, result)}`;
  }
}

/** What the library has taken from standard input, and the program has not yet been given. */
function unreadBytes(reader) {
  const { count = 0, pos = 0 } = library.load("java/lang/System").statics.in;
  if (!reader) return count - pos;
  const letters = reader.buf
    ? reader.buf.hb.subarray(reader.position, reader.buf.limit)
    : (reader.cb?.subarray(reader.nextChar, reader.nChars) ?? []);
  const { limit = 0, position = 0 } = (reader.source ?? reader.in)?.sd?.bb ?? {};
  return (
    count -
    pos +
    limit -
    position +
    new TextEncoder().encode(String.fromCharCode(...letters)).length
  );
}
