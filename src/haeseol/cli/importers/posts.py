"""A post as velog or Tistory holds it, made to read the same here."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt

from haeseol.base.files import read_text
from haeseol.content.front_matter import body_start
from haeseol.content.meta import Meta, read_meta
from haeseol.content.techniques import Techniques

_IMAGE = re.compile(
    r"""
    (?P<opening> !\[[^\]]*\]\(<? | <img\b[^>]*\bsrc=["'] )
    (?P<address> (?: [^()"'<>\n] | \(\d+\) )+? )  # a copy's name may end in (1)
    (?= >?(?:\s+"[^"]*")?\) | ["'] )
    """,
    re.VERBOSE,
)
# Whatever else an image link names on this machine is not ours to copy into a site.
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".svg", ".bmp")
_REMOTE = re.compile(r"\w+:|//")
# After a line break, or an alert's `[!NOTE]`, a line needs no break of ours.
_ENDS_ITS_LINE = re.compile(r"(\\|<br ?/?>|\[!\w+\])\s*$")


@dataclass(frozen=True)
class Post:
    meta: Meta
    title: str
    body: str
    images: dict[str, bytes]


def read_post(path: Path, picture_folder: str) -> Post:
    """Its local pictures are then linked under `picture_folder`, and each line ends where it did."""
    text = unicodedata.normalize("NFC", read_text(path))
    meta = read_meta(text, path, "blog/posts/a.md", Techniques({}))[1]
    body, title = text[body_start(text) :], meta.title
    if heading := re.match(r"\s*# +(.+)\n", body):
        body, title = body[heading.end() :], title or heading[1].strip()
    pictures = _Pictures(path.parent, picture_folder)
    lines = body.split("\n")
    for token in MarkdownIt().enable("table").parse(body):
        span = range(*token.map) if token.map else range(0)
        if token.type in ("inline", "html_block"):
            for number in span:
                lines[number] = _IMAGE.sub(pictures.relink, lines[number])
        elif token.type == "paragraph_open":
            _keep_line_breaks(lines, span)
    return Post(meta, title, "\n".join(lines).strip("\n") + "\n", pictures.files)


def _keep_line_breaks(lines: list[str], paragraph: range) -> None:
    if any("$$" in lines[number] for number in paragraph):
        return  # a backslash would become part of the formula
    for number in paragraph[:-1]:
        if not _ENDS_ITS_LINE.search(lines[number]):
            lines[number] = lines[number].rstrip() + "\\"


class _Pictures:
    """Collects the local pictures that a post links to."""

    def __init__(self, post_folder: Path, new_folder: str) -> None:
        self.files: dict[str, bytes] = {}
        self._post_folder, self._new_folder = post_folder, new_folder

    def relink(self, link: re.Match[str]) -> str:
        source = self._post_folder / unquote(link["address"])
        is_picture = source.suffix.lower() in _PICTURE_SUFFIXES and source.is_file()
        if _REMOTE.match(link["address"]) or not is_picture:
            return link[0]
        name, data = source.name, source.read_bytes()
        while self.files.get(name, data) != data:  # another picture has this name
            name = f"{len(self.files)}-{name}"
        self.files[name] = data
        return link["opening"] + _readable_address(f"{self._new_folder}/{name}")


def _readable_address(path: str) -> str:
    """Escaped, but for its letters: Hangul stays as it is."""
    return "".join(character if character.isalnum() else quote(character) for character in path)
