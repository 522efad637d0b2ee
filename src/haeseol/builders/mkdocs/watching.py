"""Which files changed, from the operating system's notifications rather than by polling."""

import os
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from haeseol.base.files import is_litter
from haeseol.builders.mkdocs import internals
from haeseol.content.authors import AUTHORS_FILE

# Not the events for opening and reading, which a build itself would cause.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]
_SETTLE_SECONDS = 0.02  # an editor saves a file in several steps
_POLL_SECONDS = 0.5
_UNKNOWN_PATH = ""  # lies in no site, so it leads to a whole build


class Watcher(events.FileSystemEventHandler):
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._wanted: list[Path] = []
        self._inside: dict[Path, ObservedWatch] = {}
        self._changed: set[str] = set()
        self._lock = threading.Lock()
        self._observer = Observer()
        self._observer.start()

    def watch(self, path: str | Path, **_: object) -> None:
        """Through its parent too: an editor replaces a file, and a folder may go and come back."""
        path = Path(path).resolve()
        self._wanted.append(path)
        self._observer.schedule(self, str(path.parent), event_filter=_CHANGES)
        self._watch_inside(path)

    def _watch_inside(self, folder: Path) -> None:
        if earlier := self._inside.pop(folder, None):
            self._observer.unschedule(earlier)
        if folder.is_dir():
            self._inside[folder] = self._observer.schedule(
                self, str(folder), recursive=True, event_filter=_CHANGES
            )

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for name in filter(None, [event.src_path, event.dest_path]):
            path = Path(os.fsdecode(name))
            if path in self._wanted and event.is_directory:
                with suppress(OSError):  # gone again; its parent will say when it is back
                    self._watch_inside(path)
            if self._matters(path):
                self.touch(str(path))

    def _matters(self, path: Path) -> bool:
        for wanted in self._wanted:
            if path.is_relative_to(wanted):
                if path.as_posix().endswith(AUTHORS_FILE):  # hidden, but no litter
                    return True
                return not any(map(is_litter, path.relative_to(wanted).parts))
        return False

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


def watch_natively(server: LiveReloadServer, rebuild: Callable[[set[str]], None]) -> Watcher | None:
    """Swap polling for the system's notifications, and tell `rebuild` which paths changed."""
    watcher = Watcher(partial(internals.request_rebuild, server))
    try:
        for path in internals.watched_paths(server):
            watcher.watch(path)
    except OSError:  # out of watches: polling still works, though it cannot say what changed
        watcher.stop()
        internals.replace_builder(server, lambda: rebuild({_UNKNOWN_PATH}))
        return None
    internals.replace_polling(server, watcher.watch)
    internals.replace_builder(server, lambda: rebuild(watcher.take()))
    server.build_delay = _SETTLE_SECONDS
    return watcher


def keep_polling(server: LiveReloadServer, folders: list[Path]) -> None:
    """MkDocs' own polling ends for good when a folder is deleted, and says nothing. Renew it."""
    scratch = tempfile.TemporaryDirectory(prefix="haeseol-")
    server.watch(scratch.name)

    def identity(folder: Path) -> tuple[int, int] | None:
        with suppress(OSError):
            return folder.stat().st_ino, folder.stat().st_ctime_ns
        return None

    def renew() -> None:
        seen = {folder: identity(folder) for folder in folders}
        while True:
            time.sleep(_POLL_SECONDS)
            for folder in folders:
                if (now := identity(folder)) != seen[folder]:
                    seen[folder] = now
                    with suppress(KeyError):
                        server.unwatch(str(folder))
                    with suppress(OSError):
                        if now:
                            server.watch(str(folder))
                        Path(scratch.name, "changed").write_text(str(time.time()))  # so it rebuilds

    threading.Thread(target=renew, daemon=True).start()
