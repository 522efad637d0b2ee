/** Starting the library once, and running a program on it any number of times (JVMS §5.2). */
import { adoptHostArrays, newArray } from "./arrays.js";
import {
  callStatic,
  callVirtual,
  construct,
  Loader,
  library,
  ready,
  setImplementer,
} from "./classes.js";
import { ACC } from "./classfile.js";
import { offTheClock, outOfDeviceMemory, secondsLeft, startMeter, stopMeter } from "./meter.js";
import { nativeFor } from "./natives/index.js";
import { resetHashes } from "./natives/lang.js";
import { CallGraph } from "./recursion.js";
import { isHostOverflow, Stop, Undecided, unsupported } from "./stops.js";
import { streams } from "./streams.js";
import { intern } from "./strings.js";
import { threads } from "./threads.js";
import { translate } from "./translation.js";

const MAIN = "main([Ljava/lang/String;)V";
const NEW_PRINT_STREAM =
  "newPrintStream(Ljava/io/OutputStream;Ljava/lang/String;)Ljava/io/PrintStream;";
/** Enough for the library's frames of a trace. */
const HOST_FRAMES = 20;
const PROPERTIES = {
  "line.separator": "\n",
  "file.separator": "/",
  "path.separator": ":",
  "file.encoding": "UTF-8",
  "user.language": "en",
  "os.name": "Linux",
  ONLINE_JUDGE: "1",
  BOJ: "1",
};

function implement(method, isResumable) {
  const native = nativeFor(method);
  if (!native && !method.body) throw unsupported(`${method.owner.name}.${method.name}`);
  if (!native) return offTheClock(() => translate(method, isResumable));
  if (!isResumable) return native;
  return (...values) => ({ next: () => ({ done: true, value: native(...values) }) });
}

/** `classes` has the library's class files by name. */
export function boot(classes) {
  library.files = classes;
  setImplementer(implement);
  adoptHostArrays();
  ready("java/lang/String");
  callStatic("java/lang/System", "setJavaLangAccess()V");
  ready("java/lang/System").statics.lineSeparator = intern("\n");
}

/** What `System.initPhase1` does, as far as a run can have changed it. */
function resetSystem() {
  const { statics } = ready("java/lang/System");
  statics.props = construct("java/util/Properties", "()V");
  for (const pair of Object.entries(PROPERTIES)) {
    const key = "setProperty(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Object;";
    callVirtual(statics.props, key, ...pair.map((text) => intern(text)));
  }
  const descriptors = ready("java/io/FileDescriptor").statics;
  const open = (type, name) => construct(type, "(Ljava/io/FileDescriptor;)V", descriptors[name]);
  const input = open("java/io/FileInputStream", "in");
  statics.in = construct("java/io/BufferedInputStream", "(Ljava/io/InputStream;)V", input);
  for (const name of ["out", "err"]) {
    statics[name] = callStatic(
      "java/lang/System",
      NEW_PRINT_STREAM,
      open("java/io/FileOutputStream", name),
      null,
    );
  }
}

/** A program's classes. They keep their translations from run to run, and nothing else. */
export class Program extends Loader {
  /** `observer` is a recorder from stepping.js. */
  constructor(files, mainClass, observer = null) {
    super(files);
    this.mainClass = mainClass;
    this.observer = observer;
  }

  /**
   * `limits` has `seconds`, `megabytes` and `maxOutput`. Gives `output`, `error`, `seconds`
   * and an exit `status` with perhaps a `failure`. Throws Undecided.
   */
  run(input, limits) {
    this.graph ??= new CallGraph([...this.files.keys()].map((name) => this.load(name)));
    Error.stackTraceLimit = HOST_FRAMES;
    const ending = this.#attempt(input, limits, false) ?? this.#attempt(input, limits, true);
    if (!ending) throw new Undecided("브라우저의 호출 스택이 이 재귀를 버티지 못합니다.");
    return { ...ending, output: streams.output.text, error: streams.error.text };
  }

  /** Gives nothing if the host's stack overflows. */
  #attempt(input, { seconds, megabytes, maxOutput }, isDeep) {
    streams.open(input, maxOutput);
    threads.begin(isDeep);
    resetSystem();
    resetHashes();
    this.observer?.begin();
    startMeter(seconds, megabytes, () =>
      [...this.classes.values()].flatMap(({ statics }) => Object.values(statics)),
    );
    try {
      return { status: this.#runMain(), seconds: seconds - secondsLeft() };
    } catch (error) {
      if (error instanceof Stop) return { ...error, seconds: seconds - secondsLeft() };
      if (isHostOverflow(error)) return null;
      throw /allocation failed|out of memory|invalid array length/i.test(error.message ?? error)
        ? outOfDeviceMemory()
        : error;
    } finally {
      stopMeter();
      for (const type of this.classes.values()) type.reset();
    }
  }

  #runMain() {
    const main = this.files.has(this.mainClass) && this.load(this.mainClass).methods.get(MAIN);
    if (!main?.isStatic || !(main.flags & ACC.PUBLIC)) {
      const message = new TextEncoder().encode(
        `Error: Main method not found in class ${this.mainClass}, please define the main method as:\n` +
          "   public static void main(String[] args)\n",
      );
      streams.write(2, message, 0, message.length);
      return 1;
    }
    const isClean = threads.runToEnd(main, newArray(library.load("[Ljava/lang/String;"), 0));
    threads.runStarted();
    return isClean ? 0 : 1;
  }
}
