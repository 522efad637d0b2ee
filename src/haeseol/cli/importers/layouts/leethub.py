"""LeetHub's folders: `0001-two-sum/`, with a README that opens with the problem's link."""

import html
import re

from haeseol.cli.importers.layouts.place import Place, Solved, tier_among
from haeseol.content.sources import id_from_url

_HEADING = re.compile(
    r"""\s*<h2>\s*<a\s+href=["'](?P<url>[^"']+)["'][^>]*>\s*(?:\d+\.\s*)?(?P<title>[^<]+)</a>"""
)
_LEVEL = re.compile(r"(?:<h3>|Difficulty-|\()(Easy|Medium|Hard)\b")
_FOLDER = re.compile(r"0*\d{1,4}-(?P<slug>[a-z0-9]+(?:-[a-z0-9]+)+)")


def describe(place: Place) -> Solved | None:
    *above, name = place.folders
    heading = _HEADING.match(place.readme)
    if heading and (problem := id_from_url(heading["url"])):
        title = _LEVEL.sub("", heading["title"]).removesuffix(" )")
        levels = [*_LEVEL.findall(place.readme)[:1], above[-1]]
        return Solved(problem, html.unescape(title).strip(), tier_among(problem, levels))
    named = _FOLDER.fullmatch(name)
    if named and place.stem == name and name.startswith("0"):  # other people pad no number
        return Solved(f"leetcode/{named['slug']}", named["slug"].replace("-", " ").title())
    return None
