"""What a recorder gives. It is plain data, and says nothing of the program's language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

Place = tuple[str, str]  # a cell's row and column, by their labels


@dataclass(frozen=True)
class Value:
    """A text, or some cells of a collection. Each is spelled as the program would spell it."""

    shape: Literal["text", "row", "grid", "map"] = "text"
    text: str = ""
    cells: tuple[tuple[str, ...], ...] = ()  # a row or a map has one line of them
    rows: tuple[str, ...] = ("",)  # the index of each line of a grid
    columns: tuple[str, ...] = ()  # the index or key of each cell in a line
    size: tuple[int, int] = (0, 0)  # the lines and columns of the whole, shown or not

    @property
    def is_cut(self) -> bool:
        return self.size != (len(self.cells), len(self.columns))

    def by_place(self) -> dict[Place, str]:
        return {
            (row, column): cell
            for row, line in zip(self.rows, self.cells, strict=False)
            for column, cell in zip(self.columns, line, strict=False)
        }


@dataclass(frozen=True)
class Moment:
    """Just before a line runs or, if it has a note, as a function returns or an error is raised."""

    number: int  # from 0. Where numbers jump, moments were left out
    line: int
    note: str
    call: int  # the same for all moments of one call
    stack: tuple[str, ...]  # the open calls, with their arguments as they were passed
    variables: dict[str, Value]
    read: int  # bytes of the input
    written: int  # and of the output


@dataclass(frozen=True)
class Change:
    """A variable at one moment, and how it differs from the moment before."""

    value: Value
    is_changed: bool = False
    places: frozenset[Place] = frozenset()


def changes(moments: Iterable[Moment]) -> Iterator[dict[str, Change]]:
    """For each moment. Back from a call, a variable is compared with its own earlier value."""
    latest: dict[int, Moment] = {}
    previous = None
    for moment in moments:
        if not previous or previous.number + 1 != moment.number:
            latest, previous = {}, moment
        before = latest.get(moment.call, previous).variables
        yield {name: _change(value, before.get(name)) for name, value in moment.variables.items()}
        latest[moment.call] = previous = moment


def contrast(value: Value, other: Value) -> Change:
    """How it differs from what another run holds in its place."""
    return _change(value, other)


def _change(value: Value, before: Value | None) -> Change:
    if value == before:
        return Change(value)
    if not before or (value.shape, value.text) != (before.shape, before.text):
        return Change(value, is_changed=True)
    old = before.by_place()
    # A cell that only came into view has not changed.
    places = frozenset(
        place
        for place, cell in value.by_place().items()
        if old.get(place) != cell and (place in old or not before.is_cut)
    )
    return Change(value, bool(places) or value.size != before.size, places)
