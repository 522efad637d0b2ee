"""The lines of some Python files that are run in this process."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any


class Coverage:
    """By path. A file is listed once it is entered."""

    def __init__(self, paths: set[str]) -> None:
        self.paths = paths
        self.lines: dict[str, set[int]] = {}

    @contextmanager
    def following(self) -> Iterator[None]:
        _trace(self._follow if self.paths else None)
        try:
            yield
        finally:
            _trace(None)

    def _follow(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename not in self.paths:
            return None
        lines = self.lines.setdefault(frame.f_code.co_filename, set())
        if event == "line":
            lines.add(frame.f_lineno)
        return self._follow


def _trace(function: Any) -> None:
    threading.settrace(function)
    sys.settrace(function)
