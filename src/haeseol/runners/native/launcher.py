"""A small process that forks one child per run. It imports next to nothing of haeseol.

A fork skips Python's start-up, and a small parent keeps `ru_maxrss` the child's own.
Arguments: the scratch folder, then modules to import ahead. Messages are marshalled.
Where there is no fork, `--once` runs one Python program.
"""

import gc
import marshal
import os
import signal
import sys
from contextlib import suppress
from types import CodeType

from haeseol.base import script


def run_python(folder: str, codes: list[CodeType], root: str | None, deep: bool) -> int:
    """With a site's `root`, what the program read is left in the file `reads`."""

    def work() -> int:
        return script.run_to_status(codes[0], codes[1] if codes[1:] else None)

    if root is not None:
        from haeseol.base import reads

        reads.observe_process(reads.Observer(root, journal=f"{folder}/reads"))
    return script.on_deep_stack(work) if deep else work()


def become(
    folder: str, argv: list[str], codes: list[CodeType], root: str | None, patience: int, size: int
) -> int:
    import resource

    os.setsid()
    os.chdir(f"{folder}/work")
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if number else os.O_RDONLY
        os.dup2(os.open(f"{folder}/{name}", flags, 0o600), number)
    os.closerange(3, 16)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    signal.alarm(patience)  # in case the runner, which watches the clock, is killed
    if codes:
        return run_python(folder, codes, root, deep=sys.platform != "linux")
    os.execvp(argv[0], argv)


def has_children() -> bool:
    """Reap the orphans that have ended, and say whether any still runs."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def serve(folder: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    loaded: dict[str, CodeType] = {}
    while True:
        argv, scripts, root, patience, size = marshal.load(requests)
        if len(loaded) > 16:
            loaded.clear()
        loaded.update({path: script.load(path) for path in scripts if path not in loaded})
        if root is not None:
            import haeseol.base.reads  # noqa: F401  (once here, and not in every child)
        gc.freeze()
        if (pid := os.fork()) == 0:
            status = 127
            try:
                status = become(
                    folder, argv, [loaded[path] for path in scripts], root, patience, size
                )
            finally:
                os._exit(status)
        os.write(replies, marshal.dumps(pid))
        _, status, usage = os.wait4(pid, 0)
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        ending = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak
        os.write(replies, marshal.dumps((*ending, has_children())))


def deepen_stack() -> None:
    """Judges let a program recurse as deep as its memory allows. The limit counts from an exec."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = 1 << 30 if hard < 0 else min(hard, 1 << 30)
    if soft != wanted:
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
        os.execv(sys.executable, sys.orig_argv)


def main() -> None:
    if sys.argv[1] == "--once":
        folder, root, *scripts = sys.argv[2:]
        _self = sys.modules["__main__"]  # kept alive while the program takes its name
        os._exit(run_python(folder, [*map(script.load, scripts)], root or None, deep=True))
    folder, *modules = sys.argv[1:]
    __import__("resource")
    if sys.platform == "linux":
        import ctypes

        deepen_stack()
        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER: orphans come here
    for module in modules:
        __import__(module)
    with suppress(EOFError, BrokenPipeError):
        serve(folder)
    import shutil

    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
