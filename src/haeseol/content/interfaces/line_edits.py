"""Smaller inputs for a program on streams.

Nothing here knows a problem's format. These edits suit most formats, such as dropping items and
lowering the count that announced them, and the problem's validator picks the valid ones.
"""

from collections.abc import Iterator

from haeseol.content.interfaces.spans import spans, without

Rows = list[list[str]]

_HEADER_LINES = 3  # counts are looked for here, and just above what is cut
_HEADER_WORDS = 4  # a longer line is data
_SEARCHED_LINES = 2000  # for counts
_LONGEST_LINES = 6  # from which words are dropped
_MAX_RENUMBERED = 200_000  # letters


def _rows(text: str) -> Rows:
    return [line.split(" ") for line in text.removesuffix("\n").split("\n")]


def _text(rows: Rows) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def _is_count(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def _header_lines(rows: Rows, above: int) -> list[int]:
    """The first short lines, and the last ones whose length differs from the next line's."""
    short = [r for r in range(min(above, _SEARCHED_LINES)) if len(rows[r]) <= _HEADER_WORDS]
    odd = [r for r in short if r + 1 < len(rows) and len(rows[r]) != len(rows[r + 1])]
    return list(dict.fromkeys(short[:_HEADER_LINES] + odd[-2:]))


def _recounted(rows: Rows, above: int, by: int, was: int | None = None) -> Iterator[str]:
    """With a count in an earlier line lowered `by`; then as it is, for formats with no count."""
    for r in _header_lines(rows, above):
        for c, word in enumerate(rows[r]):
            if _is_count(word) and int(word) >= by and was in (None, int(word)):
                row = [*rows[r][:c], str(int(word) - by), *rows[r][c + 1 :]]
                yield _text([*rows[:r], row, *rows[r + 1 :]])
    yield _text(rows)


def _drop_lines(text: str) -> Iterator[str]:
    rows = _rows(text)
    for start, stop in spans(len(rows) - 1):
        kept = without(rows, start + 1, stop + 1)
        yield from _recounted(kept, start + 1, stop - start)
        if stop - start == 2:  # one test of several, in two lines
            yield from _recounted(kept, 1, 1)
        # In a tree or a graph, the vertices that are left close ranks.
        yield from _renumber(_text(kept), stop - start)


def _drop_words(text: str) -> Iterator[str]:
    """Or letters, from a line that is one word."""
    rows = _rows(text)
    longest_first = sorted(range(len(rows)), key=lambda r: -len(" ".join(rows[r])))
    for r in longest_first[:_LONGEST_LINES]:
        by_letters = len(rows[r]) == 1 and not _is_count(rows[r][0])
        items = list(rows[r][0]) if by_letters else rows[r]
        for start, stop in spans(len(items)):
            if kept := without(items, start, stop):
                row = ["".join(kept)] if by_letters else kept
                yield from _recounted([*rows[:r], row, *rows[r + 1 :]], r, stop - start, len(items))


def _drop_columns(text: str) -> Iterator[str]:
    """From a grid whose width an earlier line gives, with or without spaces between its cells."""
    rows = _rows(text)
    tops = range(1, min(_HEADER_LINES + 1, len(rows) - 1))
    for top in tops:
        yield from _narrower(rows, rows, top, joined=False)
    letters = [list(" ".join(row)) for row in rows]
    for top in tops:
        if len(rows[top]) == 1:
            yield from _narrower(rows, letters, top, joined=True)


def _narrower(rows: Rows, cells: Rows, top: int, joined: bool) -> Iterator[str]:
    width = len(cells[top])
    end = next((r for r in range(top, len(rows)) if len(cells[r]) != width), len(rows))
    if width < 2 or end - top < 2:
        return
    for start, stop in spans(width):
        grid = [without(row, start, stop) for row in cells[top:end]]
        if joined:
            grid = [["".join(row)] for row in grid]
        yield from _recounted(rows[:top] + grid + rows[end:], top, stop - start, width)
        if len(grid) == width:  # a square may have to stay one
            square = without(grid, start, stop)
            yield from _recounted(rows[:top] + square + rows[end:], top, stop - start, width)


def _renumber(text: str, dropped: int = 0) -> Iterator[str]:
    """Numbers the vertices in the first two columns 1, 2, 3…, and recounts them in the header."""
    if len(text) >= _MAX_RENUMBERED:
        return
    rows = _rows(text)
    for top in range(1, min(_HEADER_LINES, len(rows))):
        vertices = {word for row in rows[top:] for word in row[:2]}
        if not all(map(_is_count, vertices)):
            continue
        rank = {word: str(n) for n, word in enumerate(sorted(vertices, key=int), 1)}
        body = [[*(rank[word] for word in row[:2]), *row[2:]] for row in rows[top:]]
        changed = [[str(len(rank)), *rows[0][1:]], *rows[1:top], *body]
        if dropped:
            yield from _recounted(changed, top, dropped)
        else:
            yield _text(changed)


EDITS = (_drop_lines, _drop_words, _drop_columns, _renumber)
