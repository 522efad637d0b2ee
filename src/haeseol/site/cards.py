"""The picture that a messenger shows for a link: the page's title on a card."""

import io
import zlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from haeseol.base.cache import Cache, digest, environment

WIDTH, HEIGHT, MARGIN = 1200, 630, 90
_MOST_LETTERS = 200  # more than fit, and few enough to measure one by one
PAPER, INK = (29, 101, 96), (253, 252, 249)
# The colour of the paper under each amount of ink.
_PALETTE = bytes(
    paper + (ink - paper) * amount // 255
    for amount in range(256)
    for paper, ink in zip(PAPER, INK, strict=True)
)


@dataclass(frozen=True)
class Card:
    site: str
    lead: str
    title: str

    @property
    def path(self) -> str:
        return f"assets/cards/{digest(self)[:16]}.png"

    def png(self, cache: Cache) -> bytes:
        key = digest("card", environment("site"), self)
        data = cache.get_bytes(key)
        if not data:
            data = self._draw()
            cache.put_bytes(key, data)
        return data

    def _draw(self) -> bytes:
        # One channel, mapped onto two colours, makes a far smaller file than three would.
        image = Image.new("L", (WIDTH, HEIGHT))
        pen = ImageDraw.Draw(image)
        pen.text((MARGIN, 80), _wrapped(self.lead, 40, 1), 200, font(40))
        pen.text(
            (MARGIN, 160), _wrapped(self.title, 80, 3), 255, font(80), spacing=14, stroke_width=1
        )
        pen.text((MARGIN, 510), _wrapped(self.site, 40, 1), 200, font(40))
        image.putpalette(_PALETTE)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", compress_type=zlib.Z_RLE)
        return buffer.getvalue()


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    collection = files("noto_cjk_sans_otc") / "NotoSansCJK-Regular.ttc"
    korean = 1
    return ImageFont.truetype(str(collection), size, korean, layout_engine=ImageFont.Layout.BASIC)


def _wrapped(text: str, size: int, most: int) -> str:
    """Broken between words where it can be, and cut after `most` lines."""
    text = text[:_MOST_LETTERS]
    if font(size).getlength(text) <= WIDTH - 2 * MARGIN:
        return text
    lines = [""]
    for letter in text:
        lines[-1] += letter
        if font(size).getlength(lines[-1]) > WIDTH - 2 * MARGIN:
            head, space, tail = lines[-1].rpartition(" ")
            lines[-1:] = [head, tail] if space else [tail[:-1], letter]
    shown = "\n".join(lines[:most])
    return f"{shown}…" if len(lines) > most else shown
