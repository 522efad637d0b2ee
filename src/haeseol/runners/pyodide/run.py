"""One run of a program inside Pyodide, leaving the interpreter as it found it."""

import ast
import gc
import linecache
import operator
import os
import random
import shutil
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any, Protocol

from haeseol.content.interfaces import Interface
from haeseol.content.spec import Limits
from haeseol.interpreter.script import HardExit, explain, run_script
from haeseol.judge.verdict import Run
from haeseol.languages import HOST
from haeseol.languages.language import BrowserLimit
from haeseol.runners.pyodide.shims import flatten_recursion

FILE = "main.py"
_WORK, _STDIN = "/tmp/work", "/tmp/stdin"


class Host(Protocol):
    """worker.js: it holds what is written to stdout and stderr, and caps time and memory."""

    def post(self, message: str) -> None: ...
    def begin(self, max_output: int, seconds: float, megabytes: float) -> None: ...
    def end(self) -> str: ...  # TLE, OLE or MLE if it stopped the run, DEVICE if the device did
    def written(self, descriptor: int) -> str: ...
    def size(self) -> int: ...  # of what has been written to stdout
    def execute(self, text: str) -> str: ...  # the program that is not Python; gives its ending
    def has_java(self) -> bool: ...
    def java(self, action: str, source: str, text: str, options: str) -> str: ...  # see jvm.py
    def swap(self, source: str) -> bool: ...  # has `execute` run another, if its engine can at once


_modules: dict[str, ModuleType] = {}  # `sys.modules` before the run
_pristine: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}  # each one's names, and a copy


@lru_cache(maxsize=16)
def _compile(source: str, name: str = FILE) -> CodeType:
    tree = ast.parse(source, name)
    # What a program imports is loaded once, so that it can be put back rather than loaded again.
    for node in ast.walk(tree):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else modules:
            with suppress(Exception):
                __import__(module)
    return compile(flatten_recursion(tree), name, "exec", dont_inherit=True)


@contextmanager
def isolated(host: Host, text: str, limits: Limits, max_output: int) -> Iterator[list[str]]:
    """Whatever runs within is undone. The list then holds why the host stopped it, if it did."""
    if sys.modules != _modules:
        _note_modules()
    settings = list(sys.path), dict(os.environ), sys.get_int_max_str_digits()
    _set_up(text)
    descriptors = [os.dup(number) for number in (1, 2)]  # only now: the last run may have freed 0
    stopped: list[str] = []
    host.begin(max_output, limits.seconds, limits.megabytes)
    try:
        yield stopped
    finally:
        stopped.append(host.end())
        sys.settrace(None)
        _restore(descriptors, *settings)


def run(
    host: Host,
    source: str,
    interface: Interface,
    text: str,
    limits: Limits,
    max_output: int,
    trace: Any = None,
) -> Run:
    linecache.cache[FILE] = len(source), None, source.splitlines(keepends=True), FILE
    try:
        code = _compile(source)
        driver = _compile(call, "<driver>") if (call := interface.driver(HOST, source)) else None
    except (SyntaxError, ValueError, RecursionError) as error:
        message = "".join(traceback.format_exception_only(error)).rstrip()
        return Run("CE", error=message, line=getattr(error, "lineno", None))

    with isolated(host, text, limits, max_output) as ending:
        start = time.perf_counter()
        sys.settrace(trace)
        try:
            # Through C, which enters Python's main loop anew. The browser optimizes that loop while
            # the first verdict is under way, but a call that is already in it stays half as fast.
            raised = operator.call(run_script, code, driver)
        except KeyboardInterrupt as late:  # the time ran out as it was shutting down
            raised = late
        seconds = time.perf_counter() - start
    [stopped] = ending

    failure, message, line = _describe(raised)
    if stopped == "DEVICE" and failure:
        raise BrowserLimit("이 기기의 메모리가 모자랍니다.")
    if stopped in ("OLE", "TLE") or (stopped == "MLE" and failure):
        failure = stopped
    message = "" if isinstance(raised, KeyboardInterrupt) else message
    errors = "\n".join(filter(None, [host.written(2).rstrip(), message]))
    output, printed = interface.split(host.written(1))
    return Run(failure, output, errors, line, seconds, printed=printed)


def _note_modules() -> None:
    _modules.update(sys.modules)
    for name, module in _modules.items():
        if name not in _pristine and isinstance(module, ModuleType):
            _pristine[name] = vars(module), dict(vars(module))


def _set_up(text: str) -> None:
    shutil.rmtree(_WORK, ignore_errors=True)
    os.makedirs(_WORK, exist_ok=True)
    os.chdir(_WORK)
    # A real file, so that open(0), os.read and os.fstat work.
    with open(_STDIN, "wb") as file:
        file.write(text.encode(errors="replace"))
    if descriptor := os.open(_STDIN, os.O_RDONLY):
        os.dup2(descriptor, 0)
        os.close(descriptor)
    gc.freeze()  # so that collecting after the run looks at the program's objects alone


def _restore(descriptors: list[int], path: list[str], environ: dict[str, str], digits: int) -> None:
    for current, names in _pristine.values():
        if current != names:
            for name in current.keys() - names.keys():
                del current[name]
            current.update(names)
    for name in sys.modules.keys() - _modules.keys():
        if isinstance(sys.modules[name], ModuleType):
            del sys.modules[name]
    sys.modules.update(_modules)
    for number, saved in enumerate(descriptors, 1):
        os.dup2(saved, number)
        os.close(saved)
    sys.path[:] = path
    if os.environ != environ:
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
    status, message = explain(error, FILE)
    if not status or error is None:
        return "", "", None
    if isinstance(error, SystemExit | HardExit):
        return "RE", message or f"프로그램의 종료 코드가 {status}입니다.", None
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        raise BrowserLimit(f"브라우저의 Python에는 {error.name} 모듈이 없습니다.")
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        raise BrowserLimit("브라우저의 호출 스택이 이 재귀를 버티지 못합니다.")
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE]
    # A size that overflows 32 bits is more memory than any limit allows.
    oversized = isinstance(error, OverflowError) and "index-sized" in str(error)
    failure = "MLE" if oversized or isinstance(error, MemoryError) else "RE"
    return failure, message, lines[-1] if lines else None
