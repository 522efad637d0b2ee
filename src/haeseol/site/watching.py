"""Which files changed, from the operating system's notifications rather than by polling."""

import os
import threading
from collections.abc import Callable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from haeseol.problem.page import is_litter

# Not the events for opening and reading, which a build itself would cause.
_CHANGES: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileMovedEvent),
    *(
        events.FileDeletedEvent,
        events.DirCreatedEvent,
        events.DirMovedEvent,
        events.DirDeletedEvent,
    ),
]


class Watcher(events.FileSystemEventHandler):
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._wanted: list[Path] = []
        self._changed: set[str] = set()
        self._lock = threading.Lock()
        self._observer = Observer()
        self._observer.start()

    def watch(self, path: str | Path, **_: object) -> None:
        """A file is watched through its folder: editors replace it, and it may not exist yet."""
        path = Path(path).resolve()
        self._wanted.append(path)
        folder = path if path.is_dir() else path.parent
        self._observer.schedule(self, str(folder), recursive=path.is_dir(), event_filter=_CHANGES)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for name in filter(None, [event.src_path, event.dest_path]):
            path = Path(os.fsdecode(name))
            for wanted in self._wanted:
                if path.is_relative_to(wanted):
                    if not any(map(is_litter, path.relative_to(wanted).parts)):
                        self.touch(str(path))
                    break

    def touch(self, path: str) -> None:
        with self._lock:
            self._changed.add(path)
        self._wake()

    def take(self) -> set[str]:
        with self._lock:
            changed, self._changed = self._changed, set()
        return changed

    def stop(self) -> None:
        self._observer.stop()
