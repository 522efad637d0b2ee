"""BaekjoonHub's folders for 구름LEVEL: `goormlevel/EXAM/QUIZ. 제목/`."""

import re

from haeseol.cli.importers.layouts.place import Place, Solved

_HEADING = re.compile(r"\s*#\s*(?P<title>.+?)\s+-\s+(?P<exam>\d+)/(?P<quiz>\d+)\s*$", re.M)
_FOLDERS = re.compile(r"goormlevel/(?P<exam>\d+)/(?P<quiz>\d+)\.\s*(?P<title>.+)")


def describe(place: Place) -> Solved | None:
    found = _HEADING.match(place.readme) or _FOLDERS.fullmatch("/".join(place.folders[-3:]))
    if not found:
        return None
    key = found["exam"] if found["quiz"] == "1" else f"{found['exam']}-{found['quiz']}"
    title = " ".join(found["title"].split())
    return Solved(f"goormlevel/{key}", title, date=place.submitted, url=place.link)
