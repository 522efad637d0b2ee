"""Python's values as `Value`s. No method that the program defines is called."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from haeseol.runners.stepping.moments import Value

MAX_CELLS = 10  # in each direction; more would not fit a phone
MAX_LETTERS, MAX_CELL_LETTERS = 80, 30
MAX_DEPTH = 2  # of collections and objects within one another
_MAX_BITS = 4096  # a longer integer is slow to spell
_REMEMBERED = 6  # how many of the places last used stay in view
_BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", deque: "[]", set: "{}", frozenset: "{}"}
SEQUENCES = (list, deque, tuple, str, bytearray)

Path = tuple[Any, ...]  # (2, 3) for a[2][3]


@dataclass
class Window:
    """The part of a long collection that is shown. It moves only when another part is used."""

    used: list[Path] = field(default_factory=list)  # the latest first
    shown: dict[int, list[int]] = field(default_factory=dict)  # by axis

    def use(self, path: Path) -> None:
        self.used = [path, *(each for each in self.used if each != path)][:_REMEMBERED]

    def indices(self, axis: int, length: int) -> Sequence[int]:
        if length <= MAX_CELLS:
            return range(length)
        keys = (path[axis] for path in self.used if len(path) > axis)
        wanted = [
            min(max(key + length if key < 0 else key, 0), length - 1)
            for key in keys
            if isinstance(key, int)
        ] or [0]
        shown = self.shown.get(axis)
        if not shown or shown[-1] >= length or not set(wanted) <= set(shown):
            offsets = (sign * distance for distance in range(MAX_CELLS) for sign in (1, -1))
            near = dict.fromkeys(index + offset for offset in offsets for index in wanted)
            inside = (index for index in near if 0 <= index < length)
            shown = self.shown[axis] = sorted(islice(inside, MAX_CELLS))
        return shown


def describe(value: Any, window: Window) -> Value:
    kind = type(value)
    if is_dict(value) and value:
        return _map(value, window)
    is_long = kind in SEQUENCES and len(value) > (MAX_LETTERS if kind is str else MAX_CELLS)
    if not is_long and (kind not in (list, deque) or not value):
        return Value(text=spell(value))
    if kind is str and not window.used:
        return Value(text=spell(value))
    indices = window.indices(0, len(value))
    items, labels = [value[index] for index in indices], tuple(map(str, indices))
    if not _is_grid(items):
        return Value("row", cells=(_cells(items),), columns=labels, size=(1, len(value)))
    width = max(map(len, items))
    columns = window.indices(1, width)
    cells = tuple(_cells(row[index] for index in columns if index < len(row)) for row in items)
    return Value("grid", "", cells, labels, tuple(map(str, columns)), (len(value), width))


def is_dict(value: object) -> bool:
    return type(value).__module__ in ("builtins", "collections") and isinstance(value, dict)


def _is_grid(items: list[Any]) -> bool:
    if all(type(row) is str for row in items):
        return len(items) > 1 and all(len(row) == len(items[0]) > 2 for row in items)
    return all(type(row) in (list, deque, bytearray) for row in items) and any(items)


def _map(value: dict[Any, Any], window: Window) -> Value:
    keys = list(islice(value, MAX_CELLS))
    used = dict.fromkeys(path[0] for path in window.used if path[0] in value)
    if len(value) > MAX_CELLS:
        others = [key for key in keys if key not in used]
        keys = [*others[: MAX_CELLS - len(used)], *reversed(used)]
    cells = _cells(value[key] for key in keys)
    return Value("map", cells=(cells,), columns=_cells(keys), size=(1, len(value)))


def _cells(items: Iterable[object]) -> tuple[str, ...]:
    return tuple([spell(item, MAX_CELL_LETTERS) for item in items])


def spell(value: Any, letters: int = MAX_LETTERS, depth: int = MAX_DEPTH) -> str:
    """As in source code, in about so many letters. `…` stands for what is left out."""
    kind = type(value)
    if kind is int:
        if value.bit_length() > _MAX_BITS:
            return f"<{value.bit_length()}비트 정수>"
        digits = str(value)
        return digits if len(digits) <= letters else f"{digits[:letters]}…"
    if kind in (str, bytes, bytearray):
        return repr(value) if len(value) <= letters else f"{value[:letters]!r}…"
    if value is None or kind in (bool, float, complex, range):
        return repr(value)
    if kind.__module__ in ("decimal", "fractions"):
        return repr(value)
    if not depth:
        return "…"

    def inner(item: object) -> str:
        return spell(item, letters, depth - 1)

    if is_dict(value):
        pairs = (f"{inner(key)}: {inner(item)}" for key, item in value.items())
        return f"{{{_joined(pairs, letters)}}}"
    for base, brackets in _BRACKETS.items():
        if issubclass(kind, base):
            items: Iterable[str] = map(inner, base.__iter__(value))
            if base in (set, frozenset):  # whose order differs from run to run
                items = sorted(islice(items, letters), key=lambda text: (len(text), text))
                if not items:
                    return "set()"
            comma = "," if kind is tuple and len(value) == 1 else ""
            return f"{brackets[0]}{_joined(items, letters)}{comma}{brackets[1]}"
    if fields := _fields(value):
        named = (f"{name}={inner(item)}" for name, item in fields.items())
        return f"{kind.__name__}({_joined(named, letters)})"
    return f"<{kind.__name__}>"


def _fields(value: object) -> dict[str, object]:
    try:
        fields = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return {name: item for name, item in fields.items() if not name.startswith("__")}


def _joined(texts: Iterable[str], letters: int) -> str:
    kept: list[str] = []
    for text in texts:
        if letters <= 0:
            return ", ".join([*kept, "…"])
        kept.append(text)
        letters -= len(text) + len(", ")
    return ", ".join(kept)
