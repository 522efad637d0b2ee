"""One run of a program inside Pyodide, leaving the interpreter as it found it."""

import ast
import atexit
import builtins
import gc
import linecache
import os
import random
import shutil
import sys
import time
import traceback
from collections import deque
from contextlib import suppress
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any, Protocol

from haeseol.judge.browser_shims import HardExit, flatten_recursion
from haeseol.judge.verdict import Run

FILE = "main.py"
_WORK, _STDIN = "/tmp/work", "/tmp/stdin"


class Host(Protocol):
    """worker.js: it holds what is written to stdout and stderr, and caps the memory."""

    def post(self, message: str) -> None: ...
    def begin(self, max_output: int, megabytes: float) -> None: ...
    def end(self) -> str: ...  # OLE or MLE if it stopped the run, DEVICE if the device did
    def written(self, descriptor: int) -> str: ...


class BrowserLimit(Exception):
    """The browser, not the program, is why there is no verdict."""


_pristine: dict[str, tuple[ModuleType, dict[str, Any]]] = {}


@lru_cache(maxsize=16)
def _compile(source: str) -> CodeType:
    tree = ast.parse(source, FILE)
    # What a program imports is loaded once, so that it can be put back rather than loaded again.
    for node in ast.walk(tree):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else modules:
            with suppress(Exception):
                __import__(name)
    return compile(flatten_recursion(tree), FILE, "exec", dont_inherit=True)


def run(host: Host, source: str, text: str, max_output: int, megabytes: float) -> Run:
    linecache.cache[FILE] = len(source), None, source.splitlines(keepends=True), FILE
    try:
        code = _compile(source)
    except (SyntaxError, ValueError, RecursionError) as error:
        message = "".join(traceback.format_exception_only(error)).rstrip()
        return Run("CE", error=message, line=getattr(error, "lineno", None))

    for name, module in sys.modules.items():
        if name not in _pristine and isinstance(module, ModuleType):
            _pristine[name] = module, dict(vars(module))
    settings = list(sys.path), dict(os.environ), sys.get_int_max_str_digits()
    main = _set_up(text)
    descriptors = [os.dup(number) for number in (1, 2)]  # only now: the last run may have freed 0
    host.begin(max_output, megabytes)
    start = time.perf_counter()
    raised = _execute(code, main)
    seconds = time.perf_counter() - start
    stopped = host.end()
    _restore(descriptors, *settings)

    failure, message, line = _describe(raised)
    if stopped == "DEVICE" and failure:
        raise BrowserLimit("이 기기의 메모리가 모자랍니다.")
    if stopped == "OLE" or (stopped == "MLE" and failure):
        failure = stopped
    errors = "\n".join(filter(None, [host.written(2).rstrip(), message]))
    return Run(failure, host.written(1), errors, line, seconds)


def _set_up(text: str) -> ModuleType:
    shutil.rmtree(_WORK, ignore_errors=True)
    os.makedirs(_WORK, exist_ok=True)
    os.chdir(_WORK)
    # A real file, so that open(0), os.read and os.fstat work.
    with open(_STDIN, "wb") as file:
        file.write(text.encode(errors="replace"))
    if descriptor := os.open(_STDIN, os.O_RDONLY):
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=FILE, __builtins__=builtins)
    sys.argv = [FILE]
    sys.setrecursionlimit(1000 + len(traceback.extract_stack()))
    gc.freeze()  # so that collecting after the run looks at the program's objects alone
    return main


def _execute(code: CodeType, main: ModuleType) -> BaseException | None:
    raised, names, streams = None, vars(main), (sys.stdout, sys.stderr)
    try:
        exec(code, names)
    except BaseException as error:
        raised = error
    if isinstance(raised, HardExit):
        for stream in streams:  # what was never flushed is lost
            with suppress(Exception):
                stream.buffer.raw.close()  # type: ignore[union-attr]
    else:
        atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, *streams):
        with suppress(Exception):
            stream.flush()
    names.clear()
    gc.collect()  # flushes the files that the program left open
    return raised


def _restore(descriptors: list[int], path: list[str], environ: dict[str, str], digits: int) -> None:
    for module, names in _pristine.values():
        if (current := module.__dict__) != names:
            for name in current.keys() - names.keys():
                del current[name]
            current.update(names)
    for name in sys.modules.keys() - _pristine.keys():
        if isinstance(sys.modules[name], ModuleType):
            del sys.modules[name]
    sys.modules.update({name: module for name, (module, _) in _pristine.items()})
    for number, saved in enumerate(descriptors, 1):
        os.dup2(saved, number)
        os.close(saved)
    sys.path[:] = path
    os.environ.clear()
    os.environ.update(environ)
    os.chdir("/")
    sys.set_int_max_str_digits(digits)
    sys.setrecursionlimit(1000)
    random.seed()
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    gc.unfreeze()
    gc.enable()


def _describe(error: BaseException | None) -> tuple[str, str, int | None]:
    """The failure, its message and its line."""
    if error is None:
        return "", "", None
    if isinstance(error, SystemExit | HardExit):
        status = error.args[0] if error.args else 0
        return (
            ("RE", f"프로그램이 exit({status!r})로 끝났습니다.", None) if status else ("", "", None)
        )
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        raise BrowserLimit(f"브라우저의 Python에는 {error.name} 모듈이 없습니다.")
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        raise BrowserLimit("브라우저의 호출 스택이 이 재귀를 버티지 못합니다.")
    steps = traceback.walk_tb(error.__traceback__)
    own = deque(((frame, line) for frame, line in steps if frame.f_code.co_filename == FILE), 6)
    lines = traceback.StackSummary.extract(iter(own)).format()
    lines += traceback.format_exception_only(error)
    # A size that overflows 32 bits is more memory than any limit allows.
    oversized = isinstance(error, OverflowError) and "index-sized" in str(error)
    failure = "MLE" if oversized or isinstance(error, MemoryError) else "RE"
    return failure, "".join(lines).rstrip(), own[-1][1] if own else None
