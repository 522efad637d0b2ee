"""`한 줄씩 보기`: a reader's own program, line by line, with nothing added to it."""

import os
import reprlib
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from haeseol.authoring import draw
from haeseol.authoring.layout import MAX_WIDTH
from haeseol.authoring.markup import svg
from haeseol.runners.pyodide.run import FILE

# The start of a run is kept, and the steps before its end or its first wrong output.
FIRST_STEPS, LAST_STEPS, STEPS_AFTER = 600, 300, 30
MAX_STEPS = 100_000
MAX_CELLS, MAX_VARIABLES = 12, 24

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 80
_brief.maxdict = _brief.maxset = _brief.maxlist = _brief.maxtuple = _brief.maxdeque = MAX_CELLS


@dataclass(frozen=True)
class Value:
    text: str
    rows: tuple[tuple[str, ...], ...] = ()  # of a list, which has one, or of a list of lists
    is_grid: bool = False
    is_cut: bool = False


@dataclass(frozen=True)
class Moment:
    number: int
    line: int
    note: str
    stack: tuple[str, ...]
    variables: dict[str, Value]
    read: int  # bytes of the input
    written: int  # and of the output


class Enough(BaseException):
    """Ends a run that has been followed as far as it will be."""


class Recorder:
    def __init__(self, written: Callable[[], int], is_wrong: Callable[[], bool]) -> None:
        self.written, self.is_wrong = written, is_wrong
        self.first: list[Moment] = []
        self.last: deque[Moment] = deque(maxlen=LAST_STEPS)
        self.count = 0
        self.wrong: int | None = None  # the number of the step that wrote the first wrong output
        self.raised: int | None = None  # and of the last that raised an error
        self.is_cut = False
        self._error: object = None
        self._written = 0

    def follow(self, frame: FrameType, event: str, value: Any) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename != FILE or (name[0] == "<" and name != "<module>"):
            return None
        note = ""
        if event == "call" or (event == "exception" and value[1] is self._error):
            return self.follow
        if event == "exception":
            if isinstance(value[1], Enough | SystemExit | StopIteration):
                return self.follow
            self._error, self.raised = value[1], self.count
            note = f"{value[0].__name__}: {value[1]}"[:200]
        elif event == "line":
            self._error = None
        elif self._error:  # leaving a function because of the error
            return self.follow
        else:
            note = (
                "프로그램이 끝났습니다."
                if name == "<module>"
                else f"{name} 함수가 돌려준 값: {_text(value)}"
            )
        self._keep(frame, note)
        return self.follow

    def _keep(self, frame: FrameType, note: str) -> None:
        with suppress(Exception):
            sys.stdout.flush()
        written = self.written()
        if written > self._written and self.wrong is None and self.is_wrong():
            self.wrong = max(self.count - 1, 0)
        self._written = written
        moment = Moment(
            self.count, frame.f_lineno, note, _stack(frame), _variables(frame), _read(), written
        )
        (self.first if len(self.first) < FIRST_STEPS else self.last).append(moment)
        self.count += 1
        past = self.wrong is not None and self.count > max(self.wrong + STEPS_AFTER, FIRST_STEPS)
        if past or self.count >= MAX_STEPS:
            self.is_cut = True
            raise Enough


def _read() -> int:
    with suppress(OSError, ValueError):
        if 0 < (told := sys.stdin.tell()) < 2**31:
            return told
    with suppress(OSError):  # it reads by another way, which takes much at once
        return os.lseek(0, 0, os.SEEK_CUR)
    return 2**31


def _stack(frame: FrameType | None) -> tuple[str, ...]:
    names: list[str] = []
    while frame and len(names) < MAX_CELLS:
        code = frame.f_code
        if code.co_filename == FILE and code.co_name[0] != "<":
            values = (frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount])
            shown = (_text(v) if isinstance(v, int | float | str) else "…" for v in values)
            names.append(f"{code.co_name}({', '.join(shown)})")
        frame = frame.f_back
    return ("…",) * (len(names) == MAX_CELLS) + tuple(reversed(names))


