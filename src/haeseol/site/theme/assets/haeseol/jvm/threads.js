/**
 * Threads, one after another: one that is started runs whole when another waits for it or ends.
 * That serves the one use that solutions have for them, a larger stack.
 */
import { allocate, callVirtual, ready } from "./classes.js";
import { drive } from "./recursion.js";
import { streams } from "./streams.js";
import { javaString, textOf } from "./strings.js";
import { asThrowable } from "./throwables.js";

export const threads = {
  /** Under `isDeep`, methods are called as recursion.js has it. */
  begin(isDeep) {
    const main = allocate("java/lang/Thread");
    main.name = javaString("main");
    Object.assign(this, { isDeep, current: main, started: [], unnamed: 0 });
  },

  /** Gives whether it ended without an exception. */
  runToEnd(method, ...values) {
    try {
      method.owner.initialize();
      if (this.isDeep) drive(method.resumable(...values));
      else method.code(...values);
      return true;
    } catch (error) {
      report(this.current, asThrowable(error));
      return false;
    }
  },

  runStarted() {
    const waiting = this.current;
    while (this.started.length) {
      this.current = this.started.shift();
      this.runToEnd(this.current.$class.virtuals.get("run()V"), this.current);
    }
    this.current = waiting;
  },
};

function report(thread, thrown) {
  const head = new TextEncoder().encode(`Exception in thread "${textOf(thread.name)}" `);
  streams.write(2, head, 0, head.length);
  callVirtual(
    thrown,
    "printStackTrace(Ljava/io/PrintStream;)V",
    ready("java/lang/System").statics.err,
  );
}
