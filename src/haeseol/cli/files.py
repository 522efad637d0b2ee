"""A problem's case files, and paths as they are shown."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.changes import changing, refuse_existing
from haeseol.content.config import find_root
from haeseol.content.page import Page


def create(files: Mapping[Path, str | bytes]) -> None:
    """New files in the current site: all of them or none, and never over one that exists."""
    with changing(find_root(Path.cwd())) as changes:
        for path, content in files.items():
            changes.create(path, content)


def case_paths(page: Page, name: str) -> tuple[Path, Path]:
    """Where a new case would go."""
    cases = page.folder / "cases"
    if not re.fullmatch(r"\w[-\w]*", name):
        raise Refusal(cases, 1, f"`{name}`: 케이스 이름에는 글자, 숫자, `-`, `_`만 쓰세요.")
    paths = cases / f"{name}.in", cases / f"{name}.out"
    refuse_existing(*paths)
    return paths


def display_path(path: Path) -> str:
    """The shorter of its relative and its absolute form."""
    forms = [os.path.abspath(path)]
    with suppress(ValueError):  # on another drive
        forms.insert(0, os.path.relpath(path))
    return min(forms, key=len).replace(os.sep, "/")
