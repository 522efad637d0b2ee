/** The system, the runtime and threads. */
import { copyArray } from "../arrays.js";
import { allocate, callVirtual, library } from "../classes.js";
import { Stop } from "../stops.js";
import { javaString } from "../strings.js";
import { threads } from "../threads.js";
import { raise } from "../throwables.js";
import { identityHash } from "./lang.js";

const nothing = () => {};
const setter = (name) => (stream) => {
  library.load("java/lang/System").statics[name] = stream;
};

/** The constructor that all others call. */
const THREAD_CONSTRUCTOR =
  "<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;ILjava/lang/Runnable;JLjava/security/AccessControlContext;)V";

export const SYSTEM = {
  "java/lang/System": {
    arraycopy: copyArray,
    identityHashCode: (object) => (object ? identityHash(object) : 0),
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    setIn0: setter("in"),
    setOut0: setter("out"),
    setErr0: setter("err"),
  },
  "java/lang/Runtime": {
    exit(_, status) {
      throw new Stop("", status & 255);
    },
    availableProcessors: () => 1,
    gc: nothing,
  },
  "java/lang/Thread": {
    "<clinit>": nothing,
    [THREAD_CONSTRUCTOR](thread, _group, name, _characteristics, task) {
      thread.name = name ?? javaString(`Thread-${threads.unnamed++}`);
      thread.holder = allocate("java/lang/Thread$FieldHolder");
      thread.holder.task = task;
    },
    currentThread: () => threads.current,
    currentCarrierThread: () => threads.current,
    "start()V"(thread) {
      if (thread.holder.threadStatus++) raise("java/lang/IllegalThreadStateException");
      threads.started.push(thread);
    },
    "join()V": () => threads.runStarted(),
    setPriority: nothing,
    scopedValueBindings: () => null,
    ensureMaterializedForStackWalk: nothing,
  },
  "java/security/AccessController": {
    doPrivileged: (action) => callVirtual(action, "run()Ljava/lang/Object;"),
  },
  "jdk/internal/access/SharedSecrets": {
    ensureClassInitialized: (mirror) => void mirror.$described.initialize(),
  },
  "jdk/internal/misc/VM": { initialize: nothing, getSavedProperty: () => null },
  "jdk/internal/misc/CDS": {
    "<clinit>": nothing,
    initializeFromArchive: nothing,
    getRandomSeedForDumping: () => 0n,
  },
  "jdk/internal/util/StaticProperty": {
    "<clinit>": nothing,
    javaLocaleUseOldISOCodes: () => javaString(""),
  },
  // Without these, the streams use monitors, which cost nothing here.
  "jdk/internal/misc/InternalLock": {
    "<clinit>": nothing,
    newLockOrNull: () => null,
    newLockOr: (object) => object,
  },
};
