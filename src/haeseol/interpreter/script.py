"""`python file.py`, imitated: the fork server, the browser, tracing and coverage all use this.

It is also a script, for an interpreter that has no haeseol (PyPy) or no fork (Windows):
`python script.py PROGRAM [DRIVER]`. So it imports only the standard library of Python 3.8.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType

# Recursion through C, as in lru_cache, needs the deep stack that judges give. Windows' most.
STACK_BYTES = 255 * 1024 * 1024
RECURSION_LIMIT = 1000  # Python's own
_MAX_RECURSION_LIMIT = 2**31 - 1


class HardExit(BaseException):
    """Stands for `os._exit` where that would end more than the program."""


def run_script(code: CodeType, driver: CodeType | None = None) -> BaseException | None:
    """Run a program on descriptors 0, 1 and 2 from start-up to shutdown. Gives what ended it.

    A driver runs in its place, and finds it under the name PROGRAM.
    """
    streams = [
        open(  # noqa: SIM115
            number,
            "w" if number else "r",
            1 if number == 2 else -1,
            "utf-8",
            "surrogateescape",
            "\n",
            False,
        )
        for number in range(3)
    ]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams):  # noqa: B905
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = ModuleType("__main__")
    names = vars(main)
    names.update(__file__=code.co_filename, __builtins__=builtins)
    names.update({"PROGRAM": code} if driver else {})
    sys.argv = [code.co_filename]
    earlier = _threads()

    raised = None
    restore_limit = _discount_own_frames()
    try:
        # Unlike `exec`, a plain call counts as exactly one level.
        FunctionType(driver or code, names)()
    except BaseException as error:
        raised = error
    if isinstance(raised, HardExit):
        for stream in streams:  # what was never flushed is lost
            with suppress(Exception):
                stream.buffer.raw.close()  # type: ignore[attr-defined]
    else:
        while waiting := _threads() - earlier:
            waiting.pop().join()  # type: ignore[attr-defined]
        atexit._run_exitfuncs()
    atexit._clear()
    restore_limit()

    def flush() -> None:
        for stream in sys.stdout, sys.stderr, *streams[1:]:
            with suppress(Exception):
                stream.flush()

    # Shutdown flushes the standard streams, then the files that the program left open.
    flush()
    for name in [name for name in names if name != "__builtins__"]:
        names[name] = None
    gc.collect()
    flush()
    return raised


def _discount_own_frames() -> Callable[[], None]:
    """Make recursion limits count from the caller's next call. Gives what undoes that."""
    get_limit, set_limit, tracer = sys.getrecursionlimit, sys.setrecursionlimit, sys.gettrace()
    outer_limit = get_limit()
    if sys.implementation.name != "cpython":  # PyPy's limit is a size of stack, and no count
        return lambda: None
    sys.settrace(None)  # a tracer that overflowed would be switched off
    set_limit(RECURSION_LIMIT)
    own = RECURSION_LIMIT - _levels_left() - 1  # this function's level will be the program's
    sys.settrace(tracer)

    def set_for_program(limit: int) -> None:
        set_limit(min(limit + own, _MAX_RECURSION_LIMIT) if limit > 0 else limit)

    def restore() -> None:
        sys.getrecursionlimit, sys.setrecursionlimit = get_limit, set_limit
        set_limit(outer_limit)

    set_for_program(RECURSION_LIMIT)
    vars(sys).update(setrecursionlimit=set_for_program, getrecursionlimit=lambda: get_limit() - own)
    return restore


def _levels_left() -> int:
    try:
        return _levels_left() + 1
    except RecursionError:
        return 1


def _threads() -> set[object]:
    threading = sys.modules.get("threading")
    if not threading:
        return set()
    running = {thread for thread in threading.enumerate() if not thread.daemon}
    return running - {threading.main_thread(), threading.current_thread()}


def explain(raised: BaseException | None, file: str) -> tuple[int, str]:
    """The exit status, and the error as Python prints it but with the program's frames alone."""
    if raised is None:
        return 0, ""
    if isinstance(raised, (SystemExit, HardExit)):
        status = raised.args[0] if raised.args else None
        return ((status or 0) & 0xFF, "") if isinstance(status or 0, int) else (1, str(status))
    import traceback

    # Runaway recursion leaves a million steps, and a list of them would count as the program's memory.
    steps = traceback.walk_tb(raised.__traceback__)
    own = deque((step for step in steps if step[0].f_code.co_filename == file), maxlen=6)
    lines = traceback.StackSummary.extract(iter(own)).format()
    lines += traceback.format_exception_only(type(raised), raised)
    return 1, "".join(["Traceback (most recent call last):\n", *lines]).rstrip()


def run_to_status(code: CodeType, driver: CodeType | None) -> int:
    """For a process that ends with the program."""
    sys.path.insert(0, os.path.dirname(code.co_filename))
    status, error = explain(run_script(code, driver), code.co_filename)
    if error:
        with suppress(OSError):
            os.write(2, f"\n{error}\n".encode(errors="replace"))
    return status


def on_deep_stack(work: Callable[[], int]) -> int:
    import threading

    statuses = []
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=lambda: statuses.append(work()))
    thread.start()
    thread.join()
    return statuses[0] if statuses else 1


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


if __name__ == "__main__":
    del sys.path[:1]  # this folder, whose modules are not the program's to import
    _code, _driver, *_ = [*map(load, sys.argv[1:]), None]
    _self = sys.modules["__main__"]  # kept alive while the program takes its name
    os._exit(on_deep_stack(lambda: run_to_status(_code, _driver)))
