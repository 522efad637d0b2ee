"""A strict reader, so that `validate` in inputs.py is a few lines.

Each method also says how to draw what it reads, which is how inputs are derived from `validate`.
"""

import re
import sys
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from itertools import pairwise
from json import dumps, loads
from operator import itemgetter
from types import FrameType, TracebackType
from typing import Any, NoReturn

from haeseol.authoring.drawing import Drawing, Range
from haeseol.authoring.graphs import Graph
from haeseol.authoring.patterns import Undrawable
from haeseol.base.faults import Misuse
from haeseol.base.objection import Objection, Rejected

Size = int | Range  # a JSON list carries its own length, which may be (least, most)

_INTEGER = r"(?:0|-?[1-9][0-9]{0,99})"
_INTEGERS = re.compile(rf"{_INTEGER}(?: {_INTEGER})*+")

# By line of inputs.py and what is bounded: an end's value, and whether any input has stood on it.
Bounds = dict[tuple[int, str], tuple[int, bool]]
bounds_seen: ContextVar[Bounds | None] = ContextVar("bounds_seen", default=None)


def _caller() -> FrameType:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_code.co_filename == __file__:
        frame = frame.f_back
    return frame


def _range(size: Size) -> Range:
    return (size, size) if isinstance(size, int) else size


def _exactly(size: Size) -> int:
    if not isinstance(size, int):
        raise Misuse(
            "개수를 범위로 적는 것은 `json=True`일 때만 됩니다. 앞에서 읽은 수를 넘기세요."
        )
    return size


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _as_json(value: object) -> list[str]:
    return [dumps(value, ensure_ascii=False)]


def _note(what: str, values: Sequence[int], low: int, high: int) -> None:
    if (seen := bounds_seen.get()) is None or not values:
        return
    frame = _caller()
    for end, bound, value in ("하한", low, min(values)), ("상한", high, max(values)):
        key = frame.f_lineno, f"{what}의 {end}"
        seen[key] = bound, value == bound or seen.get(key, (0, False))[1]


def _nth_value(index: int) -> str:
    return f"{index + 1}번째 값"


def _sides(draw: Drawing, height: Size, width: Size) -> Range:
    return draw.length(*_range(height)), draw.length(*_range(width), index=-2)


def _no_value(_: Drawing) -> NoReturn:
    raise Undrawable("`read.value()`에는 값의 꼴과 범위가 적혀 있지 않습니다.")


def _disorder(numbers: list[int], distinct: bool, ascending: bool) -> tuple[int, str] | None:
    """The index of a number that is out of place, and why."""
    for index, (before, number) in enumerate(pairwise(numbers) if ascending else [], 1):
        if number < before:
            return index, f"오름차순이어야 하는데 {before} 다음이 {number}입니다."
    seen = set()
    for index, number in enumerate(numbers if distinct else []):
        if number in seen:
            return index, f"같은 값({number})이 두 번 나옵니다."
        seen.add(number)
    return None


