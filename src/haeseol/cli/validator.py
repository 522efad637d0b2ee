"""The body of a first `validate`: its form from the signature or a sample, its bounds the sample's."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, takewhile
from typing import Any

from haeseol.authoring.graphs import Graph
from haeseol.languages.signature import Signature, Type

_NAMES = "nmkqabcdefgh"
_NUMBERS = re.compile(r"(0|-?[1-9][0-9]{0,18})( (0|-?[1-9][0-9]{0,18}))*")
_CLASSES = ("a-z", "A-Z", "0-9", "가-힣")
_MAX_FIELDS = 6  # a longer line of numbers is a list
_MAX_STEPS_OF_A_TEST = 5
_UNSEEN_NUMBERS, _UNSEEN_TEXTS = [1, 100], ["abcdefghij"]  # when no case shows any


@dataclass
class _Step:
    """Code with a `{}` for each bound or pattern, and what the sample has there."""

    code: str
    seen: list[list[Any]] = field(default_factory=list)

    def __str__(self) -> str:
        return self.code.format(*map(_bounds, self.seen))


def for_function(signature: Signature, sample: str) -> list[str]:
    try:
        values = [json.loads(line) for line in sample.splitlines()]
    except ValueError:
        values = []
    lines = []
    for index, (name, kind) in enumerate(signature.parameters):
        given = [value for value in values[index : index + 1] if kind.holds(value)]
        lines.append(f"{_argument(kind, given)}  # {name}")
    return lines


def _argument(kind: Type, given: list[Any]) -> _Step:
    lengths = []
    for _ in range(kind.depth):
        lengths.append([len(items) for items in given])
        given = list(chain.from_iterable(given))
    is_integer = kind.scalar in ("int", "long")
    if is_integer and kind.depth <= 2:
        forms = ["int({})", "numbers(({}), {})", "grid(({}), ({}), {}, json=True)"]
        if kind.depth == 2 and len(widths := set(lengths[1])) == 1 and max(widths) in (2, 3):
            width = max(widths)
            fields = [given[index::width] for index in range(width)]
            return _Step(f"read.records(({{}}){', ({})' * width})", [lengths[0], *fields])
        return _Step(f"read.{forms[kind.depth]}", [*lengths, given])
    if kind.scalar == "str" and kind.depth <= 1:
        form = ["string({})", "strings(({}), {})"][kind.depth]
        return _Step(f"read.{form}", [*lengths, given or _UNSEEN_TEXTS])
    return _Step("read.value()")


def for_streams(sample: str) -> list[str]:
    lines = [line.rstrip() for line in sample.rstrip().split("\n")]
    flat = list(_Guess(lines).steps())
    tests = _as_tests(lines)
    if tests and len(tests) + 1 < len(flat):
        head = _Step("for _ in range(read.int({})):", [[int(lines[0])]])
        return [str(head), *(f"    {line}" for line in _code(tests))]
    return _code(flat)


def _code(steps: Iterable[_Step]) -> list[str]:
    return [line for step in steps for line in str(step).split("\n")]


def _as_tests(lines: list[str]) -> list[_Step] | None:
    """The steps of one test, if the first line counts tests that are all read alike."""
    head = _numbers(lines[0])
    if len(head) != 1 or not 1 < head[0] < len(lines):
        return None
    for size in range(1, _MAX_STEPS_OF_A_TEST + 1):
        rest, tests = lines[1:], []
        for _ in range(head[0]):
            guess = _Guess(rest)
            tests.append(list(islice(guess.steps(), size)))
            rest = guess.rest
        if not rest and len({tuple(step.code for step in test) for test in tests}) == 1:
            return [_merged(steps) for steps in zip(*tests, strict=True)]
    return None


def _merged(steps: Sequence[_Step]) -> _Step:
    alike = zip(*(step.seen for step in steps), strict=True)
    return _Step(steps[0].code, [list(chain.from_iterable(values)) for values in alike])


class _Guess:
    """A number that equals how many lines or numbers follow is taken to count them."""

    def __init__(self, lines: list[str]) -> None:
        self.rest = lines
        self._named: dict[str, int] = {}
        self._used: set[str] = set()

    def steps(self) -> Iterator[_Step]:
        while self.rest:
            yield self._block() or self._line()

    def _block(self) -> _Step | None:
        width = len(_numbers(self.rest[0]))
        alike = list(takewhile(lambda line: len(_numbers(line)) == width, self.rest))
        unused = {name: value for name, value in self._named.items() if name not in self._used}
        counts = {name: value for name, value in unused.items() if 1 < value <= len(alike)}
        if width in (2, 3):  # a tree has an edge fewer than vertices
            counts |= {f"{n} - 1": v - 1 for n, v in unused.items() if v - 1 == len(alike) > 1}
        if board := self._board(unused):
            return board
        if not counts:
            return None
        count = max(counts, key=lambda name: (counts[name], name in unused))
        block = self._take(counts[count])
        self._used.add(count[0])
        rows = [_numbers(line) for line in block]
        everything = list(chain.from_iterable(rows))
        if width == 0:
            return _Step(f"for _ in range({count}):\n    read.line({{}})", [block])
        if width == 1:
            return _Step(f"read.column({count}, {{}})", [everything])
        if count not in unused and all(1 <= end <= len(rows) + 1 for r in rows for end in r[:2]):
            weights = [[row[2] for row in rows]] if width == 3 else []
            if _is_tree(rows):
                return _Step(f"read.tree({count[0]}{', ({})' * len(weights)})", weights)
        if width > 2 and (name := self._name_of(width)):
            return _Step(f"read.grid({count}, {name}, {{}})", [everything])
        if width > _MAX_FIELDS:
            return _Step(f"read.grid({count}, {width}, {{}})", [everything])
        return self._records(count, [list(column) for column in zip(*rows, strict=True)])

    def _records(self, count: str, columns: list[list[int]]) -> _Step:
        """Two numbers that never pass an earlier one are taken for vertices or positions."""
        bounds, ends = ["({})"] * len(columns), columns[0] + columns[1]
        name, value = next(iter(self._named.items()))
        if name != count and min(ends) >= 1 and max(ends) <= value:
            bounds[:2], columns = [f"(1, {name})"] * 2, columns[2:]
        return _Step(f"for _ in range({count}):\n    read.ints({', '.join(bounds)})", columns)

    def _board(self, unused: dict[str, int]) -> _Step | None:
        width = len(self.rest[0])
        rows = list(takewhile(lambda line: len(line) == width and " " not in line, self.rest))
        height = next((name for name, value in unused.items() if value == len(rows) > 1), "")
        if not height or width < 3 or width not in self._named.values():
            return None
        self._used.add(height)
        letters = "".join(sorted(set("".join(self._take(len(rows))))))
        literal = _literal(letters).replace("{", "{{").replace("}", "}}")
        return _Step(f"read.board({height}, {self._name_of(width)}, {literal})")

    def _line(self) -> _Step:
        [line] = self._take(1)
        numbers = _numbers(line)
        if not numbers:
            return _Step("read.line({})", [[line]])
        if len(numbers) > 1 and (name := self._name_of(len(numbers))):
            return _Step(f"read.row({name}, {{}})", [numbers])
        if len(numbers) > _MAX_FIELDS:
            return _Step(f"read.row({len(numbers)}, {{}})", [numbers])
        call = "read.int({})"
        if len(numbers) > 1:
            call = f"read.ints({', '.join(['({})'] * len(numbers))})"
        names = _NAMES[len(self._named) :][: len(numbers)]
        if len(names) == len(numbers):
            self._named |= zip(names, numbers, strict=True)
            call = f"{', '.join(names)} = {call}"
        return _Step(call, [[number] for number in numbers])

    def _name_of(self, count: int) -> str:
        names = [name for name, value in self._named.items() if value == count]
        name = min(names, key=self._used.__contains__, default="")
        self._used.add(name)
        return name

    def _take(self, count: int) -> list[str]:
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken


def _is_tree(edges: list[list[int]]) -> bool:
    return not Graph(range(1, len(edges) + 2), acyclic=True).flaw(edges)


def _numbers(line: str) -> list[int]:
    return list(map(int, line.split())) if _NUMBERS.fullmatch(line) else []


def _bounds(seen: list[Any]) -> str:
    """`low, high` for numbers, and a pattern for texts."""
    if not seen or isinstance(seen[0], int):
        seen = seen or _UNSEEN_NUMBERS
        return f"{min(1, *seen)}, {max(seen)}"
    others, members = "".join(seen), ""
    for letters in _CLASSES:
        others, found = re.subn(f"[{letters}]", "", others)
        if found:
            members += letters
    members += re.sub(r"[-\\\[\]^]", r"\\\g<0>", "".join(sorted(set(others))))
    lengths = [len(text) for text in seen]
    return _literal(f"[{members or 'a-z'}]{{{min(1, *lengths)},{max(lengths)}}}")


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
