"""Which of the site's problems a program is for, by its place, its name or its first comment."""

import re
import sys
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code, walk
from haeseol.content.config import find_root
from haeseol.content.sources import SOURCES, id_from_url, source_of
from haeseol.languages import language_of

# A shorter number in a name, as in sol2.py, counts tries and not problems.
MIN_BARE_DIGITS = 3
_WORD = re.compile(r"[0-9]+|[a-z]+|[가-힣]+")


def problem_of(file: Path) -> str:
    root = find_root(Path.cwd())
    pages = [uri for uri in walk(root / "docs/problems") if "/" in uri and uri.endswith(".md")]
    known = [uri.removesuffix(".md") for uri in pages]
    comment, folder = _first_comment(file), file.resolve().parent
    found = {each for each in known if (root / "snippets" / each).resolve() == folder}
    if not found:
        found = _named_in(file.stem, known, needs_source=False) | _in_comment(comment, known)
    if len(found) != 1:
        cause = "파일의 이름과 첫 주석에서 이 사이트의 문제를 찾지 못했습니다"
        if found:
            cause = f"{', '.join(sorted(found))} 가운데 어느 문제인지 알 수 없습니다"
        raise Refusal(file, 1, f"{cause}. 파일 앞에 문제의 ID를 적으세요.")
    [problem] = found
    print(f"문제: {problem}", file=sys.stderr)
    return problem


def _first_comment(file: Path) -> str:
    """The first run of comment lines, or the first block comment or docstring."""
    source, language = read_code(file), language_of(file.name)
    if not language:
        return ""
    lines = rf"(?:^[ \t]*{re.escape(language.comment)}(?!!).*\n?)+"
    match = re.search(rf'{lines}|^[ \t]*/\*[\s\S]*?\*/|\A\s*"""[\s\S]*?"""', source, re.M)
    return match[0] if match else ""


def _in_comment(comment: str, known: list[str]) -> set[str]:
    """A bare number there may be a year or a bound, so it needs its source or `번`."""
    if linked := id_from_url(comment):
        return {linked}
    if named := _named_in(comment, known, needs_source=True):
        return named
    numbers = " ".join(re.findall(r"([0-9]+)번(?!째)", comment))
    sources = " ".join(_sources_in(_words(comment)))
    return _named_in(f"{sources} {numbers}", known, needs_source=False) if numbers else set()


def _named_in(text: str, known: list[str], needs_source: bool) -> set[str]:
    words = _words(text)
    sources, found = _sources_in(words), set()
    for problem in known:
        source, _, key = problem.partition("/")
        if any(f"{name}{_words(key)[1:]}" in words for name in _names_of(source)):
            found.add(problem)
        elif not needs_source and _words(key) in words:
            is_telling = not key.isdigit() or len(key) >= MIN_BARE_DIGITS
            if is_telling and (not sources or source in sources):
                found.add(problem)
    # two-sum-ii.py names two-sum too.
    return {each for each in found if not any(other.startswith(f"{each}-") for other in found)}


def _sources_in(words: str) -> set[str]:
    return {each.key for each in SOURCES if any(name in words for name in _names_of(each.key))}


def _names_of(key: str) -> list[str]:
    source = source_of(f"{key}/")
    return [_words(name) for name in (source.key, source.name, *source.aliases)]


def _words(text: str) -> str:
    """`BOJ_1074` is ` boj 1074 `, so that a part of a word matches nothing."""
    return f" {' '.join(_WORD.findall(text.lower()))} "
