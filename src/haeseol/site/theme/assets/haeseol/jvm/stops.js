/** The ways in which a run ends that the program cannot catch. */

/** `failure` is TLE, MLE or OLE, as the judge names them, CUT where steps end, or empty for `System.exit`. */
export class Stop {
  constructor(failure, status = 1) {
    Object.assign(this, { failure, status });
  }
}

/** The page, not the program, is why there is no verdict. The message is for the reader. */
export class Undecided extends Error {}

/** One that has not yet been given the line of the program that led to it. */
export class Unsupported extends Undecided {
  at(line) {
    return new Undecided(`${line}번째 줄: ${this.message}`, { cause: this.cause });
  }
}

export function unsupported(name, cause) {
  return new Unsupported(`브라우저의 Java에는 \`${name.replaceAll("/", ".")}\`이(가) 없습니다.`, {
    cause,
  });
}

export function isHostOverflow(error) {
  return (
    error instanceof Error && /call stack|too much recursion|stack overflow/i.test(error.message)
  );
}
