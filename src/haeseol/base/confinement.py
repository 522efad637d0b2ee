"""Keeping a disposable process, and all that it starts, from changing an author's files.

It may write in the folders that it is given, and nowhere else. Python's audit events stop a write
on every system, with a message. Where Linux has Landlock, the kernel also stops what Python does
not see: C extensions and other programs.
"""

import os
import sys
from collections.abc import Sequence

from haeseol.base import landlock

ATTEMPT_EVENT = "haeseol.forbidden_write"  # raised just before ForbiddenWrite, which code may catch

# By audit event: the positions of each path that it changes, and of that path's `dir_fd`.
_CHANGES: dict[str, list[tuple[int, int | None]]] = {
    "os.chflags": [(0, None)],
    "os.chmod": [(0, 2)],
    "os.chown": [(0, 3)],
    "os.link": [(0, 2), (1, 3)],  # a second name would let the file be written
    "os.mkdir": [(0, 2)],
    "os.remove": [(0, 1)],
    "os.removexattr": [(0, None)],
    "os.rename": [(0, 2), (1, 3)],
    "os.rmdir": [(0, 1)],
    "os.setxattr": [(0, None)],
    "os.symlink": [(1, 2)],
    "os.truncate": [(0, None)],
    "os.utime": [(0, 3)],
    "shutil.rmtree": [(0, 1)],
}
# These change a link itself, and leave alone what it leads to.
_ON_THE_LINK = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.symlink"}
_WATCHED = {"open", "sqlite3.connect", *_CHANGES}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class ForbiddenWrite(PermissionError):
    """Code tried to change a file outside its scratch folders."""


def confine(folders: Sequence[str]) -> None:
    """For good. Threads that already run escape the kernel's part, so call it before any starts."""
    allowed = tuple(os.path.join(os.path.realpath(folder), "") for folder in folders)

    def hear(event: str, args: tuple[object, ...]) -> None:
        if event not in _WATCHED:  # at once: a solution's every `input()` comes here
            return
        for path in _changed_by(event, args):
            if not os.path.join(path, "").startswith(allowed) and not _is_device(path):
                sys.audit(ATTEMPT_EVENT, path)
                raise ForbiddenWrite(f"임시 폴더 밖의 파일은 바꿀 수 없습니다: {path}")

    landlock.restrict_writes(folders)
    sys.addaudithook(hear)


def _changed_by(event: str, args: tuple[object, ...]) -> list[str]:
    if event == "open":
        path, _, flags = args
        if isinstance(flags, int) and flags & _WRITING and not isinstance(path, int):
            return _resolved(path)
    elif event == "sqlite3.connect":
        return _database_file(args[0])
    elif event in _CHANGES:
        follow = event not in _ON_THE_LINK
        paths = []
        for position, folder in _CHANGES[event]:
            paths += _resolved(args[position], None if folder is None else args[folder], follow)
        # `makedirs(exist_ok=True)` asks for folders that are there.
        return [path for path in paths if event != "os.mkdir" or not os.path.lexists(path)]
    return []


def _resolved(path: object, folder: object = None, follow: bool = True) -> list[str]:
    """The real path, or nothing for a descriptor that this system cannot name."""
    if isinstance(path, int):
        path, folder = "", path
    if not isinstance(path, str | bytes | os.PathLike):
        return []
    name = os.fsdecode(path)
    if isinstance(folder, int) and folder >= 0 and not os.path.isabs(name):
        if sys.platform != "linux":
            return []
        name = os.path.join(f"/proc/self/fd/{folder}", name)
    if follow:
        return [os.path.realpath(name)]
    parent, last = os.path.split(name)
    return [os.path.normpath(os.path.join(os.path.realpath(parent), last))]


def _database_file(database: object) -> list[str]:
    """SQLite opens a file for writing unless it is told otherwise."""
    name = os.fsdecode(database) if isinstance(database, str | bytes | os.PathLike) else ""
    if name.startswith("file:"):
        from urllib.parse import parse_qs, urlsplit
        from urllib.request import url2pathname

        address = urlsplit(name)
        if parse_qs(address.query).get("mode") in (["ro"], ["memory"]):
            return []
        name = url2pathname(address.path)
    return [] if name in ("", ":memory:") else _resolved(name)


def _is_device(path: str) -> bool:
    if sys.platform == "win32":
        return path.lower() == r"\\.\nul"
    # /dev/stdout leads to `/proc/N/fd/pipe:[M]` when it is a pipe.
    devices = (*landlock.DEVICES, "/dev/fd", "/dev/stdout", "/dev/stderr", "/proc")
    return any(path == device or path.startswith(f"{device}/") for device in devices)
