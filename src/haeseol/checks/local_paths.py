"""What a run prints may name this machine's folders. No page does."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

import haeseol

_ELSEWHERE = "…"
_SEPARATOR = r"(?:/|\\{1,2})"  # doubled in the repr of a Windows path
# A folder's name begins and ends there: `/root` is not in `/usr/root` or `/rooted`.
_BEGINS, _ENDS = r"(?<![\w.~-])", r"(?![\w-]|\.\w)"
_SHARED_DEPTH = 2  # a Python installed no deeper than /usr tells nothing of its machine


@dataclass(frozen=True)
class _Folder:
    spellings: list[str]  # the longest first
    followed_by: str  # a pattern
    shown_as: str

    def hidden_in(self, text: str) -> str:
        found = [re.escape(spelling) for spelling in self.spellings if spelling in text]
        if not found:
            return text
        return re.sub(f"{_BEGINS}(?:{'|'.join(found)}){self.followed_by}", self.shown_as, text)


class LocalPaths:
    """Paths in the site at one of `roots` become relative, and other local ones lose their start.

    A folder that the run was `given` in its input is the problem's data, and stays.
    """

    def __init__(self, *roots: Path, given: str = "") -> None:
        self._folders = []
        for root in roots:
            spellings = _spellings(root)
            self._folders += [_Folder(spellings, _SEPARATOR, ""), _Folder(spellings, _ENDS, ".")]
        self._folders += [each for each in _machine_folders() if each.hidden_in(given) == given]

    def hidden_in(self, text: str) -> str:
        for folder in self._folders:
            text = folder.hidden_in(text)
        return text


def _machine_folders() -> Iterator[_Folder]:
    """One that may lie in another comes before it."""
    yield _Folder(_spellings(Path(tempfile.gettempdir(), "haeseol-")), r"[-\w]+", _ELSEWHERE)
    for folder in Path(haeseol.__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix):
        if len(folder.parts) > _SHARED_DEPTH:
            yield _Folder(_spellings(folder), _ENDS, _ELSEWHERE)
    if (home := Path.home()) != home.parent:  # a container's home may be `/`
        yield _Folder(_spellings(home), _ENDS, "~")


def _spellings(folder: Path) -> list[str]:
    """As programs print it, as a URL has it, and as HTML or SVG holds it."""
    names = {str(folder), os.path.realpath(folder)}
    names |= {name.replace("\\", "/") for name in names}
    forms = {
        form
        for name in names
        for form in (name, name.replace("\\", "\\\\"), escape(name), quote(name, safe="/:"))
    }
    return sorted(forms, key=len, reverse=True)
