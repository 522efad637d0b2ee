"""One problem's folder as the BaekjoonHub extension saves it. The statement is never taken."""

import datetime
import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import is_litter, read_text
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import SOURCES, id_from_url, source_of
from haeseol.content.values import parse_date

# `# [Gold V] 톱니바퀴 - 14891`, whose title may hold a line break.
_HEADING = re.compile(
    r"\s*#\s*(?:\[(?P<level>[^\]]*)\])?\s*(?P<title>(?s:.){1,200}?)\s+-\s+(?P<number>\d+)\s*$", re.M
)
# `14891. 톱니바퀴` or `14891번. 톱니바퀴`
_FOLDER = re.compile(r"(?P<number>\d+)\s*번?\s*\.\s*(?P<title>.+)", re.S)
_LINK = re.compile(r"\[문제\s링크\]\((https?://\S+?)\)")
_ENGLISH_NAME = re.compile(r"\([a-z0-9_ ]+\)$")  # as in `구현(implementation)`
_README = "readme.md"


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
    readmes = [path for path in folder.iterdir() if path.name.lower() == _README]
    readme = unicodedata.normalize("NFC", read_text(readmes[0])) if readmes else ""
    *above, name = (unicodedata.normalize("NFKC", part) for part in folder.resolve().parts)
    if heading := _HEADING.match(readme):
        level, number = heading["level"] or "", heading["number"]
        title = html.unescape(heading["title"])
    elif named := _FOLDER.fullmatch(name):
        level, number, title = "", named["number"], named["title"]
    else:
        return None
    link = _LINK.search(readme)
    url = link[1] if link else ""
    problem = id_from_url(url) or _id_by_place(url, above, number)
    return Solved(
        id=problem,
        title=" ".join(title.split()),
        tier=_tier(problem, [level, above[-1]]),
        tags=_tags(readme),
        date=_date(readme),
        url="" if id_from_url(url) else url,
    )


def own_files(folder: Path) -> list[Path]:
    """The files of a folder, less the extension's README and an editor's litter."""
    return [
        path
        for path in sorted(folder.iterdir())
        if path.is_file() and not is_litter(path.name) and path.name.lower() != _README
    ]


def _id_by_place(url: str, folders: list[str], number: str) -> str:
    """The source is told by the link's host or, with no link, by the nearest folder named for one."""
    judges = [source for source in SOURCES if source.url]
    if url:
        for source in judges:
            host = source.url.split("/")[2].removeprefix("www.")
            if host in url:
                return f"{source.key}/{number}"
        return ""
    for folder in reversed(folders):
        for source in judges:
            names = source.key, source.name, *source.aliases
            if folder.lower() in map(str.lower, names):
                return f"{source.key}/{number}"
    return ""


def _tier(problem: str, candidates: list[str]) -> Level | None:
    for candidate in candidates:
        with suppress(ValueError):  # Unrated, or a folder that names no level
            return parse_level(candidate, source_of(problem).scale)
    return None


def _tags(readme: str) -> tuple[str, ...]:
    listed = _section(readme, "분류").split(",")
    names = (" ".join(_ENGLISH_NAME.sub("", tag.strip()).split()) for tag in listed)
    return tuple(name for name in names if name and name != "Empty")


def _date(readme: str) -> datetime.date | None:
    try:
        return parse_date(" ".join(_section(readme, "제출 일자").split()))
    except ValueError:
        return None


def _section(readme: str, title: str) -> str:
    """Its first line. What follows the statement's own heading is the statement."""
    heading = title.replace(" ", r"\s")  # the extension writes other kinds of space
    match = re.search(rf"(?m)^###\s*{heading}\s*\n\s*([^#\s].*)", readme)
    return match[1] if match else ""
