"""The code beside a figure in the other languages, found by sections of the same names."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

from haeseol.authoring.render import Figure, Place
from haeseol.base.sections import MARKER, find_sections
from haeseol.checks.evidence import fingerprint
from haeseol.checks.exhibits import Listing
from haeseol.content.versions import siblings_of
from haeseol.languages import Language
from haeseol.markdown.includes import Sources

# What follows a function's header at the header's own indentation, and does not end the function.
_AFTER_A_HEADER = ("{", ")")


def listings_of(figure: Figure, root: Path) -> tuple[list[Listing], list[str]]:
    """Those that can follow every frame, and what the files that follow only some are lacking."""
    places = [frame.place for frame in figure.frames]
    paths = {place.path for place in places if place}
    folder = (root / "snippets").resolve()
    if not figure.code or len(paths) != 1 or not (path := paths.pop()).is_relative_to(folder):
        return [], []
    sources, traced = Sources(root), path.relative_to(folder).as_posix()
    own, _ = find_sections(sources.read(traced) or "", path)
    listings, complaints = [], []
    for language, file in siblings_of(traced).items():
        source = sources.read(file) or ""
        theirs, _ = find_sections(source, folder / file)
        lit = {place: _lit(place, own, theirs) for place in places if place}
        if all(lit.values()):
            frames = [lit[place] if place else range(0) for place in places]
            listings.append(_listing(language, file, source, frames))
        elif any(lit.values()):
            names = sorted({f"`{place.name}`" for place, lines in lit.items() if not lines})
            complaints.append(
                f"{file}에 {', '.join(names)} 구역이 없어 이 그림 옆에는 {language.name} 코드가 "
                "나오지 않습니다. 같은 일을 하는 줄을 그 이름의 구역으로 감싸세요."
            )
    return listings, complaints


def _lit(place: Place, own: dict[str, range], theirs: dict[str, range]) -> range:
    """The lines of the other file that do what the traced one does at this place."""
    named = theirs.get(place.name, range(0))
    if place.event in ("before", "after"):
        return named
    if place.event == "call" and named:
        return named[:1]
    around = [name for name, lines in own.items() if place.line in lines and name in theirs]
    if around and not (named and len(named) < len(theirs[_innermost(around, own)])):
        return theirs[_innermost(around, own)]
    return named


def _innermost(names: list[str], sections: dict[str, range]) -> str:
    return min(names, key=lambda name: len(sections[name]))


def _listing(language: Language, file: str, source: str, frames: list[range]) -> Listing:
    lines = enumerate(source.split("\n"), 1)
    code = {number: text for number, text in lines if not MARKER.search(text)}
    shown: set[int] = set()
    for lit in set(frames):
        shown.update(lit, _function_around(lit, code))
    rows: list[int] = []  # line numbers, and 0 for the gap between two functions
    for number in sorted(shown & code.keys()):
        if rows and any(between in code for between in range(rows[-1] + 1, number)):
            rows.append(0)
        rows.append(number)
    text = textwrap.dedent("\n".join(code.get(number, "") for number in rows))
    marked = tuple(tuple(row for row, number in enumerate(rows) if number in lit) for lit in frames)
    return Listing(language.key, file, fingerprint(source), text, marked)


def _function_around(lit: range, code: dict[int, str]) -> Iterable[int]:
    """By indentation: the outermost block round the lines whose header has parentheses."""
    filled = {number: text for number, text in code.items() if text.strip()}
    first = next((number for number in lit if number in filled), None)
    if first is None:
        return ()
    header, depth = None, _indent(filled[first]) + 1
    for number in reversed([number for number in filled if number <= first]):
        text = filled[number]
        if _indent(text) < depth and not text.lstrip().startswith(_AFTER_A_HEADER):
            depth = _indent(text)
            if "(" in text and not text.rstrip().endswith((";", "}")):
                header = number
    if header is None:
        return ()
    margin = _indent(filled[header])
    ends = (
        number
        for number, text in filled.items()
        if number > header and _indent(text) <= margin and text.lstrip().startswith("}")
    )
    return range(header, next(ends, header) + 1)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
