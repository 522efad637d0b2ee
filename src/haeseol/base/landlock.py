"""Linux's Landlock, with which a process gives up the right to write outside some folders."""

import ctypes
import os
import struct
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

T = TypeVar("T")

# They hold nobody's files, and programs need them: /dev/shm is where semaphores live.
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/shm", "/dev/ptmx", "/dev/pts")

# The numbers of <linux/landlock.h> and <linux/prctl.h>, the same on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PATH_BENEATH = 1
_SET_NO_NEW_PRIVS = 38
_WRITE_FILE = 1 << 1
_REMOVE_AND_MAKE = sum(1 << bit for bit in range(4, 13))
_REFER = 1 << 13  # moving between folders, from version 2 (Linux 5.19)
_TRUNCATE = 1 << 14  # from version 3 (Linux 6.2)


@cache
def version() -> int:
    """0 where there is no Landlock."""
    if sys.platform != "linux":
        return 0
    return max(_libc().syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), _ASK_VERSION), 0)


def restrict_writes(folders: Sequence[str]) -> None:
    """For this thread and whatever it starts from now on. Without Landlock it does nothing."""
    if not version():
        return
    on_files = _WRITE_FILE | (_TRUNCATE if version() >= 3 else 0)
    on_folders = on_files | _REMOVE_AND_MAKE | (_REFER if version() >= 2 else 0)
    handled = struct.pack("=Q", on_folders)
    ruleset = _checked(_libc().syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0))
    try:
        for path in [*folders, *filter(os.path.exists, DEVICES)]:
            _allow(ruleset, path, on_folders if os.path.isdir(path) else on_files)
        _checked(_libc().prctl(_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))))
        _checked(_libc().syscall(_RESTRICT_SELF, ruleset, 0))
    finally:
        os.close(ruleset)


def started_within(folders: Sequence[str], start: Callable[[], T]) -> T:
    """Restrict the process that `start` starts, and not ours: it runs in a thread made for this."""
    from concurrent.futures import ThreadPoolExecutor

    def restricted() -> T:
        restrict_writes(folders)
        return start()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(restricted).result()


def _allow(ruleset: int, path: str, rights: int) -> None:
    assert sys.platform == "linux"
    place = os.open(path, os.O_PATH)
    try:
        rule = struct.pack("=Qi", rights, place)
        _checked(_libc().syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0))
    finally:
        os.close(place)


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
