"""A strict reader, so that `validate` in inputs.py is a few lines."""

import json
import re
import sys
from collections.abc import Sequence
from contextvars import ContextVar
from types import TracebackType
from typing import Any

_INTEGER = r"(?:0|-?[1-9][0-9]{0,99})"
_INTEGERS = re.compile(rf"{_INTEGER}(?: {_INTEGER})*+")

# By line of inputs.py and what is bounded: an end's value, and whether any input has stood on it.
Bounds = dict[tuple[int, str], tuple[int, bool]]
bounds_seen: ContextVar[Bounds | None] = ContextVar("bounds_seen", default=None)


def _note(what: str, values: Sequence[int], low: int, high: int) -> None:
    if (seen := bounds_seen.get()) is None or not values:
        return
    frame = sys._getframe(1)
    while frame.f_back and frame.f_code.co_filename == __file__:
        frame = frame.f_back
    for end, bound, value in ("하한", low, min(values)), ("상한", high, max(values)):
        key = frame.f_lineno, f"{what}의 {end}"
        seen[key] = bound, value == bound or seen.get(key, (0, False))[1]


class Reader:
    """Reads an input line by line, and raises ValueError at the first thing out of place.

    Use it in a `with` block, whose end checks that nothing is left.
    """

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._read = 0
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
            raise ValueError(f"{self._read + 1}번째 줄: 입력이 끝나야 하는데 줄이 더 있습니다.")

    def require(self, condition: object, message: str) -> None:
        """Reject the input, at the line last read, unless `condition` holds."""
        if not condition:
            raise ValueError(f"{self._read}번째 줄: {message}")

    def line(self, pattern: str, expected: str = "") -> str:
        """The next line, which must match a regular expression that `expected` puts in words."""
        return self._matching(self._next(), pattern, expected)

    def ints(self, *bounds: tuple[int, int]) -> list[int]:
        """The next line: one integer for each (low, high), both ends allowed."""
        numbers = self._numbers(len(bounds))
        for index, (low, high) in enumerate(bounds):
            _note(f"{index + 1}번째 값", [numbers[index]], low, high)
            if not low <= numbers[index] <= high:
                self._out_of_range(index, numbers[index], low, high)
        return numbers

    def row(self, count: int, low: int, high: int) -> list[int]:
        """The next line: `count` integers in low..high."""
        return self._within(self._numbers(count), low, high)

    def value(self) -> Any:
        """The next line: any JSON value, such as one argument of a function."""
        line = self._next()
        try:
            return json.loads(line)
        except ValueError:
            self.require(False, 'JSON 값이 아닙니다. [1, 2]나 "abc"처럼 적어야 합니다.')

    def numbers(self, length: tuple[int, int], low: int, high: int) -> list[int]:
        """The next line: a JSON list of (least, most) integers in low..high."""
        return self._within(self._list(length, int, "정수"), low, high)

    def string(self, pattern: str, expected: str = "") -> str:
        """The next line: a JSON string that matches, as for `line`."""
        return self._matching(self.value(), pattern, expected)

    def strings(self, length: tuple[int, int], pattern: str, expected: str = "") -> list[str]:
        """The next line: a JSON list of (least, most) strings that match, as for `line`."""
        return [self._matching(s, pattern, expected) for s in self._list(length, str, "문자열")]

    def _list(self, length: tuple[int, int], kind: type, name: str) -> list[Any]:
        items = self.value()
        fits = isinstance(items, list) and set(map(type, items)) <= {kind}
        self.require(fits, f"{name}의 리스트여야 합니다.")
        _note("길이", [len(items)], *length)
        least, most = length
        self.require(
            least <= len(items) <= most, f"길이는 {least:,} 이상 {most:,} 이하여야 합니다."
        )
        return list(items)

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
