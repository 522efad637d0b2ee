"""Smaller arguments for a function: its lists and strings, with parts cut out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from haeseol.authoring import gen
from haeseol.content.interfaces.spans import spans
from haeseol.languages import nodes

_MAX_MATCHED = 2000  # items, which are looked for one by one in the other lists
_FEW = 20  # items, each of which is then cut by itself


@dataclass(frozen=True)
class _Cut:
    """A stretch taken out of whatever has this length."""

    length: int
    start: int
    stop: int

    def of(self, value: Any) -> Any:
        """A number that counts the items is lowered with them."""
        if isinstance(value, list | str) and len(value) == self.length:
            return value[: self.start] + value[self.stop :]  # type: ignore[operator]
        return self.length - (self.stop - self.start) if value == self.length else value

    def of_square(self, value: Any) -> Any:
        if isinstance(value, list) and len(value) == self.length:
            return [self.of(row) for row in self.of(value)]
        return self.of(value)


def _drop_elements(text: str) -> Iterator[str]:
    values = gen.values(text)
    for index, value in enumerate(values):
        if not isinstance(value, list | str):
            continue
        for start, stop in spans(len(value)):
            cut = _Cut(len(value), start, stop)
            yield _with(values, index, cut.of(value))
            yield gen.arguments(*map(cut.of, values))
            yield gen.arguments(*map(cut.of_square, values))
            if isinstance(value, list) and len(value) <= _MAX_MATCHED:
                yield gen.arguments(*(_less(other, value[start:stop]) for other in values))
        if isinstance(value, list) and len(value) < _FEW:
            yield from (_with(values, index, changed) for changed in _with_an_item_cut(value))


def _with(values: list[Any], index: int, value: Any) -> str:
    return gen.arguments(*values[:index], value, *values[index + 1 :])


def _with_an_item_cut(items: list[Any]) -> Iterator[list[Any]]:
    for at, item in enumerate(items):
        if isinstance(item, list | str):
            for start, stop in spans(len(item)):
                yield [*items[:at], _Cut(len(item), start, stop).of(item), *items[at + 1 :]]


def _less(value: Any, gone: list[Any]) -> Any:
    """A list without these items, wherever they stand in it."""
    if not isinstance(value, list):
        return value
    kept = list(value)
    for item in gone:
        if item in kept:
            kept.remove(item)
    return kept


def drop_branches(index: int, text: str) -> Iterator[str]:
    """For an argument that is a tree: each branch alone, and the tree without it."""
    values = gen.values(text)
    levels = values[index]
    for at, value in enumerate(levels[:_MAX_MATCHED]):
        if at and value is not None:
            yield _with(values, index, nodes.subtree(levels, at))
            yield _with(values, index, nodes.subtree(levels, 0, without=at))


EDITS = (_drop_elements,)
