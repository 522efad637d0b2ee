"""Folders kept by hand: the number is in the program's name or its folder's, the judge anywhere above."""

import re

from haeseol.cli.importers.layouts.place import Place, Solved, tier_among
from haeseol.cli.importers.stated import JUDGE_NAMES, NUMBERS, judges_in, linked_problems

_NOT_A_TITLE = re.compile(
    rf"{JUDGE_NAMES}|(?<![a-z])(?:main|solution|sol|problem|prob|no|[pq])(?![a-z])", re.I
)
_GENERIC_FILE = re.compile(r"(?i)(main|sol|solution|source|code|answer)[-_]?\d?|")
_SOURCE_FOLDERS = ("src", "java", "main")  # an IDE's, under the problem's own
_DATED = re.compile(r"20[123]\d|2\d(0[1-9]|1[0-2])[0-3]\d")  # a year, or YYMMDD
_LEETCODE = re.compile(r"\d{1,4}[-_. ]+(?P<words>[A-Za-z0-9]+(?:[-_ ][A-Za-z0-9]+)+)")


def describe(place: Place) -> Solved | None:
    folders = [name for name in place.folders if name not in _SOURCE_FOLDERS]
    judge = next((key for name in [place.stem, *folders[::-1]] for key in judges_in(name)), "")
    names = [place.stem]
    if _GENERIC_FILE.fullmatch(place.stem) or not _DATED.fullmatch(folders[-1]):
        names.append(folders[-1])
    key, title = _key_and_title(judge or "boj", names)
    problem = f"{judge}/{key}" if judge and key else ""
    linked = linked_problems(place.code)
    if len(linked) == 1 and not problem:
        problem = linked[0]
    if not problem:
        return Solved(title=title) if key else None
    return Solved(problem, title, tier_among(problem, folders[:-3:-1]))


def _key_and_title(judge: str, names: list[str]) -> tuple[str, str]:
    for name in names:
        if judge == "leetcode":
            if named := _LEETCODE.fullmatch(name):
                words = re.split("[-_ ]", named["words"])
                return "-".join(words).lower(), " ".join(words).title()
        elif len(numbers := list(NUMBERS[judge].finditer(name))) == 1:
            rest = f"{name[: numbers[0].start()]} {name[numbers[0].end() :].removeprefix('번')}"
            words = re.sub(r"[_\[\]]", " ", _NOT_A_TITLE.sub(" ", rest)).split()
            title = " ".join(words).strip(" -.")
            return numbers[0][1], "" if title.isdigit() else title
    return "", ""
