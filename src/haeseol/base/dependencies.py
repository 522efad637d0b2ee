"""A result together with the files that it was made from, so that it is kept only while true."""

import hashlib
import os
import stat
import sys
import time
import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from haeseol.base.cache import digest, digest_path
from haeseol.base.files import is_litter
from haeseol.base.reads import CONTENT, NAMES, PRESENCE, UNSEEN, Observer, Read, current, observing

T = TypeVar("T")

# Read like a file, with a time in place of a path.
_CLOCK = "clock"


@dataclass(frozen=True)
class Observed(Generic[T]):
    value: T
    states: dict[Read, str]  # paths in the site are relative to it, so that it can be moved
    settled: bool  # False if one of them changed while the work ran

    def is_current(self, root: Path) -> bool:
        return all(_state(root, *read) == state for read, state in self.states.items())

    def may_depend_on(self, names: Collection[str]) -> bool:
        """Whether a change at one of these paths, relative to the site, can matter."""
        below = tuple(name + os.sep for name in names)
        parents = set(map(os.path.dirname, names))
        return any(
            how == UNSEEN
            or path in names
            or path.startswith(below)
            or (how == NAMES and path in parents)
            for how, path in self.states
        )

    def pass_on(self, root: Path) -> None:
        """Work that uses this result has read all that it did."""
        if outer := current():
            for how, path in self.states:
                is_a_path = how in (CONTENT, NAMES, PRESENCE)
                outer.reads.add((how, os.path.join(root, path) if is_a_path else path))


def now() -> float:
    return time.time()


def is_to_come(moment: float) -> bool:
    """Work that is told so is kept only until that time."""
    if now() >= moment:
        return False
    if observer := current():
        observer.add((_CLOCK, repr(moment)))
    return True


def observe(root: Path, work: Callable[[], T]) -> Observed[T]:
    """Inside other observed work, it may use whatever that has read so far."""
    outer = current()
    observer = Observer(set(outer.reads), outer.started) if outer else Observer()
    with observing(observer):
        value = work()
    with observing(None):
        return observed(root, value, observer)


def observed(root: Path, value: T, observer: Observer) -> Observed[T]:
    searched = set(map(os.path.abspath, sys.path))
    reads = sorted(
        (how, path.removeprefix(f"{root}{os.sep}"))
        for how, path in observer.reads
        if _matters(root, searched, how, path)
    )
    states = {read: _state(root, *read) for read in reads}
    changes = [_changed_at(root / path) for how, path in reads if how in (CONTENT, NAMES)]
    return Observed(value, states, settled=max(changes, default=0) < observer.started)


def _matters(root: Path, searched: set[str], how: str, path: str) -> bool:
    if how == CONTENT:
        return True
    if path in searched:  # every import lists these, ours included
        return False
    holds_the_site = f"{root}{os.sep}".startswith(os.path.join(path, ""))
    return not (how == PRESENCE and holds_the_site)


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_ctime
    except (OSError, ValueError):
        return 0


def _state(root: Path, how: str, name: str) -> str:
    if how == UNSEEN:  # another process may have read anything that the site holds
        return digest(digest_path(root / "docs"), digest_path(root / "snippets"))
    if how == _CLOCK:  # once the time has come, no state equals an earlier one
        return "not yet" if now() < float(name) else uuid.uuid4().hex
    path = os.path.join(root, name)
    try:
        if how == NAMES:
            return digest(*sorted(entry for entry in os.listdir(path) if not is_litter(entry)))
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            return "not a file"
        if how == PRESENCE:
            return str(status.st_size)
        with open(path, "rb", buffering=0) as file:
            return hashlib.sha256(file.read()).hexdigest()[:32]
    except (OSError, ValueError) as error:
        return type(error).__name__
