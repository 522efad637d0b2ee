"""Which files code reads, seen through Python's audit events as it runs."""

import marshal
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from haeseol.base.os_patch import STAT_EVENT, audit_stat

# How a path was read: its content, the names in it, whether it is there, or in ways unseen.
CONTENT, NAMES, PRESENCE, UNSEEN = "content", "names", "presence", "unseen"
Read = tuple[str, str]

_EVENTS = {
    "open": CONTENT,
    "sqlite3.connect": CONTENT,
    "os.listdir": NAMES,
    "os.scandir": NAMES,
    STAT_EVENT: PRESENCE,
}
SPAWN_EVENTS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
_BYTECODE = re.compile(r"__pycache__.([^.]+)\.[^/\\]*\.pyc$")
_FRESH = os.O_WRONLY | os.O_TRUNC | os.O_EXCL  # whatever the file held is not seen
# What is installed is keyed by its versions instead.
_INSTALLED = tuple(
    os.path.join(folder, "")
    for folder in [
        os.path.dirname(os.__file__),
        os.path.dirname(os.path.dirname(__file__)),
        *(entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))),
        *("/dev", "/proc", "/sys"),
    ]
)


@dataclass
class Observer:
    reads: set[Read] = field(default_factory=set)
    started: float = field(default_factory=time.time)
    journal: str = ""  # a file that is told of each read at once, as its process may be killed

    def add(self, read: Read) -> None:
        if read in self.reads:
            return
        self.reads.add(read)
        if self.journal:
            with open(self.journal, "ab", buffering=0) as file:
                file.write(marshal.dumps(read))

    def hear(self, event: str, args: tuple[Any, ...]) -> None:
        if event in SPAWN_EVENTS:
            self.add((UNSEEN, ""))
            return
        if event == "open" and isinstance(args[2], int) and args[2] & _FRESH:
            return
        path = "." if args[0] is None else args[0]
        if not isinstance(path, str | bytes | os.PathLike):  # a descriptor, seen when it was opened
            return
        name = os.path.abspath(os.fsdecode(path))
        if not f"{name}{os.sep}".startswith(_INSTALLED):
            # An import that finds its bytecode current opens no source.
            self.add((_EVENTS[event], _BYTECODE.sub(r"\1.py", name)))


def read_journal(path: str) -> Iterator[Read]:
    with suppress(FileNotFoundError, EOFError), open(path, "rb") as file:
        while True:
            yield marshal.load(file)


_current: ContextVar[Observer | None] = ContextVar("observer", default=None)


def current() -> Observer | None:
    return _current.get()


@contextmanager
def observing(observer: Observer | None) -> Iterator[None]:
    """Within this, the thread's reads go to `observer`, or with None to nobody."""
    if observer:
        _listen(_current.get)
    token = _current.set(observer)
    try:
        yield
    finally:
        _current.reset(token)


def observe_process(observer: Observer) -> None:
    """From now on, in every thread of a process that exists to run an author's code."""
    _listen(lambda: observer)


@cache
def _listen(find: Callable[[], Observer | None]) -> None:
    def hook(event: str, args: tuple[object, ...]) -> None:
        if (event in _EVENTS or event in SPAWN_EVENTS) and (observer := find()):
            observer.hear(event, args)

    audit_stat()
    sys.addaudithook(hook)
