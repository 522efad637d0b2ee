"""Codetree's folders: `YYMMDD/제목/`, with a README of their own or a row in the day's."""

import datetime
import re
from urllib.parse import unquote

from haeseol.cli.importers.layouts.place import Place, Solved, readme_in, tier_among

_ADDRESS = (
    r"(?P<url>https://(?:www\.)?codetree\.ai/[^\s)]*(?:problems|cards)/(?P<slug>[^\s)/?]+)[^\s)]*)"
)
# `# [제목 ![Silver1][s1]](…)`, where the badge may be missing.
_HEADING = re.compile(
    rf"\s*#\s*\[(?P<title>.+?)\s*(?:!\[(?P<level>[^\]]*)\]\[\w*\])?\s*\]\({_ADDRESS}\)"
)


def describe(place: Place) -> Solved | None:
    day = _day(place.folders[-2])
    if found := _HEADING.match(place.readme):
        title, level = found["title"], found["level"] or ""
    elif day and (found := _row_of_the_day(place)):
        title, level = place.folders[-1], ""
    else:
        return None
    key = re.sub(r"[^A-Za-z0-9]+", "-", unquote(found["slug"])).strip("-")
    problem = f"codetree/{key}" if key else ""
    return Solved(problem, title, tier_among(problem, [level]), date=day, url=found["url"])


def _row_of_the_day(place: Place) -> re.Match[str] | None:
    """A program is named as its problem is in the address."""
    links = re.finditer(_ADDRESS, readme_in(place.folder.resolve().parent))
    return next((link for link in links if link["slug"] == place.stem), None)


def _day(name: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(f"20{name}") if re.fullmatch(r"\d{6}", name) else None
    except ValueError:
        return None
