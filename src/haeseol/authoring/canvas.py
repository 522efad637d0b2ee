"""Free drawing. One unit is one pixel on a phone; colours come from the theme by tone."""

import math
import unicodedata
from collections.abc import Iterable
from html import escape

from haeseol.base.faults import Misuse, suggest

Point = tuple[float, float]

# Each tone differs in outline, mark or weight as well as in colour.
TONES = {
    "plain": "",
    "focus": "강조",
    "mark": "표시",
    "done": "완료",
    "muted": "흐림",
    "solid": "채움",
    "bad": "잘못",
}
MIN_TEXT = 10
TEXT = 13  # the size that the <svg> gives all text

_NARROW_LETTER = 0.58  # the width of a Latin letter or a digit, where Hangul's is 1
_BASELINE = 0.35  # how far below its middle a line of text stands, by its size
_HEAD_LENGTH, _HEAD_HALF_WIDTH = 8, 4  # of an arrow
_SHAFT_GAP = 6  # the line stops this far from the tip, which it would blunt
_ARC_STEPS = 12


def text_width(text: object, size: float = TEXT) -> float:
    """An estimate that holds for the fonts that the site uses."""
    wide = (unicodedata.east_asian_width(letter) in "WFA" for letter in str(text))
    return size * sum(1 if is_wide else _NARROW_LETTER for is_wide in wide)


def _n(number: float) -> str:
    """A coordinate, as short as it can be written. Adding 0 turns -0.0 into 0.0."""
    return f"{round(number, 1) + 0:g}"


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_n(x)},{_n(y)}" for x, y in points)


def _class(tone: str, *more: str) -> str:
    if tone not in TONES:
        raise Misuse(f"`{tone}` 톤은 없습니다. {suggest(str(tone), TONES)}")
    names = " ".join(name for name in (*more, tone) if name and name != "plain")
    return f' class="{names}"' if names else ""


def _box(x: float, y: float, width: float, height: float) -> str:
    return f'x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'


def _arrow(points: list[Point]) -> tuple[list[Point], list[Point]]:
    """The shaft, and the corners of the head."""
    *shaft, tip = points
    (x0, y0), (x, y) = shaft[-1], tip
    length = math.dist(shaft[-1], tip)
    dx, dy = (x - x0) / length, (y - y0) / length
    base_x, base_y = x - _HEAD_LENGTH * dx, y - _HEAD_LENGTH * dy
    sides = _HEAD_HALF_WIDTH, -_HEAD_HALF_WIDTH
    wings = [(base_x - side * dy, base_y + side * dx) for side in sides]
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < _SHAFT_GAP:
        shaft.pop()
    return [*shaft, (x - _SHAFT_GAP * dx, y - _SHAFT_GAP * dy)], [tip, *wings]


class Canvas:
    """A picture, with y growing downward. `alt` says in words what it shows."""

    def __init__(self, width: float, height: float, alt: str = "") -> None:
        self.width, self.height, self.alt = width, height, alt
        self._parts: list[str] = []

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        tone: str = "plain",
        *,
        label: object = "",
        size: float = TEXT,
        fill: bool = True,
    ) -> None:
        box = _box(x, y, width, height)
        self._parts.append(f"<rect {box}{_class(tone, '' if fill else 'line')}/>")
        if tone == "done" and fill:
            side = min(7, width / 2, height / 2)
            self._corner([(x, y), (x + side, y), (x, y + side)])
        self._label(x + width / 2, y + height / 2, label, tone if fill else "plain", size)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        tone: str = "plain",
        *,
        label: object = "",
        size: float = TEXT,
    ) -> None:
        centre = f'cx="{_n(x)}" cy="{_n(y)}"'
        self._parts.append(f'<circle {centre} r="{_n(radius)}"{_class(tone)}/>')
        if tone == "done" and radius > 6:
            angles = [math.radians(degrees) for degrees in range(180, 271, 15)]
            self._corner((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)
        self._label(x, y, label, tone, size)

    def polygon(self, points: Iterable[Point], tone: str = "plain") -> None:
        self._parts.append(f'<polygon points="{_points(points)}"{_class(tone)}/>')

    def line(
        self,
        points: Iterable[Point],
        tone: str = "plain",
        *,
        arrow: bool = False,
        width: float | None = None,
    ) -> None:
        """A line through the points, with an arrowhead at the last if `arrow`."""
        shaft = list(points)
        head: list[Point] = []
        if arrow and len(shaft) > 1 and math.dist(*shaft[-2:]) > 0:
            shaft, head = _arrow(shaft)
        style = f' style="stroke-width:{_n(width)}"' if width else ""
        self._parts.append(f'<polyline points="{_points(shaft)}"{_class(tone, "line")}{style}/>')
        if head:
            self._parts.append(f'<polygon points="{_points(head)}"{_class(tone, "tip")}/>')

    def arc(
        self, start: Point, end: Point, bend: float, tone: str = "plain", *, arrow: bool = True
    ) -> None:
        """A curve whose middle lies `bend` to the left of the straight way."""
        (x0, y0), (x1, y1) = start, end
        length = math.dist(start, end) or 1
        dx, dy = (y1 - y0) / length * bend, (x0 - x1) / length * bend
        points = []
        for step in range(_ARC_STEPS + 1):
            along = step / _ARC_STEPS
            aside = 4 * step * (_ARC_STEPS - step) / _ARC_STEPS**2  # a parabola, 1 in the middle
            points.append(
                (x0 + (x1 - x0) * along + dx * aside, y0 + (y1 - y0) * along + dy * aside)
            )
        self.line(points, tone, arrow=arrow)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        tone: str = "plain",
        *,
        size: float = TEXT,
        anchor: str = "middle",
    ) -> None:
        """Text centred on y. `anchor` is start, middle or end. It stays legible over lines."""
        if anchor not in ("start", "middle", "end"):
            raise Misuse("`anchor`는 start, middle, end 가운데 하나로 적으세요.")
        self._text(x, y, text, size, _class(tone, "free", "" if anchor == "middle" else anchor))

    def place(self, other: "Canvas", x: float, y: float) -> None:
        """Draw another picture with its top-left corner at (x, y)."""
        self._parts += [f'<g transform="translate({_n(x)} {_n(y)})">', *other._parts, "</g>"]
        self.alt = " ".join(filter(None, [self.alt, other.alt]))

    def _corner(self, points: Iterable[Point]) -> None:
        """The mark by which `done` is told apart without colour."""
        self._parts.append(f'<polygon points="{_points(points)}" class="tip done"/>')

    def _erase(self, x: float, y: float, width: float, height: float) -> None:
        box = _box(x, y, width, height)
        self._parts.append(f'<rect {box} rx="5" class="gap"/>')

    def _label(self, x: float, y: float, label: object, tone: str, size: float) -> None:
        if label is not None and label != "":
            self._text(x, y, label, size, _class(tone))

    def _text(self, x: float, y: float, text: object, size: float, classes: str) -> None:
        if size < MIN_TEXT:
            raise Misuse(
                f"글자가 작아 휴대폰에서 읽을 수 없습니다. 크기를 {MIN_TEXT} 이상으로 하세요."
            )
        sized = f' font-size="{_n(size)}"' if size != TEXT else ""
        place = f'x="{_n(x)}" y="{_n(y + size * _BASELINE)}"'
        self._parts.append(f"<text {place}{sized}{classes}>{escape(str(text))}</text>")