def _variables(frame: FrameType) -> dict[str, Value]:
    scopes = {
        **frame.f_locals,
        **{k: v for k, v in frame.f_globals.items() if k not in frame.f_locals},
    }
    data = (
        (name, value)
        for name, value in scopes.items()
        if not name.startswith("__")
        and not callable(value)
        and not isinstance(value, ModuleType)
        and type(value).__module__ not in ("typing", "_io", "__future__")
    )
    return {name: _value(value) for name, value in islice(data, MAX_VARIABLES)}


def _text(value: object) -> str:
    if type(value) is int and -(10**18) < value < 10**18:
        return str(value)
    try:
        return _brief.repr(
            dict(islice(value.items(), MAX_CELLS + 1)) if isinstance(value, dict) else value
        )
    except Exception:  # a reader's own __repr__, on an object that is half made
        return "?"


def _cell(value: object) -> str:
    return value[:12] if isinstance(value, str) else _text(value)


def _value(value: object) -> Value:
    if not isinstance(value, list | deque) or not value:
        return Value(_text(value))
    items: list[Any] = list(islice(value, MAX_CELLS))
    is_map = len(items) > 1 and all(
        isinstance(row, str) and len(row) == len(items[0]) > 1 for row in items
    )
    if is_map or (all(isinstance(row, list | deque) for row in items) and any(items)):
        rows = tuple(tuple(map(_cell, islice(row, MAX_CELLS))) for row in items)
        return Value("", rows, True, max(len(value), *map(len, items)) > MAX_CELLS)
    return Value("", (tuple(map(_cell, items)),), False, len(value) > MAX_CELLS)


@lru_cache(maxsize=4096)
def view(value: Value, before: Value) -> dict[str, object]:
    """The value as text or as a drawing, in which the cells that differ from `before` stand out."""
    if not value.rows:
        return {"text": value.text}
    old = {(r, c): cell for r, row in enumerate(before.rows) for c, cell in enumerate(row)}
    cells = {(r, c): cell for r, row in enumerate(value.rows) for c, cell in enumerate(row)}
    tones = {place: "focus" for place, cell in cells.items() if old and old.get(place) != cell}
    width, longest = max(map(len, value.rows)), max(map(len, cells.values()))
    if width * (longest * 6 + 4) > MAX_WIDTH - 40:
        rows = (f"[{', '.join(row)}]" for row in value.rows)
        return {"text": "\n".join(rows), "cut": value.is_cut}
    if value.is_grid:
        picture = draw.grid(
            value.rows, tones, row_labels=range(len(value.rows)), col_labels=range(width)
        )
    else:
        picture = draw.array(value.rows[0], {c: tone for (_, c), tone in tones.items()})
    drawn = svg("".join(picture._parts), picture.alt, picture.width, picture.height)
    return {"svg": drawn, "width": picture.width + 8, "cut": value.is_cut}


def steps_of(recorder: Recorder, failed: bool) -> dict[str, object]:
    """What trace.js shows. Each variable points into `views`, since most of them seldom change."""
    views: dict[tuple[Value, Value], int] = {}
    steps = []
    previous: Moment | None = None
    moments = [*recorder.first, *recorder.last]
    for moment in moments:
        follows = previous is not None and previous.number + 1 == moment.number
        earlier = previous.variables if previous and follows else moment.variables
        variables = []
        for name, value in moment.variables.items():
            before = earlier.get(name, Value("\0"))
            variables.append([name, views.setdefault((value, before), len(views)), value != before])
        steps.append(vars(moment) | {"variables": variables})
        previous = moment
    wanted = recorder.raised if failed and recorder.raised is not None else recorder.wrong
    target = next(
        (at for at, moment in enumerate(moments) if moment.number == wanted), len(steps) - 1
    )
    return {
        "steps": steps,
        "views": [view(*pair) for pair in views],
        "target": target,
        "cut": recorder.is_cut,
    }
