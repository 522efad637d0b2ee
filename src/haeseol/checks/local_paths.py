"""What a run prints may name this machine's folders. No page does."""

import os
import re
import sys
import tempfile
from html import escape
from pathlib import Path
from urllib.parse import quote

import haeseol

_ELSEWHERE = "…"
_SEPARATOR = r"(?:/|\\{1,2})"  # doubled in the repr of a Windows path
# A folder's name begins and ends there: `/root` is not in `/usr/root` or `/rooted`.
_WHOLE = r"(?<![\w.~-])(?:{})(?![\w-]|\.\w)"


def without_local_paths(text: str, *roots: Path, given: str = "") -> str:
    """Paths in the site at one of `roots` become relative, and other local ones lose their start.

    A folder that the run was `given` in its input is the problem's data, and stays.
    """
    for root in roots:
        site = _WHOLE.format(_spellings(root))
        text = re.sub(site + _SEPARATOR, "", text)
        text = re.sub(site, ".", text)
    for pattern, name in _local_folders():
        if not re.search(pattern, given):
            text = re.sub(pattern, name, text)
    return text


def _local_folders() -> list[tuple[str, str]]:
    """A pattern for each, with what stands in its place. One that lies in another comes first."""
    scratch = rf"(?:{_spellings(Path(tempfile.gettempdir()))}){_SEPARATOR}haeseol-\w+"
    installed = [Path(haeseol.__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix)]
    folders = [(folder, _ELSEWHERE) for folder in installed if len(folder.parts) > 2]
    folders.append((Path.home(), "~"))
    folders.sort(key=lambda entry: len(entry[0].parts), reverse=True)
    return [(_WHOLE.format(scratch), _ELSEWHERE)] + [
        (_WHOLE.format(_spellings(folder)), name)
        for folder, name in folders
        if folder != folder.parent  # a container's home may be `/`
    ]


def _spellings(folder: Path) -> str:
    """A pattern for the folder as programs print it, in a URL, and as HTML or SVG holds it."""
    names = {str(folder), os.path.realpath(folder)}
    names |= {name.replace("\\", "/") for name in names}
    forms = {
        form
        for name in names
        for form in (name, name.replace("\\", "\\\\"), escape(name), quote(name, safe="/:"))
    }
    return "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
