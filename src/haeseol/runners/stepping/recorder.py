"""Following a Python program, with nothing added to it."""

import ast
import inspect
import os
import sys
from collections import deque
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice
from types import FrameType, ModuleType
from typing import Any

from haeseol.runners.stepping.moments import Moment
from haeseol.runners.stepping.uses import Uses
from haeseol.runners.stepping.values import SEQUENCES, Window, describe, is_dict, spell

# The start of a run is kept, and the steps before its end or its first wrong output.
FIRST_STEPS, LAST_STEPS, STEPS_AFTER = 600, 300, 30
MAX_STEPS = 100_000
MAX_CALLS, MAX_VARIABLES = 12, 24
_ARGUMENT_LETTERS = 16
_MAX_WINDOWS = 256
_MODULE = "<module>"


class Enough(BaseException):
    """Ends a run that has been followed as far as it will be."""


@dataclass
class _Call:
    number: int
    text: str  # empty for the module
    line: int = 0  # the last that it reached
    rounds: dict[int, int] = field(default_factory=dict)  # of each loop, by its line


@dataclass
class Recorder:
    """`follow` is the trace function for `source`, compiled under the name `file`."""

    source: str
    file: str
    written: Callable[[], int]
    is_wrong: Callable[[], bool] = lambda: False  # whether the output so far is
    unshown: Container[int] = ()  # lines that make no step
    max_steps: int = MAX_STEPS
    focus: int | None = None  # a step that is kept with those around it, however late it comes

    def __post_init__(self) -> None:
        tree = ast.parse(self.source)
        self.first: list[Moment] = []
        self.last: deque[Moment] = deque(maxlen=LAST_STEPS)
        self.lines: set[int] = set()  # all that ran
        self.count = 0
        self.wrong: int | None = None  # the number of the step that wrote the first wrong output
        self.raised: int | None = None  # and of the last that raised an error
        self.is_cut = False
        self.uses = Uses(tree)
        # Other globals were imported, by the program or for it.
        self._assigned = {
            node.id
            for node in ast.walk(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        self.calls: dict[FrameType, _Call] = {}
        self._numbers = count()
        self._windows: dict[tuple[str, int], Window] = {}  # by name and identity, the latest last
        self._error: object = None
        self._written = 0

    @property
    def moments(self) -> list[Moment]:
        return [*self.first, *self.last]

    def follow(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if event == "call":
            is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name[0] != "<"
            if code.co_filename != self.file or not (is_function or code.co_name == _MODULE):
                return None
            if frame not in self.calls:  # as a generator is when it goes on
                self.calls[frame] = _Call(next(self._numbers), _as_called(frame))
        elif event == "line":
            self._error = None
            self.lines.add(frame.f_lineno)
            if frame.f_lineno not in self.unshown:
                self.keep(frame)
        elif event == "exception":
            is_ordinary = isinstance(value[1], Enough | SystemExit | StopIteration | GeneratorExit)
            if value[1] is not self._error and not is_ordinary:
                self.raised = self.count
                self.keep(frame, f"{value[0].__name__}: {value[1]}"[:200])
            if not isinstance(value[1], StopIteration):
                self._error = value[1]
            if isinstance(value[1], SystemExit) and code.co_name == _MODULE:
                self.keep(frame, "프로그램이 끝났습니다.")
        else:
            self._leave(frame, value)
        return self.follow

    def _leave(self, frame: FrameType, value: object) -> None:
        name = frame.f_code.co_name
        is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
        if self._error is None:
            if name != _MODULE:
                self.keep(frame, f"{name} 함수가 돌려준 값: {spell(value)}")
            elif frame.f_globals.get("__name__") == "__main__":  # else a driver has yet to call it
                self.keep(frame, "프로그램이 끝났습니다.")
        if not is_generator:
            del self.calls[frame]

    def keep(self, frame: FrameType, note: str = "") -> None:
        if self.focus is not None and FIRST_STEPS <= self.count < self.focus - LAST_STEPS:
            self.count += 1
            return
        with suppress(Exception):
            sys.stdout.flush()
        written = self.written()
        if written > self._written and self.wrong is None and self.is_wrong():
            self.wrong = max(self.count - 1, 0)
        self._written = written
        held, call = self._variables(frame), self.calls[frame]
        if not note:
            self._move_windows(call, frame.f_lineno, held)
        shown = {name: describe(value, self._window(name, value)) for name, value in held.items()}
        stack = self._stack(frame)
        moment = Moment(
            self.count, frame.f_lineno, note, call.number, stack, shown, _read(), written
        )
        (self.first if len(self.first) < FIRST_STEPS else self.last).append(moment)
        self.count += 1
        goal = self.wrong if self.focus is None else self.focus
        past = goal is not None and self.count > max(goal + STEPS_AFTER, FIRST_STEPS)
        if past or (self.focus is None and self.count >= self.max_steps):
            self.is_cut = True
            raise Enough

    def _variables(self, frame: FrameType) -> dict[str, object]:
        own = frame.f_locals if frame.f_code.co_name != _MODULE else {}
        outer = {k: v for k, v in frame.f_globals.items() if k in self._assigned and k not in own}
        data = (pair for pair in {**own, **outer}.items() if is_data(*pair))
        return dict(islice(data, MAX_VARIABLES))

    def _move_windows(self, call: _Call, line: int, held: dict[str, object]) -> None:
        used = list(self.uses.at(line, held))
        if line in self.uses.loops:
            name, body = self.uses.loops[line]
            call.rounds[line] = call.rounds.get(line, -1) + 1 if call.line in body else 0
            if type(held.get(name)) in SEQUENCES:
                used.append((name, (call.rounds[line],)))
        call.line = line
        for name, path in reversed(used):
            if name in held:
                self._window(name, held[name]).use(path)

    def _window(self, name: str, value: object) -> Window:
        if type(value) not in SEQUENCES and not is_dict(value):
            return Window()
        key = name, id(value)
        window = self._windows[key] = self._windows.pop(key, Window())
        if len(self._windows) > _MAX_WINDOWS:
            del self._windows[next(iter(self._windows))]
        return window

    def _stack(self, frame: FrameType | None) -> tuple[str, ...]:
        texts: list[str] = []
        while frame:
            if (call := self.calls.get(frame)) and call.text:
                if len(texts) == MAX_CALLS:
                    return ("…", *reversed(texts))
                texts.append(call.text)
            frame = frame.f_back
        return tuple(reversed(texts))


def _as_called(frame: FrameType) -> str:
    if frame.f_code.co_name == _MODULE:
        return ""
    names, rest, keywords, values = inspect.getargvalues(frame)
    positional = frame.f_code.co_argcount
    passed = [("", values[name]) for name in names[:positional] if name != "self"]
    passed += [("", value) for value in (values[rest] if rest else ())]
    passed += [(f"{name}=", values[name]) for name in names[positional:]]
    passed += [
        (f"{name}=", value) for name, value in (values[keywords] if keywords else {}).items()
    ]
    texts = (label + spell(value, _ARGUMENT_LETTERS, 1) for label, value in passed)
    return f"{frame.f_code.co_name}({', '.join(texts)})"


def is_data(name: str, value: object) -> bool:
    return (
        not name.startswith("__")
        and not callable(value)
        and not isinstance(value, ModuleType)
        and type(value).__module__ not in ("typing", "_io", "__future__")
    )


def _read() -> int:
    with suppress(OSError, ValueError):
        if 0 < (told := sys.stdin.tell()) < 2**31:
            return told
    with suppress(OSError):  # it reads by another way, which takes much at once
        return os.lseek(0, 0, os.SEEK_CUR)
    return 2**31
