"""A problem's inputs.py and checker.py as modules. Whatever goes wrong in them is its fault."""

import builtins
import io
import operator
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NoReturn, Protocol, TypeVar

from haeseol.base.faults import Misuse, Refusal
from haeseol.base.guard import guarded

T = TypeVar("T")

SECONDS = 20  # for one call


@dataclass(frozen=True)
class Entry:
    """A function that an author may define."""

    file: str
    name: str


class BadResult(Exception):
    """An author's function gave something that the guide does not describe."""


class Host(Protocol):
    """Where the modules live: the browser's worker, or a confined process beside the judge."""

    def line_of(self, entry: Entry) -> int | None:
        """Where the function starts, if the file defines it."""

    def call(self, entry: Entry, step: Callable[..., T], *args: object) -> T:
        """`step(function, *args)`. The step, its arguments and its result must pickle."""


class Modules:
    """The host that runs them in this very process."""

    def __init__(
        self,
        folder: str,
        sources: dict[str, str],
        seconds: float = SECONDS,
        megabytes: int | None = None,
    ) -> None:
        self.folder, self.sources = folder, sources
        self.seconds, self.megabytes = seconds, megabytes
        self._loaded: dict[str, ModuleType] = {}

    def line_of(self, entry: Entry) -> int | None:
        with self._inside(entry.file) as module:
            if not hasattr(module, entry.name):
                return None
            code = getattr(getattr(module, entry.name), "__code__", None)
        if code and code.co_filename == f"{self.folder}/{entry.file}":
            return int(code.co_firstlineno)
        return 1

    def call(self, entry: Entry, step: Callable[..., T], *args: object) -> T:
        with self._inside(entry.file) as module:
            try:
                # Through C, for the browser's sake: see `run` in runners/pyodide/run.py.
                return operator.call(step, getattr(module, entry.name), *args)
            except BadResult as bad:
                message = str(bad)
        raise fault_in(self.folder, entry, self.line_of(entry), message)

    @contextmanager
    def _inside(self, file: str) -> Iterator[ModuleType]:
        keyboard, sys.stdin = sys.stdin, _NoKeyboard()
        try:
            with (
                guarded(f"{self.folder}/{file}", self.seconds, self.megabytes),
                redirect_stdout(_Unread()),
            ):
                try:
                    yield self._load(file)
                except SystemExit:
                    raise Misuse("exit()를 부르지 말고 값을 돌려주세요.") from None
        finally:
            sys.stdin = keyboard

    def _load(self, file: str) -> ModuleType:
        """It is kept out of sys.modules, since every problem has files of the same names."""
        if file not in self._loaded:
            module = ModuleType(file.removesuffix(".py"))
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            exec(compile(self.sources[file], f"{self.folder}/{file}", "exec"), vars(module))
            self._loaded[file] = module
        return self._loaded[file]

    def _import(self, name: str, *args: Any, **options: Any) -> ModuleType:
        if f"{name}.py" in self.sources:
            return self._load(f"{name}.py")
        return __import__(name, *args, **options)


def fault_in(folder: str, entry: Entry, line: int | None, message: str) -> Refusal:
    return Refusal(f"{folder}/{entry.file}", line or 1, f"`{entry.name}`: {message}")


class _NoKeyboard(io.StringIO):
    """Looking at it is allowed, for a helper that begins with `input = sys.stdin.readline`."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Misuse("표준 입력을 읽을 수 없습니다. 인자로 받은 글을 쓰세요.")

    read = readline = readlines = __next__ = _refuse

    @property
    def buffer(self) -> Any:
        return self


class _Unread(io.StringIO):
    """What an author prints while debugging goes nowhere, and takes no memory."""

    def write(self, text: str) -> int:
        return len(text)
