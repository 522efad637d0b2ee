"""What a layout is shown of a solution, and what it answers."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import is_litter, read_text
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import source_of
from haeseol.content.values import parse_date

README = "readme.md"


@dataclass(frozen=True)
class Solved:
    id: str = ""  # empty if nothing says which source it is from
    title: str = ""
    tier: Level | None = None
    tags: tuple[str, ...] = ()
    date: datetime.date | None = None
    url: str = ""  # where the id does not give it


@dataclass(frozen=True)
class Place:
    folder: Path
    folders: tuple[str, ...]  # the names down to it, its own last
    readme: str
    stem: str = ""  # the program's name; empty when the folder as a whole is asked about
    code: str = ""

    @property
    def link(self) -> str:
        """The problem's address, as BaekjoonHub writes it for every judge."""
        link = re.search(r"\[문제\s링크\]\((https?://\S+?)\)", self.readme)
        return link[1] if link else ""

    @property
    def submitted(self) -> datetime.date | None:
        try:
            return parse_date(" ".join(self.section("제출 일자").split()))
        except ValueError:
            return None

    def section(self, title: str) -> str:
        """Its first line. What follows the statement's own heading is the statement."""
        heading = title.replace(" ", r"\s")  # the extension writes other kinds of space
        match = re.search(rf"(?m)^###\s*{heading}\s*\n\s*([^#\s].*)", self.readme)
        return match[1] if match else ""


def place_of(folder: Path) -> Place:
    names = tuple(plain(part) for part in folder.resolve().parts)
    return Place(folder, ("", *names), readme_in(folder))  # so that even `/` has one above it


def readme_in(folder: Path) -> str:
    readmes = [path for path in folder.iterdir() if path.name.lower() == README]
    return unicodedata.normalize("NFC", read_text(readmes[0])) if readmes else ""


def plain(name: str) -> str:
    """Without the look-alike letters that stand in for those that a file name cannot hold."""
    return unicodedata.normalize("NFKC", name)


def own_files(folder: Path) -> list[Path]:
    """The files of a folder, less its README and an editor's litter."""
    return [
        path
        for path in sorted(folder.iterdir())
        if path.is_file() and not is_litter(path.name) and path.name.lower() != README
    ]


def tier_among(problem: str, candidates: Iterable[str]) -> Level | None:
    for candidate in candidates:
        with suppress(ValueError):  # Unrated, or a folder that names no level
            return parse_level(candidate, source_of(problem).scale)
    return None
