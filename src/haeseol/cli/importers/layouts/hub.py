"""BaekjoonHub's folders for 백준, 프로그래머스 and SWEA."""

import html
import re

from haeseol.cli.importers.layouts.place import Place, Solved, plain, tier_among
from haeseol.content.sources import SOURCES, id_from_url

# `# [Gold V] 톱니바퀴 - 14891`, whose title may hold a line break.
_HEADING = re.compile(
    r"\s*#\s*(?:\[(?P<level>[^\]]*)\])?\s*(?P<title>(?s:.){1,200}?)\s+-\s+(?P<number>\d+)\s*$", re.M
)
# `14891. 톱니바퀴` or `14891번. 톱니바퀴`
_FOLDER = re.compile(r"(?P<number>\d+)\s*번?\s*\.\s*(?P<title>.+)", re.S)
_LONG_NUMBER = re.compile(r"\d{4}")
_ENGLISH_NAME = re.compile(r"(?<!\b[Oo])\([a-z0-9_ ]+\)$")  # `구현(implementation)`, not `O(n)`
_JUDGES = [source for source in SOURCES if source.url and source.key != "leetcode"]  # by number
# Those of 프로그래머스's groups that are not one technique's name, without spaces and brackets.
_GROUPS = {
    "스택/큐": ("스택", "큐"),
    "깊이/너비우선탐색": ("깊이 우선 탐색", "너비 우선 탐색"),
    "탐욕법": ("그리디",),
    "연습문제": (),
}


def describe(place: Place) -> Solved | None:
    *above, name = place.folders
    if heading := _HEADING.match(place.readme):
        level, number = heading["level"] or "", heading["number"]
        title = html.unescape(heading["title"])
    elif named := _FOLDER.fullmatch(name):
        level, number, title = "", named["number"], named["title"]
        if _LONG_NUMBER.search(place.stem) and not _LONG_NUMBER.match(number):
            return None  # a chapter, as in `1. 입출력/2557.py`
    else:
        return None
    linked = id_from_url(place.link)
    problem = linked or _id_by_place(place.link, above, number)
    return Solved(
        id=problem,
        title=" ".join(title.split()),
        tier=tier_among(problem, [level, above[-1]]),
        tags=_tags(place.section("분류")) or _group(place.section("구분")),
        date=place.submitted,
        url="" if linked else place.link,
    )


def _id_by_place(url: str, folders: list[str], number: str) -> str:
    """The source is told by the link's host or, with no link, by the nearest folder named for one."""
    if url:
        for source in _JUDGES:
            host = source.url.split("/")[2].removeprefix("www.")
            if host in url:
                return f"{source.key}/{number}"
        return ""
    for folder in reversed(folders):
        for source in _JUDGES:
            names = source.key, source.name, *source.aliases
            if folder.lower() in map(str.lower, names):
                return f"{source.key}/{number}"
    return ""


def _tags(listed: str) -> tuple[str, ...]:
    names = (" ".join(_ENGLISH_NAME.sub("", tag.strip()).split()) for tag in listed.split(","))
    return tuple(name for name in names if name and name != "Empty")


def _group(trail: str) -> tuple[str, ...]:
    """From `코딩테스트 연습 > 힙(Heap)`."""
    _, sign, last = plain(html.unescape(trail)).rpartition(">")
    name = " ".join(re.sub(r"\(.*\)", "", last).split())
    if not sign or not name:
        return ()
    return _GROUPS.get(name.replace(" ", ""), (name,))
