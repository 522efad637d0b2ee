"""The files of a folder that someone brings. Nothing outside it is ever listed."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from haeseol.base.files import is_litter

_INSTALLED = {"node_modules", "site-packages"}


def files_under(top: Path, skipped: Collection[Path] = ()) -> Iterator[Path]:
    """Folder by folder, in order of name, without litter and links that lead out."""
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(name for name in inner if _is_entered(Path(folder, name), skipped))
        for name in sorted(names):
            path = Path(folder, name)
            if (
                not is_litter(name)
                and path.is_file()
                and (not path.is_symlink() or holds(top, path))
            ):
                yield path


def holds(top: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(top.resolve())


def _is_entered(folder: Path, skipped: Collection[Path]) -> bool:
    return not (is_litter(folder.name) or folder.name in _INSTALLED or folder.resolve() in skipped)
