"""How a user's mistake is reported: a place, a cause and what to do."""

import difflib
import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"

    def under(self, root: Path) -> "Fault":
        """The same fault with paths relative to the site, so that it names no machine."""
        prefix = f"{root}{os.sep}"
        path = self.path.removeprefix(prefix).replace(os.sep, "/")
        return replace(self, path=path, message=self.message.replace(prefix, ""))


class Refusal(Exception):
    """Raised where work cannot go on. Callers show `fault`, never a traceback."""

    def __init__(self, path: Path | str, line: int, message: str) -> None:
        super().__init__(str(path), line, message)
        self.fault = Fault(str(path), line, message)

    def __str__(self) -> str:
        return str(self.fault)


class Misuse(Exception):
    """An author called the package wrongly. The message is Korean and needs no type name."""


class TooLarge(Misuse):
    """An input is more than a figure can draw. On a reader's input that is no fault."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` may be a typo of. Hangul is compared letter by letter."""
    spelled = {unicodedata.normalize("NFD", name).lower(): name for name in known}
    typed = unicodedata.normalize("NFD", word).lower()
    found = difflib.get_close_matches(typed, spelled, 1, cutoff)
    return spelled[found[0]] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists some."""
    names = sorted(known)
    if match := nearest(word, names):
        return f"혹시 `{match}`인가요?"
    return f"있는 것: {', '.join(names[:12]) or '없음'}"


def excerpt(text: str, lines: int = 12, width: int = 120) -> str:
    """The start of a text that may be megabytes long."""
    rows = text.removesuffix("\n").split("\n")
    shown = [row if len(row) <= width else f"{row[:width]} …" for row in rows[:lines]]
    if len(rows) > lines:
        shown.append(f"… (모두 {len(rows):,}줄)")
    return "\n".join(shown)


def quote(label: str, text: str) -> str:
    """A labelled, indented excerpt to append to a message."""
    rows = (excerpt(text) or "(비어 있음)").split("\n")
    return f"\n  {label}:" + "".join(f"\n    {row}" for row in rows)
