"""A scratch copy of a site, for an author's code that writes beside itself."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.util import Finalize
from pathlib import Path

from haeseol.base import reads
from haeseol.base.faults import Refusal
from haeseol.base.files import read_code, walk

_COPIED = ("docs", "snippets")


@contextmanager
def mirrored(root: Path) -> Iterator[Path]:
    """What is read in the copy counts as read in the site. Its Python files are UTF-8."""
    outer, inner = reads.current(), reads.Observer(str(root))
    with reads.observing(None), tempfile.TemporaryDirectory(prefix="haeseol-") as scratch:
        Finalize(None, shutil.rmtree, (scratch, True), exitpriority=0)  # if a pool ends its worker
        copy = Path(scratch, "site").resolve()
        copy.mkdir()
        for entry in root.iterdir():
            if entry.name in _COPIED:
                _copy_folder(entry, copy / entry.name)
            elif entry.is_file():
                shutil.copyfile(entry, copy / entry.name)
            else:
                with suppress(OSError):  # Windows may not allow links
                    (copy / entry.name).symlink_to(entry, target_is_directory=True)
        try:
            with reads.observing(inner):
                yield copy
        finally:
            if outer:
                moved = ((how, path.replace(str(copy), str(root))) for how, path in inner.reads)
                outer.reads.update(
                    read for read in moved if not read[1].startswith(str(copy.parent))
                )


def _copy_folder(folder: Path, target: Path) -> None:
    for name in walk(folder):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / name, target / name)
        if name.endswith(".py"):
            with suppress(Refusal):
                (target / name).write_text(read_code(folder / name), "utf-8")
