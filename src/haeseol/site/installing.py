"""What lets a reader put the site on a home screen: its manifest, and icons of its initial."""

import io
import json
from functools import lru_cache

from PIL import Image, ImageDraw

from haeseol.site.cards import INK, PAPER, font

FOLDER = "assets/app"  # as in base.html
_MANIFEST_SIZES = 192, 512
_IPHONE_SIZE = 180
# Android may cut an icon to a circle of four fifths of its width, and the letter must fit in that.
_LETTER_SHARE = 0.52


@lru_cache(maxsize=1)
def app_files(site_name: str) -> dict[str, bytes]:
    """By their paths in the site."""
    manifest = {
        "name": site_name,
        "short_name": site_name,
        "lang": "ko",
        "start_url": "../../",
        "scope": "../../",
        "display": "standalone",
        "background_color": _hex(INK),
        "theme_color": _hex(PAPER),
        "icons": [
            {"src": f"{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size in _MANIFEST_SIZES
            for use in ("any", "maskable")
        ],
    }
    initial = next(filter(str.isalnum, site_name), "해").upper()
    icons = {
        f"{FOLDER}/{size}.png": _icon(initial, size) for size in (*_MANIFEST_SIZES, _IPHONE_SIZE)
    }
    return icons | {f"{FOLDER}/manifest.json": json.dumps(manifest).encode()}


def _hex(colour: tuple[int, int, int]) -> str:
    return f"#{bytes(colour).hex()}"


def _icon(letter: str, size: int) -> bytes:
    image = Image.new("RGB", (size, size), PAPER)
    face = font(round(size * _LETTER_SHARE))
    left, top, right, bottom = face.getbbox(letter)
    corner = (size - left - right) / 2, (size - top - bottom) / 2
    ImageDraw.Draw(image).text(corner, letter, INK, face, stroke_width=size // 128)
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()
