"""Obsidian's `[[note]]` and `![[picture.png]]` in a post, as ordinary links."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path
from urllib.parse import quote

from pymdownx.slugs import slugify

from haeseol.base.files import walk
from haeseol.content.comments import prose_only
from haeseol.content.kinds import is_page

_WIKILINK = re.compile(
    r"(?<![A-Za-z0-9_\\\[])(?P<embed>!?)(?<!\\!)\[\[(?P<name>[^][|#\n]*?)"
    r"(?:#(?P<section>[^][|\n]*?))?(?:\\?\|(?P<label>[^][\n]*))?\]\](?![]\[(])"
)
_FORMULA = re.compile(r"\$\$[^$]+\$\$|\$[^\s$][^$\n]*(?<!\s)\$")
# What a note is called, unlike the arrays `[[1, 2]]`, `[[0]]` and `[[x]]`, or a shell's `[[ -f a ]]`.
_LIKE_A_NAME = re.compile(r"""(?=.*(?:[A-Za-z]{2}|[가-힣]))[^\s,"'][^,"']*(?<!\s)""")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")
_SIZE = re.compile(r"(\d+)(?:x\d+)?")
_anchor_of = slugify(case="lower")  # type: ignore[no-untyped-call]


def with_ordinary_links(markdown: str, docs: Path, uri: str) -> str:
    """No line moves. A name that no file has becomes a broken link, which the build reports."""
    if "[[" not in markdown:
        return markdown
    prose = _FORMULA.sub(lambda formula: " " * len(formula[0]), prose_only(markdown))
    files = _Files(docs, posixpath.dirname(uri))

    def converted(link: re.Match[str]) -> str:
        if prose[link.start()] == " ":
            return link[0]
        name = link["name"].strip()
        if not name:
            return _link(link, "") if link["section"] else link[0]
        if path := files.find(name):
            return _link(link, path)
        if link["embed"] or _LIKE_A_NAME.fullmatch(link["name"]):
            return _link(link, name if posixpath.splitext(name)[1] else f"{name}.md")
        return link[0]

    return _WIKILINK.sub(converted, markdown)


def _link(typed: re.Match[str], path: str) -> str:
    address, section, label = quote(path), typed["section"] or "", typed["label"] or ""
    if typed["embed"] and path.lower().endswith(_PICTURES):
        size = _SIZE.fullmatch(label)
        return f"![]({address}){{ width={size[1]} }}" if size else f"![{label}]({address})"
    if section.startswith("^"):  # a block's id, which no page has
        section = ""
    if section and (is_page(path) or not path):
        address += "#" + _anchor_of(section.rpartition("#")[2], "-")
    return f"[{label or ' › '.join(filter(None, [typed['name'], section]))}]({address})"


class _Files:
    """Looks beside the post, then from the top, then for the nearest file whose path ends so."""

    def __init__(self, docs: Path, folder: str) -> None:
        self._docs, self._folder = docs, folder
        self._all: list[str] | None = None

    def find(self, name: str) -> str | None:
        names = [name, f"{name}.md"]
        for folder in self._folder, "":
            for each in names:
                path = posixpath.normpath(posixpath.join(folder, each.lstrip("/")))
                if not path.startswith("..") and os.path.isfile(self._docs / path):
                    return posixpath.relpath(path, self._folder)
        if self._all is None:
            self._all = [unicodedata.normalize("NFC", path) for path in walk(self._docs)]
        endings = tuple(f"/{each.lower()}" for each in names)
        found = [path for path in self._all if f"/{path.lower()}".endswith(endings)]
        relative = [posixpath.relpath(path, self._folder) for path in found]
        return min(relative, key=lambda path: (path.count("../"), path.count("/")), default=None)
