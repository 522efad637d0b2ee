"""A scratch copy of a site, for an author's code that writes beside itself."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.util import Finalize
from pathlib import Path

from haeseol.base import reads
from haeseol.base.faults import Refusal
from haeseol.base.files import is_module, read_code, walk

_SOURCES = ("docs", "snippets")
_GENERATED = ("site", "node_modules", "venv")
# Anything else at the root is copied if it is within these, or else linked, and so only read.
MAX_BYTES = 100 * 1024 * 1024
MAX_FILES = 2000


@contextmanager
def mirrored(root: Path) -> Iterator[Path]:
    """What is read in the copy counts as read in the site. Its Python files are UTF-8.

    The folder above the copy is scratch too.
    """
    outer, inner = reads.current(), reads.Observer()
    with reads.observing(None), tempfile.TemporaryDirectory(prefix="haeseol-") as scratch:
        Finalize(None, shutil.rmtree, (scratch, True), exitpriority=0)  # if a pool ends its worker
        copy = Path(scratch, "site").resolve()
        copy.mkdir()
        for entry in root.iterdir():
            _bring(entry, copy / entry.name)
        try:
            with reads.observing(inner):
                yield copy
        finally:
            for how, path in inner.reads:
                original = path.replace(str(copy), str(root))
                if outer and not original.startswith(str(copy.parent)):
                    outer.reads.add((how, original))


def _bring(entry: Path, target: Path) -> None:
    if entry.name in _SOURCES:
        _copy_sources(entry, target)
        return
    with suppress(OSError):  # what cannot be read is absent, and Windows may not allow links
        if not _is_worth_copying(entry):
            target.symlink_to(entry, target_is_directory=entry.is_dir())
        elif entry.is_dir():
            shutil.copytree(entry, target, ignore_dangling_symlinks=True)
        else:
            shutil.copy(entry, target)


def _is_worth_copying(entry: Path) -> bool:
    if not entry.is_dir():
        return entry.is_file() and entry.stat().st_size <= MAX_BYTES
    if entry.name.startswith(".") or entry.name in _GENERATED:
        return False
    count = size = 0
    for folder, folders, names in os.walk(entry, followlinks=True):
        files = [path for name in names if (path := Path(folder, name)).is_file()]
        count += len(folders) + len(files)
        size += sum(file.stat().st_size for file in files)
        if count > MAX_FILES or size > MAX_BYTES:
            return False
    return True


def _copy_sources(folder: Path, target: Path) -> None:
    for name in walk(folder):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / name, target / name)
        if is_module(name):
            with suppress(Refusal):
                (target / name).write_text(read_code(folder / name), "utf-8")
