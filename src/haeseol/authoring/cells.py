"""Views made of cells: a grid or table, an array with pointers, and bits."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from haeseol.authoring.canvas import MIN_TEXT, TEXT, TONES, Canvas, Point, text_width
from haeseol.authoring.layout import PHONE_WIDTH, titled
from haeseol.base.faults import Misuse

Cell = tuple[int, int]

# Thick outlines go last, so that a neighbour does not paint over them.
_PAINT_ORDER = {"mark": 1, "bad": 2, "focus": 3}
_SIDE = 32  # of a cell whose text is short
_ARRAY_HEIGHT = 30
_LABEL_TEXT, _LABEL_HEIGHT = 11, 16  # the indices or names above and beside the cells
_POINTER_MARGIN = 16  # at each end, for a pointer that stands outside
_POINTER_ARROW, _POINTER_ROW = 16, 13  # the heights of its arrow, and of each name under it
_MOST_TOLD = 8  # with more toned cells, alt text would be too long to listen to


def _shown(value: object) -> str:
    if value is None:
        return ""
    return "∞" if value == math.inf else str(value)


def _fit(texts: Iterable[str], room: float, cell: float | None) -> tuple[float, int]:
    """A cell's width and the size of its text, so that the longest text fits in `room`."""
    longest = max((text_width(text, 1) for text in texts), default=0)
    comfortable = max(_SIDE, longest * TEXT + 8)
    width = cell or min(comfortable, math.floor(room))
    fitting_size = int((width - 3) / (longest or 0.1))
    return width, max(MIN_TEXT, min(TEXT, fitting_size))


def grid(
    rows: Iterable[Iterable[object]],
    tones: Mapping[Cell, str] | None = None,
    *,
    title: str = "",
    row_labels: Iterable[object] = (),
    col_labels: Iterable[object] = (),
    boxes: Iterable[tuple[Cell, Cell, str]] = (),
    path: Sequence[Cell] = (),
    arrows: Iterable[tuple[Cell, Cell]] = (),
    cell: float | None = None,
) -> Canvas:
    """Cells by (row, column). A box is (top-left, bottom-right, tone); None is an empty cell."""
    texts = {(r, c): _shown(value) for r, row in enumerate(rows) for c, value in enumerate(row)}
    tones = tones or {}
    if not texts:
        raise Misuse("격자가 비어 있습니다. 칸이 하나 이상인 격자를 넘기세요.")
    if outside := sorted(set(tones) - set(texts)):
        raise Misuse(f"{outside[0]} 칸은 격자 밖에 있습니다. (행, 열)을 0부터 세어 적으세요.")
    height, width = (max(place[axis] for place in texts) + 1 for axis in (0, 1))
    row_names, col_names = list(row_labels), list(col_labels)
    left = max((text_width(name, _LABEL_TEXT) + 6 for name in row_names), default=0)
    top = _LABEL_HEIGHT if col_names else 0
    across, size = _fit(texts.values(), (PHONE_WIDTH - left) / width, cell)
    down = cell or min(across, _SIDE)
    alt = _grid_alt(height, width, texts, tones)
    canvas = Canvas(left + across * width, top + down * height, alt)

    def centre(place: Cell) -> Point:
        return left + (place[1] + 0.5) * across, top + (place[0] + 0.5) * down

    for r, name in enumerate(row_names):
        canvas.text(left - 5, centre((r, 0))[1], name, "muted", size=_LABEL_TEXT, anchor="end")
    for c, name in enumerate(col_names):
        canvas.text(centre((0, c))[0], 7, name, "muted", size=_LABEL_TEXT)
    for r, c in sorted(texts, key=lambda place: _PAINT_ORDER.get(tones.get(place, ""), 0)):
        x, y, tone = left + c * across, top + r * down, tones.get((r, c), "plain")
        canvas.rect(x, y, across, down, tone, label="" if path else texts[r, c], size=size)
    for (r1, c1), (r2, c2), tone in boxes:
        span = (c2 - c1 + 1) * across, (r2 - r1 + 1) * down
        canvas.rect(left + c1 * across, top + r1 * down, *span, tone, fill=False)
    if path:
        canvas.line(map(centre, path), "focus", width=1.5)
        for place, text in texts.items():
            if text:
                canvas.text(*centre(place), text, size=size)
    for start, end in arrows:
        canvas.line(shorten(centre(start), centre(end), down * 0.26), arrow=True)
    return titled(title, canvas)


