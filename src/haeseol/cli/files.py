"""Creating files: all of them or none, and never over one that exists."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.content.page import Page


def refuse_existing(*paths: Path) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise Refusal(
                path, 1, "이미 있어서 덮어쓰지 않았습니다. 다른 이름을 쓰거나 먼저 옮기세요."
            )


def create(files: Mapping[Path, str | bytes]) -> None:
    refuse_existing(*files)
    made: list[Path] = []
    try:
        for path, text in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    made.append(folder)
            with open(path, "xb") as file:
                made.append(path)
                file.write(text.encode() if isinstance(text, str) else text)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def case_paths(page: Page, name: str) -> tuple[Path, Path]:
    """Where a new case would go."""
    cases = page.folder / "cases"
    if not re.fullmatch(r"\w[-\w]*", name):
        raise Refusal(cases, 1, f"`{name}`: 케이스 이름에는 글자, 숫자, `-`, `_`만 쓰세요.")
    paths = cases / f"{name}.in", cases / f"{name}.out"
    refuse_existing(*paths)
    return paths


def display_path(path: Path) -> str:
    forms = [os.path.abspath(path)]
    with suppress(ValueError):  # on another drive
        forms.insert(0, os.path.relpath(path))
    return min(forms, key=len).replace(os.sep, "/")
