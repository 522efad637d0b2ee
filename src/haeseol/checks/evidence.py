"""The record that a process ran a text. Nothing else lets code onto a page without a label."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.base.files import decode
from haeseol.base.text import clean_code


@dataclass(frozen=True)
class Ran:
    file: str  # under snippets/
    fingerprint: str
    lines: frozenset[int] | None  # those that were run, or None if the file was tested as a whole


def fingerprint(text: str) -> str:
    """The same for a file's text whether it was read as a program or as a case."""
    return digest(clean_code(text).rstrip("\n"))


def ran(file: str, text: str, lines: Iterable[int] | None = None) -> Ran:
    """For a check to add to its report, with the very text that it gave to the process."""
    return Ran(file, fingerprint(text), None if lines is None else frozenset(lines))


def runs_of(file: str, text: str, records: Iterable[Ran]) -> list[Ran]:
    wanted = fingerprint(text)
    return [record for record in records if (record.file, record.fingerprint) == (file, wanted)]


class Witness:
    """Sees what Python compiles from snippets/, in a task that loads the files for itself.

    An audit hook cannot be removed, so only a disposable process may make one.
    """

    def __init__(self, root: Path) -> None:
        self._prefixes = [
            f"{folder}{os.sep}" for folder in (root / "snippets", (root / "snippets").resolve())
        ]
        self._compiled: defaultdict[str, set[bytes]] = defaultdict(set)
        sys.addaudithook(self._hear)

    def _hear(self, event: str, args: tuple[object, ...]) -> None:
        match event, args:
            case "compile", (bytes(source), str(path)) if self.file_at(path):
                self._compiled[path].add(source)

    def file_at(self, path: str) -> str:
        """Its name under snippets/, or an empty string."""
        for prefix in self._prefixes:
            if path.startswith(prefix):
                return path.removeprefix(prefix).replace(os.sep, "/")
        return ""

    def records(self, lines: Mapping[str, Iterable[int] | None]) -> set[Ran]:
        """`lines` is what was run, by path. A file that changed meanwhile has a record a text."""
        return {
            ran(self.file_at(path), decode(source, path), numbers)
            for path, numbers in lines.items()
            for source in self._compiled[path]
        }
