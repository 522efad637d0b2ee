"""Changes that put something else in one operand's place, or start a loop elsewhere."""

import re
from collections.abc import Iterator

from haeseol.languages.mending.dialect import COMMON, LIKELY, POSSIBLE, RARE, REMOTE, Edit
from haeseol.languages.mending.listing import ARITHMETIC, READS, Line, Listing, Span

_OTHER = "여기에는 다른 값이 와야 합니다."
_FIXED = "입력마다 달라지는 값을 한 가지로 정해 두었습니다."


def _operands(line: Line) -> list[Span]:
    return [part for span in line.values for part in line.split(span, ARITHMETIC)]


def _compound(line: Line) -> list[Span]:
    """Cells and calls."""
    spans = ((start, end) for start, end in _operands(line) if 1 < end - start <= 10)
    return [span for span in spans if line.tokens[span[0]].kind == "name"]


def substitutes(listing: Listing, line: Line) -> Iterator[Edit]:
    """A cell or a call for a variable, or for another that the program has."""
    near = listing.known_at(line, lists=False)[:6]
    pieces = listing.pieces_at(line, _compound)[:5]
    for span in _operands(line):
        code = line.code(span)
        if re.search(READS, code):
            continue
        if span in _compound(line):
            for rank, name in enumerate(near):
                yield line.edit(span, name, _OTHER, REMOTE + rank / 6)
        if span in _compound(line) or code in near:
            yield from (line.edit(span, piece, _OTHER, REMOTE + 1) for piece in pieces)


def sizes(listing: Listing, line: Line) -> Iterator[Edit]:
    """A number that holds for the sample alone, or the wrong list's size."""
    lists = listing.known_at(line, lists=True)[:4]
    for span in _operands(line):
        code = line.code(span)
        if code.isdecimal() and code not in ("0", "1"):
            for size in *map(listing.length_of, lists), *listing.known_at(line, lists=False)[:4]:
                for sign in "-+":
                    new = f"{size} {sign} 1"
                    new = new if span in line.values else f"({new})"
                    yield line.edit(span, new, _FIXED, REMOTE + (sign == "+"))
        indexed = [start for start, end in line.closer.items() if start < span[0] < end]
        name = line.word(max(indexed, default=0) - 1)
        if not listing.depths.get(name) or line.word(max(indexed)) != "[":
            continue
        if line.word(span[0] - 1) == "%":
            yield line.edit(span, listing.length_of(name), _FIXED, LIKELY)
        elif line.word(span[0] - 1) == "-" and line.word(span[0] - 2) == ":" and code != "1":
            why = "`-0`은 0이어서, 끝이 아니라 처음을 가리킵니다."
            for size in listing.length_of(name), *listing.known_at(line, lists=False)[:6]:
                yield line.edit((span[0] - 1, span[1]), f"{size} - {code}", why, POSSIBLE)
    for start, end in line.closer.items():
        if line.word(start) == "[" and line.word(end + 1) == "[" and end + 1 in line.closer:
            yield from _moved_offset(line, (start + 1, end), (end + 2, line.closer[end + 1]))


def _moved_offset(line: Line, row: Span, column: Span) -> Iterator[Edit]:
    for one, other in (row, column), (column, row):
        if one[1] - one[0] >= 3 and line.word(one[0] + 1) in "+-" and other[1] - other[0] == 1:
            offset = line.code((one[0] + 1, one[1]))
            text = line.replaced({one: line.word(one[0]), other: f"{line.code(other)} {offset}"})
            yield Edit(line.number, text, "행과 열 가운데 다른 쪽을 옮겨야 합니다.", POSSIBLE)


def starts(listing: Listing, line: Line) -> Iterator[Edit]:
    """Where a counting loop begins: at 0 or 1, or by the counter of a loop around it."""
    counters = [
        match[1]
        for head in listing.heads_around(line)
        if (match := re.match(r"\s*for\s*(?:\(\s*(?:\w+ )?)?(\w+)\s*(?:=|in range)", head.text))
    ]
    chosen = [name for name in listing.known_at(line, lists=False) if re.match("start|idx", name)]
    for span in line.values:
        is_start = line.word(span[0] - 2) == "range" and line.word(span[1]) == ","
        is_start |= (line.word(0), line.word(span[0] - 1), line.word(span[1])) == ("for", "=", ";")
        if not is_start:
            continue
        why = "반복을 시작하는 곳이 다릅니다."
        yield from (line.edit(span, new, why, POSSIBLE) for new in "01")
        for rank, name in enumerate([*counters, *chosen]):
            yield line.edit(span, f"{name} + 1", why, COMMON + 0.5 + rank)
            yield line.edit(span, name, why, POSSIBLE + 0.5 + rank)


def results(listing: Listing, line: Line) -> Iterator[Edit]:
    """A variable that is given as the answer, where another, a constant or a list's end is."""
    dialect = listing.dialect
    for span in line.values:
        is_result = line.word(span[0] - 1) == "return" or "print" in line.word(span[0] - 2)
        if is_result and line.code(span) in listing.places:
            for name in listing.known_at(line, lists=True)[:3]:
                for index in "0", dialect.last.format(name):
                    yield line.edit(span, f"{name}[{index}]", _OTHER, REMOTE)
            yield from (line.edit(span, new, _OTHER, RARE) for new in ("0", "-1"))
            for rank, name in enumerate(listing.known_at(line, lists=False)[:6]):
                yield line.edit(span, name, "답이 담긴 변수는 다른 것입니다.", POSSIBLE + rank / 6)
