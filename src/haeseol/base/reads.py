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
from functools import cache, wraps

# How a path was read: its content, the names in it, whether it is there, or in ways unseen.
CONTENT, NAMES, PRESENCE, UNSEEN = "content", "names", "presence", "unseen"
Read = tuple[str, str]

_EVENTS = {"open": CONTENT, "sqlite3.connect": CONTENT, "os.listdir": NAMES, "os.scandir": NAMES}
_SPAWNS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
# Each with the positions of the paths that it changes.
_WRITES = {"os.rename": (0, 1), "os.symlink": (1,), "os.link": (1,)} | dict.fromkeys(
    ["os.remove", "os.mkdir", "os.rmdir", "os.truncate"], (0,)
)
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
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


class SiteWrite(PermissionError):
    """Code tried to change docs/ or snippets/."""


@dataclass
class Observer:
    root: str  # of the site, whose docs/ and snippets/ may not be written; or empty
    reads: set[Read] = field(default_factory=set)
    wrote: bool = False
    started: float = field(default_factory=time.time)
    journal: str = ""  # a file that is told of each read at once, as its process may be killed

    def add(self, read: Read) -> None:
        if read not in self.reads:
            self.reads.add(read)
            self._record(read)

    def note(self, how: str, path: object) -> None:
        if (name := _absolute(path)) and not f"{name}{os.sep}".startswith(_INSTALLED):
            # An import that finds its bytecode current opens no source.
            self.add((how, re.sub(r"__pycache__.([^.]+)\.[^/\\]*\.pyc$", r"\1.py", name)))

    def forbid(self, path: object) -> None:
        guarded = tuple(os.path.join(self.root, name, "") for name in ("docs", "snippets"))
        if self.root and (name := _absolute(path)).startswith(guarded):
            self.wrote = True
            self._record(None)
            raise SiteWrite(f"docs/와 snippets/에는 쓸 수 없습니다: {name}")

    def _record(self, read: Read | None) -> None:
        if self.journal:
            with open(self.journal, "ab", buffering=0) as file:
                file.write(marshal.dumps(read))


def read_journal(path: str) -> Iterator[Read | None]:
    """Each read, and None for each attempt to write into the site."""
    with suppress(FileNotFoundError, EOFError), open(path, "rb") as file:
        while True:
            yield marshal.load(file)


def _absolute(path: object) -> str:
    named = isinstance(path, str | bytes | os.PathLike)
    return os.path.abspath(os.fsdecode(path)) if named else ""  # type: ignore[arg-type]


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
    def hear(event: str, args: tuple[object, ...]) -> None:
        if event in _EVENTS:
            if observer := find():
                flags = args[2] if event == "open" and isinstance(args[2], int) else 0
                if flags & _WRITING:
                    observer.forbid(args[0])
                if not flags & _FRESH:
                    observer.note(_EVENTS[event], "." if args[0] is None else args[0])
        elif event in _WRITES and (observer := find()):
            for position in _WRITES[event]:
                observer.forbid(args[position])
        elif event in _SPAWNS and (observer := find()):
            observer.add((UNSEEN, ""))

    # `stat` raises no audit event, and `exists` and `is_file` rest on it.
    stat = os.stat

    @wraps(stat)
    def heard_stat(path: object, *args: object, **options: object) -> object:
        if observer := find():
            observer.note(PRESENCE, path)
        return stat(path, *args, **options)  # type: ignore[arg-type]

    for features in os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks:
        if stat in features:
            features.add(heard_stat)
    os.stat = heard_stat  # type: ignore[assignment]
    sys.addaudithook(hear)
