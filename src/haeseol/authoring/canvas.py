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


def text_width(text: object, size: float = 13) -> float:
    """An estimate that holds for the fonts that the site uses."""
    wide = (unicodedata.east_asian_width(letter) in "WFA" for letter in str(text))
    return size * sum(1 if is_wide else 0.58 for is_wide in wide)


def _n(number: float) -> str:
    return f"{round(number, 1) + 0:g}"


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_n(x)},{_n(y)}" for x, y in points)


def _class(tone: str, *more: str) -> str:
    if tone not in TONES:
        raise Misuse(f"`{tone}` 톤은 없습니다. {suggest(str(tone), TONES)}")
    names = " ".join(name for name in (*more, tone) if name and name != "plain")
    return f' class="{names}"' if names else ""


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
        size: float = 13,
        fill: bool = True,
    ) -> None:
        box = f'x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'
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
        size: float = 13,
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
        points = list(points)
        head = ""
        if arrow and len(points) > 1 and (length := math.dist(*points[-2:])):
            (x0, y0), (x, y) = points[-2:]
            dx, dy = (x - x0) / length, (y - y0) / length
            base = x - 8 * dx, y - 8 * dy
            wings = [(base[0] - side * dy, base[1] + side * dx) for side in (4, -4)]
            head = f'<polygon points="{_points([(x, y), *wings])}"{_class(tone, "tip")}/>'
            while len(points) > 2 and math.dist(points[-2], (x, y)) < 6:
                del points[-2]
            points[-1] = x - 6 * dx, y - 6 * dy
        style = f' style="stroke-width:{_n(width)}"' if width else ""
        self._parts.append(f'<polyline points="{_points(points)}"{_class(tone, "line")}{style}/>')
        self._parts.append(head)

    def arc(
        self, start: Point, end: Point, bend: float, tone: str = "plain", *, arrow: bool = True
    ) -> None:
        """A curve whose middle lies `bend` to the left of the straight way."""
        (x0, y0), (x1, y1) = start, end
        length = math.dist(start, end) or 1
        dx, dy = (y1 - y0) / length * bend, (x0 - x1) / length * bend
        shares = [(step / 12, step * (12 - step) / 36) for step in range(13)]
        points = [(x0 + (x1 - x0) * t + dx * s, y0 + (y1 - y0) * t + dy * s) for t, s in shares]
        self.line(points, tone, arrow=arrow)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        tone: str = "plain",
        *,
        size: float = 13,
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
        box = f'x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'
        self._parts.append(f'<rect {box} rx="5" class="gap"/>')

    def _label(self, x: float, y: float, label: object, tone: str, size: float) -> None:
        if label is not None and label != "":
            self._text(x, y, label, size, _class(tone))

    def _text(self, x: float, y: float, text: object, size: float, classes: str) -> None:
        if size < MIN_TEXT:
            raise Misuse(
                f"글자가 작아 휴대폰에서 읽을 수 없습니다. 크기를 {MIN_TEXT} 이상으로 하세요."
            )
        sized = f' font-size="{_n(size)}"' if size != 13 else ""
        place = f'x="{_n(x)}" y="{_n(y + size * 0.35)}"'
        self._parts.append(f"<text {place}{sized}{classes}>{escape(str(text))}</text>")
