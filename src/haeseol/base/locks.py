"""One writer at a time in a folder."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from haeseol.base.cache import digest


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other process that holds the folder. A holder that is killed lets go."""
    # Not in the folder itself, which may not exist yet, and may be published or committed.
    name = digest(os.path.normcase(folder.resolve()))
    lock = FileLock(Path(tempfile.gettempdir(), f"haeseol-{name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"{folder}에 쓰고 있는 다른 명령이 끝나기를 기다립니다.", file=sys.stderr, flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