def _grid_alt(height: int, width: int, texts: Mapping[Cell, str], tones: Mapping[Cell, str]) -> str:
    shape = f"{height}행 {width}열 격자."
    if len(tones) > _MOST_TOLD:
        return shape
    told = [f"{r}행 {c}열 {texts[r, c]} {TONES.get(tone, '')}" for (r, c), tone in tones.items()]
    return f"{shape} {', '.join(told)}".strip()


def shorten(start: Point, end: Point, by: float) -> tuple[Point, Point]:
    """The segment without `by` at each end."""
    share = by / (math.dist(start, end) or 1)
    dx, dy = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    return (start[0] + dx, start[1] + dy), (end[0] - dx, end[1] - dy)


def array(
    values: Iterable[object],
    tones: Mapping[int, str] | None = None,
    *,
    title: str = "",
    pointers: Mapping[str, int] | None = None,
    labels: Iterable[object] | None = None,
    slots: int = 0,
    cell: float | None = None,
) -> Canvas:
    """A row of cells under their indices, or under `labels` (`()` for none).

    A pointer may stand one cell outside. `slots` keeps room for an array that grows.
    """
    texts = [_shown(value) for value in values]
    tones = tones or {}
    count = max(len(texts), slots, 1)
    names = list(range(len(texts)) if labels is None else labels)
    pointers_at: dict[int, list[str]] = defaultdict(list)
    for name, index in (pointers or {}).items():
        pointers_at[index].append(name)
    outside = [index for index in tones if not 0 <= index < len(texts)]
    outside += [index for index in pointers_at if not -1 <= index <= count]
    if outside:
        raise Misuse(f"{outside[0]}번 칸은 배열 밖에 있습니다. 위치를 0부터 세어 적으세요.")

    margin = below = 0
    if pointers is not None:
        margin = _POINTER_MARGIN
        below = _POINTER_ARROW + _POINTER_ROW * max(map(len, pointers_at.values()), default=1)
    width, size = _fit(texts, (PHONE_WIDTH - 2 * margin) / count, cell)
    top = _LABEL_HEIGHT if names or labels is None else 0
    bottom = top + _ARRAY_HEIGHT
    alt = _array_alt(texts, tones, pointers or {})
    canvas = Canvas(2 * margin + width * count, bottom + below, alt)

    for index, text in enumerate(names):
        canvas.text(margin + (index + 0.5) * width, 7, text, "muted", size=_LABEL_TEXT)
    for index in range(len(texts), count):
        canvas.rect(margin + index * width, top, width, _ARRAY_HEIGHT, "muted", fill=False)
    for index in sorted(range(len(texts)), key=lambda i: _PAINT_ORDER.get(tones.get(i, ""), 0)):
        x, tone = margin + index * width, tones.get(index, "plain")
        canvas.rect(x, top, width, _ARRAY_HEIGHT, tone, label=texts[index], size=size)
    for index, here in pointers_at.items():
        _point_at(canvas, margin + (index + 0.5) * width, bottom, here)
    return titled(title, canvas)


def _array_alt(texts: list[str], tones: Mapping[int, str], pointers: Mapping[str, int]) -> str:
    told = [
        f"{text}({TONES.get(tones[index])})" if index in tones else text
        for index, text in enumerate(texts)
    ]
    told += [f"{name} = {index}" for name, index in pointers.items()]
    return f"{', '.join(told) or '없음'}."


def _point_at(canvas: Canvas, x: float, y: float, names: list[str]) -> None:
    """An arrow up to (x, y), kept inside the picture, with names under it."""
    inset = _POINTER_MARGIN / 2
    x = min(max(x, inset), canvas.width - inset)
    canvas.line([(x, y + _POINTER_ARROW - 1), (x, y + 2)], arrow=True)
    for row, name in enumerate(names):
        canvas.text(x, y + _POINTER_ARROW + 7 + _POINTER_ROW * row, name, size=12)


def bits(
    value: int,
    width: int,
    tones: Mapping[int, str] | None = None,
    *,
    title: str = "",
    cell: float | None = None,
) -> Canvas:
    """A number in binary under its bit positions. Tones go by position, 0 being the lowest."""
    if not 0 <= value < 1 << width:
        raise Misuse(f"{width}비트로 나타낼 수 없는 값입니다({value}). `width`를 늘리세요.")
    by_index = {width - 1 - bit: tone for bit, tone in (tones or {}).items()}
    positions = reversed(range(width))
    return array(f"{value:0{width}b}", by_index, title=title, labels=positions, cell=cell)
