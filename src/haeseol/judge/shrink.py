"""Making a failing input small enough to follow by hand.

Nothing here knows a problem's format. It proposes edits that suit most formats, such as dropping
items and lowering the count that announced them, and the problem's validator picks the valid ones.
So it shrinks the largest inputs too, which no generator's random choices lead to.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from haeseol.authoring import gen

T = TypeVar("T")
Rows = list[list[str]]

_INTEGER = re.compile(r"(?<![\w.])-?(?:0|[1-9]\d*)(?![\w.])")
_HEADER_LINES = 3  # counts are looked for here, and just above what is cut


def size(text: str) -> tuple[int, int]:
    return len(text), sum(abs(int(word[:18])) for word in _INTEGER.findall(text[:4000]))


def shrink(text: str, fails: Callable[[str], bool], as_json: bool, seconds: float) -> str:
    """The smallest text found for which `fails` holds, as it does for `text`."""
    passes = [_drop_elements] if as_json else [_drop_lines, _drop_words, _drop_columns]
    passes += [_renumber, _lower_all, _lower_each]
    end = time.monotonic() + seconds
    refused: set[int] = set()
    improved = True
    while improved:
        improved = False
        for propose in passes:
            proposals, least = propose(text), size(text)
            while (smaller := next(proposals, None)) is not None:
                if time.monotonic() > end:
                    return text
                if hash(smaller) in refused or size(smaller) >= least:
                    continue
                if fails(smaller):
                    text, improved = smaller, True
                    proposals, least = propose(text), size(text)
                else:
                    refused.add(hash(smaller))
    return text


def _spans(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut: halves first, then ever shorter ones, from the end."""
    step = max(length // 2, 1)
    while step and length:
        starts = range(length - step, -step, -step)
        yield from ((max(start, 0), start + step) for start in starts)
        step = 2 if step == 3 else step // 2


def _without(items: Sequence[T], start: int, stop: int) -> list[T]:
    return [*items[:start], *items[stop:]]


def _rows(text: str) -> Rows:
    return [line.split(" ") for line in text.removesuffix("\n").split("\n")]


def _text(rows: Rows) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def _recounted(rows: Rows, above: int, by: int, was: int = 0) -> Iterator[str]:
    """With a count in an earlier line lowered `by`; then as it is, for formats with no count."""
    short = [r for r in range(min(above, 2000)) if len(rows[r]) <= 4]
    odd = [r for r in short if len(rows[r]) != len(rows[min(r + 1, len(rows) - 1)])]
    for r in dict.fromkeys(short[:_HEADER_LINES] + odd[-2:]):
        for c, word in enumerate(rows[r]):
            if word.isdecimal() and len(word) < 10 and int(word) >= by and was in (0, int(word)):
                row = [*rows[r][:c], str(int(word) - by), *rows[r][c + 1 :]]
                yield _text([*rows[:r], row, *rows[r + 1 :]])
    yield _text(rows)


def _drop_lines(text: str) -> Iterator[str]:
    rows = _rows(text)
    for start, stop in _spans(len(rows) - 1):
        kept = _without(rows, start + 1, stop + 1)
        yield from _recounted(kept, start + 1, stop - start)
        if stop - start == 2:  # one test of several, in two lines
            yield from _recounted(kept, 1, 1)
        # In a tree or a graph, the vertices that are left close ranks.
        yield from _renumber(_text(kept), stop - start)


def _drop_words(text: str) -> Iterator[str]:
    rows = _rows(text)
    for r in sorted(range(len(rows)), key=lambda r: -len(" ".join(rows[r])))[:6]:
        row = rows[r]
        letters = len(row) == 1 and not (row[0].isdecimal() and len(row[0]) < 10)
        items = list(row[0]) if letters else row
        for start, stop in _spans(len(items)):
            if kept := _without(items, start, stop):
                changed = [*rows[:r], ["".join(kept)] if letters else kept, *rows[r + 1 :]]
                yield from _recounted(changed, r, stop - start, len(items))


def _drop_columns(text: str) -> Iterator[str]:
    """From a grid whose width an earlier line gives; from a square one, the same rows too."""
    rows = _rows(text)
    for spaced in True, False:
        cells = [row if spaced else list(" ".join(row)) for row in rows]
        for first in range(1, min(_HEADER_LINES + 1, len(rows) - 1)):
            width = len(cells[first])
            if width < 2 or (not spaced and len(rows[first]) > 1):
                continue
            last = next((r for r in range(first, len(rows)) if len(cells[r]) != width), len(rows))
            for start, stop in _spans(width) if last - first > 1 else ():
                cut = [_without(row, start, stop) for row in cells[first:last]]
                grid = cut if spaced else [["".join(row)] for row in cut]
                for kept in [grid, _without(grid, start, stop)][: 1 + (len(grid) == width)]:
                    changed = rows[:first] + kept + rows[last:]
                    yield from _recounted(changed, first, stop - start, width)


def _renumber(text: str, dropped: int = 0) -> Iterator[str]:
    """Numbers the vertices in the first two columns 1, 2, 3…, and recounts them in the header."""
    rows = _rows(text) if len(text) < 200_000 else []
    for first in range(1, min(_HEADER_LINES, len(rows))):
        words = {word for row in rows[first:] for word in row[:2]}
        if all(word.isdecimal() and len(word) < 10 for word in words):
            rank = {word: str(n) for n, word in enumerate(sorted(words, key=int), 1)}
            body = [[*map(rank.__getitem__, row[:2]), *row[2:]] for row in rows[first:]]
            changed = [[str(len(rank)), *rows[0][1:]], *rows[1:first], *body]
            yield from _recounted(changed, first, dropped) if dropped else [_text(changed)]


def _lower_all(text: str) -> Iterator[str]:
    """Every large number at once, which keeps the ties and the order among them."""
    for floor in 10**4, 100, 10:
        for divisor in 1000, 10, 2:

            def lowered(match: re.Match[str], floor: int = floor, by: int = divisor) -> str:
                number = int(match[0][:19])
                return str(int(number / by)) if abs(number) >= floor else match[0]

            head, _, body = text.partition("\n")
            yield f"{head}\n{_INTEGER.sub(lowered, body)}"
            yield _INTEGER.sub(lowered, text)


def _lower_each(text: str) -> Iterator[str]:
    for match in _INTEGER.finditer(text if len(text) < 2000 else ""):
        number = int(match[0][:19])
        sign, gap = (1 if number > 0 else -1), abs(number)
        rounder = [sign * 10**digits for digits in range(len(str(gap)))]
        steps = [number - sign * (gap >> shift) for shift in range(1, gap.bit_length())]
        for lower in dict.fromkeys([0, 1, 2, *rounder, *steps]):
            yield f"{text[: match.start()]}{lower}{text[match.end() :]}"


def _drop_elements(text: str) -> Iterator[str]:
    """From the lists and strings that are a function's arguments."""
    values = gen.values(text)

    def written(arguments: list[Any]) -> str:
        return gen.arguments(*arguments)

    for index, value in enumerate(values):
        if not isinstance(value, list | str):
            continue
        for start, stop in _spans(len(value)):

            def cut(
                item: Any, deep: bool, at: slice = slice(start, stop), n: int = len(value)
            ) -> Any:
                if isinstance(item, list | str) and len(item) == n:
                    kept = item[: at.start] + item[at.stop :]  # type: ignore[operator]
                    return (
                        [cut(inner, False) for inner in kept]
                        if deep and isinstance(kept, list)
                        else kept
                    )
                return n - (at.stop - at.start) if item == n else item

            alone = [*values[:index], cut(value, False), *values[index + 1 :]]
            yield written(alone)
            # Lists of one length go together, with a square's columns and a number that counts them.
            yield written([cut(item, False) for item in values])
            yield written([cut(item, True) for item in values])
            if isinstance(value, list) and len(value) <= 2000:  # the same items, in another order
                gone = value[start:stop]
                yield written(
                    [_less(item, gone) if isinstance(item, list) else item for item in values]
                )
        for at, item in enumerate(value if isinstance(value, list) and len(value) < 20 else []):
            for start, stop in _spans(len(item)) if isinstance(item, list | str) else ():
                changed = [*value[:at], item[:start] + item[stop:], *value[at + 1 :]]
                yield written([*values[:index], changed, *values[index + 1 :]])


def _less(items: list[Any], gone: list[Any]) -> list[Any]:
    kept = list(items)
    for item in gone:
        if item in kept:
            kept.remove(item)
    return kept
