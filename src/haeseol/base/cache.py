"""A store of results by content. Whatever is wrong with it is a miss, never an error."""

import hashlib
import os
import pickle
import sys
import tempfile
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from haeseol.base.files import walk
from haeseol.base.reads import observing

MAX_BYTES = 512 * 1024 * 1024
MAX_UNUSED_SECONDS = 30 * 24 * 60 * 60
_CHECKSUM_BYTES = 4  # at the start of each entry


def digest(*parts: object) -> str:
    """A key for text, bytes, or data whose repr is stable."""
    hasher = hashlib.sha256()
    for part in parts:
        data = _as_bytes(part)
        hasher.update(b"%d:" % len(data) + data)  # so that "ab", "c" differs from "a", "bc"
    return hasher.hexdigest()[:32]


def _as_bytes(part: object) -> bytes:
    if isinstance(part, bytes):
        return part
    text = part if isinstance(part, str) else repr(part)
    return text.encode(errors="backslashreplace")


def digest_path(folder: Path) -> str:
    """A key for a whole folder: names and contents, never times."""
    return digest(*(part for name in walk(folder) for part in (name, (folder / name).read_bytes())))


@cache
def environment(*rooms: str) -> str:
    """A key for Python, the version of everything installed, and these folders of the package."""
    with observing(None):
        installed = sorted(
            name
            for folder in sys.path
            if os.path.isdir(folder)
            for name in os.listdir(folder)
            if name.endswith((".dist-info", ".egg-info"))
        )
        code = [digest_path(Path(__file__).parents[1] / room) for room in rooms]
    return digest(code, sys.version, installed)


class Cache:
    def __init__(self, root: Path) -> None:
        self.folder = root / ".cache" / "haeseol"
        self.enabled = not os.environ.get("HAESEOL_NO_CACHE")

    def get_bytes(self, key: str) -> bytes | None:
        if not self.enabled:
            return None
        path = f"{self.folder}/{key}"
        try:
            with observing(None), open(path, "rb", buffering=0) as file:
                stored = file.read()
        except OSError:
            return None
        checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != _checksum(key, data):
            return None
        with suppress(OSError):
            os.utime(path)  # `prune` drops what was used longest ago
        return data

    def put_bytes(self, key: str, data: bytes) -> None:
        if not self.enabled:
            return
        with suppress(OSError), observing(None):
            self.folder.mkdir(parents=True, exist_ok=True)
            handle, partial = tempfile.mkstemp(dir=self.folder, suffix=".tmp")
            with open(handle, "wb") as file:
                file.write(_checksum(key, data) + data)
            os.replace(partial, self.folder / key)

    def get(self, key: str) -> Any:
        """The key must cover the code that defines the value's classes."""
        data = self.get_bytes(key)
        return None if data is None else pickle.loads(data)

    def put(self, key: str, value: object) -> None:
        self.put_bytes(key, pickle.dumps(value))

    def prune(self, limit: int = MAX_BYTES) -> None:
        """Keep the most recently used entries that fit, and none unused for a month."""
        with suppress(OSError):
            entries = [(entry.stat(), entry.path) for entry in os.scandir(self.folder)]
            oldest = time.time() - MAX_UNUSED_SECONDS
            total = 0
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                total += status.st_size
                if total > limit or status.st_mtime < oldest:
                    os.unlink(path)


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(_CHECKSUM_BYTES)
