"""One problem's folder as the BaekjoonHub extension saves it. The statement is never taken."""

import datetime
import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import is_litter, read_code, read_text
from haeseol.content.languages import language_of
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import SOURCES, id_from_url, source_of
from haeseol.content.values import parse_date

_HEADING = re.compile(r"\s*#\s*(?:\[([^\]]*)\])?\s*((?s:.){1,200}?)\s+-\s+(\d+)\s*$", re.M)
_FOLDER = re.compile(r"(\d+)\s*번?\s*\.\s*(.+)", re.S)
_NOT_CODE = {
    ".md",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".svg",
    ".pdf",
    ".json",
    ".in",
    ".out",
    ".iml",
    "",
}
# For the suffixes that the extension makes up when it does not know a language.
_GUESSES = {
    r"#include": ".cpp",
    r"\bclass\s+(Main|Solution)\b[^:]*\{": ".java",
    r"(?m)^\s*(def |import \w+$|print\()|\binput\(\)": ".py",
    r"\bfunction\b|\brequire\(": ".js",
    r"(?i)\bselect\b[\s\S]+\bfrom\b": ".sql",
}


@dataclass(frozen=True)
class Solved:
    id: str = ""  # empty if nothing says which source it is from
    title: str = ""
    tier: Level | None = None
    tags: tuple[str, ...] = ()
    date: datetime.date | None = None
    url: str = ""  # where the id does not give it


def describe(folder: Path) -> Solved | None:
    """None for a folder that is no problem's."""
    readmes = [path for path in folder.iterdir() if path.name.lower() == "readme.md"]
    readme = unicodedata.normalize("NFC", read_text(readmes[0])) if readmes else ""
    *above, name = (unicodedata.normalize("NFKC", part) for part in folder.resolve().parts)
    if heading := _HEADING.match(readme):
        level, title, number = heading[1] or "", html.unescape(heading[2]), heading[3]
    elif named := _FOLDER.fullmatch(name):
        level, title, number = "", named[2], named[1]
    else:
        return None
    link = re.search(r"\[문제\s링크\]\((https?://\S+?)\)", readme)
    url = link[1] if link else ""
    problem = id_from_url(url) or _id_by_place(url, above, number)
    tier = None
    for said in above[-1], level:
        with suppress(ValueError):  # Unrated, or a folder that names no level
            tier = parse_level(said, source_of(problem).scale)
    date = None
    with suppress(ValueError):
        date = parse_date(" ".join(_section(readme, "제출 일자").split()))
    tags = (
        re.sub(r"\([a-z0-9_ ]+\)$", "", tag.strip()) for tag in _section(readme, "분류").split(",")
    )
    kept = tuple(" ".join(tag.split()) for tag in tags if tag and tag != "Empty")
    return Solved(
        problem, " ".join(title.split()), tier, kept, date, "" if id_from_url(url) else url
    )


def _id_by_place(url: str, folders: list[str], number: str) -> str:
    for source in SOURCES:
        if source.url and source.url.split("/")[2].removeprefix("www.") in url:
            return f"{source.key}/{number}"
    names = {name.lower(): s.key for s in SOURCES for name in (s.key, s.name, *s.aliases) if s.url}
    known = (names[folder.lower()] for folder in reversed(folders) if folder.lower() in names)
    return "" if url else next((f"{key}/{number}" for key in known), "")


def _section(readme: str, title: str) -> str:
    """Its first line. What follows the statement's own heading is the statement."""
    match = re.search(rf"(?m)^###\s*{title}\s*\n\s*([^#\s].*)".replace(" ", r"\s"), readme)
    return match[1] if match else ""


def code_files(folder: Path) -> list[Path]:
    files = (
        path for path in sorted(folder.iterdir()) if path.is_file() and not is_litter(path.name)
    )
    return [path for path in files if path.suffix.lower() not in _NOT_CODE]


def read_program(path: Path) -> tuple[str, str]:
    """The suffix that it gets, and its code."""
    code, suffix = read_code(path).rstrip("\n") + "\n", path.suffix.lower()
    if language := language_of(path.name):
        return language.suffixes[0], code
    if suffix in (".undefined", ".python3", ".python", ".pypy3") or not re.fullmatch(
        r"\.[a-z0-9]+", suffix
    ):
        guesses = (guess for sign, guess in _GUESSES.items() if re.search(sign, code))
        return ".py" if "py" in suffix else next(guesses, ".txt"), code
    return suffix, code


def solution_names(suffixes: list[str], taken: frozenset[str] = frozenset()) -> list[str]:
    names: list[str] = []
    for suffix in suffixes:
        free = (f"solution_{n}{suffix}" if n > 1 else f"solution{suffix}" for n in range(1, 10**6))
        names.append(next(name for name in free if name not in taken and name not in names))
    return names
