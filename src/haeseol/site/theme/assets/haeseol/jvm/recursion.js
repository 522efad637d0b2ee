/**
 * Recursion deeper than the host's stack, which holds some thousands of calls. A run that overflows
 * it starts again with the methods that may recurse as generators, which yield each call to `drive`.
 * A call that is not yielded is still right, and only uses the host's stack.
 */

import { construct } from "./classes.js";
import { ACC } from "./classfile.js";

/** Beyond this is a StackOverflowError. More would not fit a phone. */
const MAX_DEPTH = 2_000_000;
/** An exception is thrown through this many calls for its trace, and then only to handlers. */
const TRACED_CALLS = 64;
const FUNCTIONAL = /java\/util\/function\/|java\/lang\/Runnable/;
const ALLOCATING = new Set(["new", "newarray", "multianewarray", "invokedynamic"]);

export function drive(first) {
  const callers = [];
  let [call, value, isThrown, unwound] = [first, undefined, false, 0];
  while (call) {
    try {
      const step = isThrown ? call.throw(value) : call.next(value);
      isThrown = false;
      unwound = 0;
      if (step.done) {
        value = step.value;
        call = callers.pop();
      } else if (callers.length < MAX_DEPTH) {
        callers.push(call);
        call = step.value;
      } else {
        [value, isThrown] = [construct("java/lang/StackOverflowError", "()V"), true];
      }
    } catch (error) {
      if (!error.$class && !(error instanceof TypeError)) throw error;
      [value, isThrown] = [error, true];
      do call = callers.pop();
      while (call && ++unwound > TRACED_CALLS && !call.hasHandlers);
    }
  }
  if (isThrown) throw value;
  return value;
}

/** Whether a call of the library's may lead to a lambda. */
export function takesFunction({ owner, descriptor }) {
  return FUNCTIONAL.test(owner + descriptor.split(")")[0]);
}

/** Which of a program's methods may call which, judged by names alone. */
export class CallGraph {
  #methods;
  #handled; // the methods behind lambdas and method references
  #reached = new Map();
  #callees = new Map();

  constructor(classes) {
    this.#methods = classes.flatMap((type) => [...type.methods.values()]);
    const sites = this.#methods.flatMap((method) =>
      instructionsOf(method).filter(({ site }) => site),
    );
    const handles = sites.flatMap(({ site }) => site.values.filter(({ behaviour }) => behaviour));
    this.#handled = handles.flatMap((handle) => this.#named(handle));
  }

  /** Whether a call of `member` may lead to recursion. */
  mayRecurse(member) {
    return this.#targets(member).some((target) =>
      [target, ...this.#reachedFrom(target)].some((method) => this.isRecursive(method)),
    );
  }

  isRecursive(method) {
    return this.#reachedFrom(method).has(method);
  }

  allocates(method) {
    return [method, ...this.#reachedFrom(method)]
      .flatMap(instructionsOf)
      .some(
        ({ op, member }) => ALLOCATING.has(op) || /^(clone|copyOf|substring)/.test(member?.name),
      );
  }

  #named({ owner, name, descriptor }) {
    if (owner.includes("/")) return [];
    const found = this.#methods.filter(({ key }) => key === name + descriptor);
    return name === "<init>" ? found.filter((method) => method.owner.name === owner) : found;
  }

  #targets(member) {
    if (member.owner.includes("/")) {
      return takesFunction(member)
        ? [...this.#handled, ...this.#named({ ...member, owner: "" })]
        : [];
    }
    const named = this.#named(member);
    return named.some(({ flags }) => flags & ACC.ABSTRACT) ? [...named, ...this.#handled] : named;
  }

  #calleesOf(method) {
    if (!this.#callees.has(method)) {
      const calls = instructionsOf(method).filter(({ op }) => op === "invoke");
      this.#callees.set(
        method,
        calls.flatMap(({ member }) => this.#targets(member)),
      );
    }
    return this.#callees.get(method);
  }

  #reachedFrom(method) {
    if (!this.#reached.has(method)) {
      const reached = new Set(this.#calleesOf(method));
      for (const caller of reached)
        for (const callee of this.#calleesOf(caller)) reached.add(callee);
      this.#reached.set(method, reached);
    }
    return this.#reached.get(method);
  }
}

const instructionsOf = (method) => method.body?.instructions ?? [];
