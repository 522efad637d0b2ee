"""The rules for `--8<--` includes."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from haeseol.base.faults import Fault, Refusal, suggest
from haeseol.base.files import read_code, walk
from haeseol.base.sections import NAME, find_sections, without_markers
from haeseol.content.page import Page
from haeseol.markdown.facts import Directive

_EXACT = re.compile(r"""[ \t]*-+8<-+[ \t]+(["'])([^"'\u200b-\u200d\u2060\ufeff]+)\1[ \t]*""")
_DIRECTIVE = re.compile(r"[ \t>]*(?:[-–—‑]+ ?8 ?<|8<[-–—])")
_INVISIBLE = re.compile("[\u00a0\u200b-\u200d\u2060\ufeff]")


@dataclass(frozen=True)
class Include:
    number: int
    file: str  # under snippets/
    section: str


def is_directive(text: str) -> bool:
    """Whether a line is, or was meant to be, an include."""
    return "8" in text and bool(_DIRECTIVE.match(_INVISIBLE.sub("", text)))


def read_includes(page: Page, directives: Iterable[Directive]) -> tuple[list[Include], list[Fault]]:
    includes: list[Include] = []
    faults: list[Fault] = []
    for directive in directives:
        try:
            include = _parse(page, directive)
            includes.append(include)
            faults += _faults(page, include)
        except Refusal as refusal:
            faults.append(refusal.fault)
    return includes, faults


def _parse(page: Page, line: Directive) -> Include:
    def refuse(message: str) -> Refusal:
        return Refusal(page.path, line.line, message)

    if not (match := _EXACT.fullmatch(line.text)) or match[2] != match[2].strip():
        raise refuse(
            "이 줄은 코드를 불러오지 못하고 글자 그대로 보입니다. "
            '`--8<-- "boj/1074/solution.py"`처럼 곧은 따옴표로 적고, '
            "보이지 않는 문자를 지우세요."
        )
    file, colon, section = match[2].partition(":")
    normal = posixpath.normpath(file)
    snippets = (page.root / "snippets").resolve()
    if (
        "://" in match[2]
        or "\\" in match[2]
        or not (snippets / file).resolve().is_relative_to(snippets)
    ):
        raise refuse(
            "snippets/ 밖의 파일은 불러올 수 없습니다. snippets/ 기준의 상대 경로를 적으세요."
        )
    if colon and re.fullmatch(r"[-\d:,]*", section):
        raise refuse(
            "줄 번호는 코드를 고치면 어긋납니다. `[start:이름]`, `[end:이름]` 구역을 쓰세요."
        )
    if colon and not NAME.fullmatch(section):
        raise refuse(f"구역 `{section}`: 이름은 영문자로 시작하고 영문자, 숫자, `_`, `-`만 쓰세요.")
    return Include(line.line, normal, section)


def _faults(page: Page, include: Include) -> Iterator[Fault]:
    def fault(message: str) -> Fault:
        return Fault(str(page.path), include.number, message)

    path = page.root / "snippets" / include.file
    if not path.is_file():
        advice = (
            suggest(path.name, walk(path.parent)) if path.parent.is_dir() else "경로를 확인하세요."
        )
        yield fault(f"snippets/{include.file} 파일이 없습니다. {advice}")
        return
    source = read_code(path)
    sections, unpaired = find_sections(source, path)
    yield from unpaired
    lines = source.split("\n")
    for number, text in enumerate(lines, 1):
        if is_directive(text):
            yield Fault(
                str(path), number, "스니펫 안에서 다른 파일을 불러올 수 없습니다. 이 줄을 지우세요."
            )
    if include.section:
        if include.section not in sections:
            advice = suggest(include.section, sections)
            yield fault(f"{include.file}에 온전한 `{include.section}` 구역이 없습니다. {advice}")
            return
        source = "\n".join(lines[number - 1] for number in sections[include.section])
    if not without_markers(source).strip():
        yield fault(
            f"불러온 `{include.section or include.file}`의 내용이 비어 있습니다. 코드를 넣으세요."
        )
