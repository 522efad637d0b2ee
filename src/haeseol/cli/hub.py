"""One problem's folder as the BaekjoonHub extension saves it. The statement is never taken."""

import html
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code, read_text, walk
from haeseol.content.languages import SUFFIXES, language_of
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import id_from_url, source_of

_HEADING = re.compile(r"\s*#\s*(?:\[([^\]]*)\])?\s*(.+)\s+-\s+(\d+)\s*$", re.M)


@dataclass(frozen=True)
class Imported:
    programs: dict[str, str]  # by the name that each gets
    id: str = ""
    title: str = ""
    tier: Level | None = None
    tags: tuple[str, ...] = ()


def import_from(path: Path) -> Imported:
    if not path.is_dir():
        return Imported(_programs([path]))
    names = [name for name in walk(path) if "/" not in name]
    programs = _programs([path / name for name in names if language_of(name)] or [path])
    readme = next((read_text(path / name) for name in names if name.lower() == "readme.md"), "")
    readme = unicodedata.normalize("NFC", readme)
    if heading := _HEADING.match(readme):
        level, title, number = heading[1] or "", html.unescape(heading[2]), heading[3]
    elif named := re.fullmatch(
        r"(\d+)\.\s*(.+)", unicodedata.normalize("NFKC", path.resolve().name)
    ):
        level, title, number = "", named[2], named[1]
    else:
        return Imported(programs)
    link = re.search(r"\[문제\s링크\]\((\S+?)\)", readme)
    problem = (id_from_url(link[1]) if link else None) or f"boj/{number}"
    tier = None
    with suppress(ValueError):  # Unrated
        tier = parse_level(level, source_of(problem).scale)
    return Imported(programs, problem, title, tier, _tags(readme))


def _tags(readme: str) -> tuple[str, ...]:
    match = re.search(r"(?m)^###\s*분류\s*\n\s*([^#\s].*)", readme)
    names = (
        (re.sub(r"\([a-z0-9_ ]+\)$", "", tag.strip()) for tag in match[1].split(","))
        if match
        else ()
    )
    return tuple(name for name in names if name and name != "Empty")


def _programs(paths: list[Path]) -> dict[str, str]:
    programs: dict[str, str] = {}
    for path in paths:
        if not (language := language_of(path.name)):
            raise Refusal(
                path,
                1,
                f"가져올 풀이가 없습니다. {SUFFIXES} 파일이나 그것이 든 문제 폴더를 적으세요.",
            )
        suffix = language.suffixes[0]
        count = sum(name.endswith(suffix) for name in programs)
        name = f"solution_{count + 1}{suffix}" if count else f"solution{suffix}"
        programs[name] = read_code(path).rstrip("\n") + "\n"
    return programs
