"""A small process that forks one child per run. It is a script, and imports no haeseol.

A fork skips Python's start-up, and a small parent keeps `ru_maxrss` the child's own.
Arguments: the scratch folder, then modules to import ahead. Messages are marshalled.
"""

import atexit
import builtins
import gc
import marshal
import os
import resource
import signal
import sys
from contextlib import suppress
from types import CodeType, ModuleType


def run_python(path: str, code: CodeType) -> int:
    """Do what `python path` does, from start-up to shutdown, and give the exit status."""
    streams = {"stdin": (0, "r"), "stdout": (1, "w"), "stderr": (2, "w")}
    for name, (number, mode) in streams.items():
        stream = open(  # noqa: SIM115
            number, mode, 1 if number == 2 else -1, "utf-8", "surrogateescape", "\n", False
        )
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))

    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            status = stop.code or 0
        else:
            print(stop.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1

    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # Shutdown flushes the standard streams, then the files that the program left open.
    flush_streams()
    names = vars(main)
    for name in [name for name in names if name != "__builtins__"]:
        names[name] = None
    gc.collect()
    flush_streams()
    return status & 0xFF


def flush_streams() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]


def become(folder: str, argv: list[str], code: CodeType | None, patience: int, size: int) -> int:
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
    if code:
        return run_python(argv[-1], code)
    with suppress(ValueError, OSError):
        # Judges let native code recurse as deep as its memory allows.
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (1 << 30 if hard < 0 else hard, hard))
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
    codes: dict[str, CodeType] = {}
    while True:
        argv, in_process, patience, size = marshal.load(requests)
        if in_process and argv[-1] not in codes:
            if len(codes) > 16:
                codes.clear()
            with open(argv[-1], "rb") as file:
                codes[argv[-1]] = compile(file.read(), argv[-1], "exec", dont_inherit=True)
        gc.freeze()
        if (pid := os.fork()) == 0:
            status = 127
            try:
                status = become(folder, argv, codes.get(argv[-1]), patience, size)
            finally:
                os._exit(status)
        os.write(replies, marshal.dumps(pid))
        _, status, usage = os.wait4(pid, 0)
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        ending = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak
        os.write(replies, marshal.dumps((*ending, has_children())))


def main() -> None:
    folder, *modules = sys.argv[1:]
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER: orphans come here
    for module in modules:
        __import__(module)
    with suppress(EOFError, BrokenPipeError):
        serve(folder)
    import shutil

    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