class Reader:
    """Reads an input line by line, and raises ValueError at the first thing out of place.

    Use it in a `with` block, whose end checks that nothing is left.
    """

    def __init__(self, text: str | Drawing) -> None:
        self._read = 0
        self._drawing: Drawing | None = None
        if isinstance(text, Drawing):
            self._drawing, self._lines = text, text.lines
            return
        self._lines = text.split("\n")
        if self._lines.pop():
            raise ValueError("입력은 줄바꿈으로 끝나야 합니다.")

    def __enter__(self) -> "Reader":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if kind is None and self._read < len(self._lines):
            self._reject("입력이 끝나야 하는데 줄이 더 있습니다.", self._read + 1)

    def require(self, condition: object, message: str) -> None:
        """Reject the input, at the line last read, unless `condition` holds."""
        if not condition:
            self._reject(message, self._read)

    def line(self, pattern: str, expected: str = "") -> str:
        """The next line, which must match a regular expression that `expected` puts in words."""
        self._draw(lambda draw: [draw.text(pattern)])
        return self._matching(self._next(), pattern, expected)

    def ints(self, *bounds: tuple[int, int]) -> list[int]:
        """The next line: one integer for each (low, high), both ends allowed."""
        self._draw(lambda draw: [_spaced(draw.ints(bounds))])
        return self._each_within(self._numbers(len(bounds)), bounds)

    def row(
        self, count: int, low: int, high: int, *, distinct: bool = False, ascending: bool = False
    ) -> list[int]:
        """The next line: `count` integers in low..high. `ascending` alone allows ties."""
        self._draw(lambda draw: [_spaced(draw.row(count, low, high, distinct, ascending))])
        numbers = self._within(self._numbers(count), low, high)
        if flaw := _disorder(numbers, distinct, ascending):
            self._reject(flaw[1], self._read)
        return numbers

    def column(
        self, count: int, low: int, high: int, *, distinct: bool = False, ascending: bool = False
    ) -> list[int]:
        """The next `count` lines: one integer each, as for `row`."""

        def lines(draw: Drawing) -> list[str]:
            draw.afford(count, 2 * count)
            return list(map(str, draw.row(count, low, high, distinct, ascending)))

        self._draw(lines)
        first = self._read + 1
        if rows := self._sound_lines(count, [(low, high)], lambda _: "값"):
            numbers = [number for [number] in rows]
        else:
            numbers = [self._within(self._numbers(1), low, high)[0] for _ in range(count)]
        if flaw := _disorder(numbers, distinct, ascending):
            self._reject(flaw[1], first + flaw[0])
        return numbers

    def permutation(self, count: int, *, first: int = 1, json: bool = False) -> list[int]:
        """The next line: each of `count` integers from `first` on, once."""
        if json:
            return self.numbers(count, first, first + count - 1, distinct=True)
        return self.row(count, first, first + count - 1, distinct=True)

    def grid(
        self, height: Size, width: Size, low: int, high: int, *, json: bool = False
    ) -> list[list[int]]:
        """The next `height` lines, or one JSON list of lists: `width` integers each."""
        if not json:
            rows, columns = _exactly(height), _exactly(width)
            self._draw(lambda draw: list(map(_spaced, draw.grid(rows, columns, low, high))))
            return [self.row(columns, low, high) for _ in range(rows)]
        self._draw(lambda draw: _as_json(draw.grid(*_sides(draw, height, width), low, high)))
        grid = [self._within(row, low, high) for row in self._rows(height, width)]
        self._require_rectangle(grid)
        return grid

    def board(
        self,
        height: Size,
        width: Size,
        letters: str,
        *,
        once: str = "",
        border: str = "",
        json: bool = False,
    ) -> list[str]:
        """The next `height` lines, or one JSON list of strings: `width` of `letters` each.

        Each letter of `once` stands in exactly one cell, and `border` in all the outermost.
        """
        common = "".join(letter for letter in letters if letter not in once)
        allowed = "".join(dict.fromkeys(letters + once + border))
        least, most = _range(width)
        pattern = f"[{re.escape(allowed)}]{{{least},{most}}}"
        length = str(least) if least == most else f"{least}~{most}"
        expected = f"{', '.join(allowed)} 가운데 {length}글자"

        def lines(draw: Drawing) -> list[str]:
            rows = draw.board(*_sides(draw, height, width), common, once, border)
            return _as_json(rows) if json else rows

        self._draw(lines)
        first = self._read + 1
        if json:
            rows = self.strings(height, pattern, expected)
            self._require_rectangle(rows)
        else:
            _exactly(width)
            rows = [self.line(pattern, expected) for _ in range(_exactly(height))]
        for index, row in enumerate(rows if border else []):
            outermost = row if index in (0, len(rows) - 1) else row[:1] + row[-1:]
            if outermost.strip(border):
                self._reject(
                    f"가장자리는 모두 {border} 칸이어야 합니다.", min(first + index, self._read)
                )
        for letter in once:
            count = sum(row.count(letter) for row in rows)
            self.require(count == 1, f"{letter} 칸은 하나만 있어야 하는데 {count}개입니다.")
        return rows

    def tree(
        self, vertices: int, *weights: Range, first: int = 1, json: bool = False
    ) -> list[list[int]]:
        """The edges of a tree, as for `graph`."""
        edges = max(vertices - 1, 0)
        return self.graph(vertices, edges, *weights, first=first, acyclic=True, json=json)

    def graph(
        self,
        vertices: int,
        edges: Size,
        *weights: Range,
        first: int = 1,
        directed: bool = False,
        loops: bool = False,
        repeats: bool = False,
        connected: bool = False,
        acyclic: bool = False,
        json: bool = False,
    ) -> list[list[int]]:
        """The next `edges` lines, or one JSON list of lists: two vertices, then each weight."""
        graph = Graph(range(first, first + vertices), directed, loops, repeats, connected, acyclic)
        bounds = [(first, first + vertices - 1)] * 2 + list(weights)

        def lines(draw: Drawing) -> list[str]:
            if not json:
                return list(map(_spaced, draw.edges(graph, _exactly(edges), weights)))
            least, most = _range(edges)
            count = draw.length(max(least, graph.fewest_edges), graph.most_edges(most))
            return _as_json(draw.edges(graph, count, weights))

        self._draw(lines)
        start = self._read + 1
        if json:
            rows = self.records(edges, *bounds)
        else:
            count = _exactly(edges)
            rows = self._sound_lines(count, bounds, _nth_value)
            rows = rows or [self.ints(*bounds) for _ in range(count)]
        if flaw := graph.flaw(rows):
            self._reject(flaw[1], self._read if json else start + flaw[0])
        return rows

    def value(self) -> Any:
        """The next line: any JSON value, such as one argument of a function."""
        self._draw(_no_value)
        line = self._next()
        try:
            return loads(line)
        except ValueError:
            self.require(False, 'JSON 값이 아닙니다. [1, 2]나 "abc"처럼 적어야 합니다.')

    def numbers(
        self, length: Size, low: int, high: int, *, distinct: bool = False, ascending: bool = False
    ) -> list[int]:
        """The next line: a JSON list of (least, most) integers in low..high, as for `row`."""

        def lines(draw: Drawing) -> list[str]:
            least, most = _range(length)
            count = draw.length(least, min(most, high - low + 1) if distinct else most)
            return _as_json(draw.row(count, low, high, distinct, ascending))

        self._draw(lines)
        numbers = self._within(self._list(self.value(), length, int, "정수"), low, high)
        if flaw := _disorder(numbers, distinct, ascending):
            self._reject(flaw[1], self._read)
        return numbers

    def records(self, length: Size, *bounds: Range) -> list[list[int]]:
        """The next line: a JSON list of (least, most) lists, each as for `ints`."""

        def lines(draw: Drawing) -> list[str]:
            return _as_json(draw.records(draw.length(*_range(length)), bounds))

        self._draw(lines)
        return [self._each_within(row, bounds) for row in self._rows(length, len(bounds))]

    def string(self, pattern: str, expected: str = "") -> str:
        """The next line: a JSON string that matches, as for `line`."""
        self._draw(lambda draw: _as_json(draw.text(pattern)))
        return self._matching(self.value(), pattern, expected)

    def strings(
        self, length: Size, pattern: str, expected: str = "", *, distinct: bool = False
    ) -> list[str]:
        """The next line: a JSON list of (least, most) strings that match, as for `line`."""

        def lines(draw: Drawing) -> list[str]:
            texts = [draw.text(pattern) for _ in range(draw.length(*_range(length)))]
            return _as_json(list(dict.fromkeys(texts)) if distinct else texts)

        self._draw(lines)
        items = self._list(self.value(), length, str, "문자열")
        self.require(not distinct or len(set(items)) == len(items), "같은 문자열이 두 번 나옵니다.")
        return [self._matching(item, pattern, expected) for item in items]

    def _draw(self, make: Callable[[Drawing], list[str]]) -> None:
        """While deriving, have the next lines written, unless they are there already."""
        if self._drawing and self._read == len(self._lines):
            frame = _caller()
            self._drawing.write((frame.f_lineno, frame.f_lasti), make)

    def _reject(self, reason: str, line: int) -> NoReturn:
        raise Rejected(Objection(reason, line))

    def _sound_lines(
        self, count: int, bounds: Sequence[Range], name: Callable[[int], str]
    ) -> list[list[int]]:
        """The next `count` lines, each as for `ints`, read at once, which is several times quicker.

        If anything is amiss nothing is read, and reading them one by one says what.
        """
        lines = self._lines[self._read : self._read + count]
        text, line = "\n".join(lines), " ".join([_INTEGER] * len(bounds))
        if len(lines) != count or not re.fullmatch(rf"{line}(?:\n{line})*+", text):
            return []
        rows: list[list[int]] = loads("[[" + text.replace(" ", ",").replace("\n", "],[") + "]]")
        for index, (low, high) in enumerate(bounds):
            column = list(map(itemgetter(index), rows))
            ends = min(column), max(column)
            if ends[0] < low or high < ends[1]:
                return []
            _note(name(index), ends, low, high)
        self._read += count
        return rows

    def _list(self, items: Any, length: Size, kind: type, name: str) -> list[Any]:
        fits = isinstance(items, list) and set(map(type, items)) <= {kind}
        self.require(fits, f"{name}의 리스트여야 합니다.")
        least, most = _range(length)
        _note("행의 수" if kind is list else "길이", [len(items)], least, most)
        if not least <= len(items) <= most:
            self.require(False, f"길이는 {least:,} 이상 {most:,} 이하여야 합니다.")
        return list(items)

    def _rows(self, height: Size, width: Size) -> list[list[int]]:
        rows = self._list(self.value(), height, list, "리스트")
        return [self._list(row, width, int, "정수") for row in rows]

    def _require_rectangle(self, rows: Sequence[Sequence[object]]) -> None:
        self.require(len(set(map(len, rows))) <= 1, "모든 행의 길이가 같아야 합니다.")

    def _each_within(self, numbers: list[int], bounds: Sequence[Range]) -> list[int]:
        is_noted = bounds_seen.get() is not None
        for index, (low, high) in enumerate(bounds):
            if is_noted:
                _note(_nth_value(index), [numbers[index]], low, high)
            if not low <= numbers[index] <= high:
                self._out_of_range(index, numbers[index], low, high)
        return numbers

    def _matching(self, text: object, pattern: str, expected: str) -> str:
        if not isinstance(text, str) or not re.fullmatch(pattern, text):
            self.require(False, f"형식이 맞지 않습니다. 필요한 것: {expected or pattern}")
        return str(text)

    def _within(self, numbers: list[int], low: int, high: int) -> list[int]:
        _note("값", numbers, low, high)
        if numbers and not low <= min(numbers) <= max(numbers) <= high:
            index = next(i for i, number in enumerate(numbers) if not low <= number <= high)
            self._out_of_range(index, numbers[index], low, high)
        return numbers

    def _numbers(self, count: int) -> list[int]:
        line = self._next()
        if line and not _INTEGERS.fullmatch(line):
            self.require(False, "정수만, 공백 한 칸으로 구분해 적어야 합니다.")
        numbers = list(map(int, line.split()))
        if len(numbers) != count:
            self.require(False, f"정수가 {count}개 있어야 하는데 {len(numbers)}개입니다.")
        return numbers

    def _out_of_range(self, index: int, number: int, low: int, high: int) -> None:
        self.require(
            False, f"{index + 1}번째 값({number})은 {low:,} 이상 {high:,} 이하여야 합니다."
        )

    def _next(self) -> str:
        self._read += 1
        self.require(self._read <= len(self._lines), "줄이 더 있어야 하는데 입력이 끝났습니다.")
        return self._lines[self._read - 1]

    # Last, because from here on `int` in the class body would mean this method.
    def int(self, low: int, high: int) -> int:
        """The next line: one integer in low..high."""
        return self.ints((low, high))[0]
