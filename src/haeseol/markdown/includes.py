"""The rules for `--8<--` includes, and the one place that reads a file for a page to show."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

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
    in_code: bool  # False for a line in the running text, where no label can be put


class Sources:
    """The files under snippets/ that a page includes. Each is read once, so all see one text."""

    def __init__(self, root: Path) -> None:
        self.folder = root / "snippets"
        self.texts: dict[str, str] = {}
        self.unreadable: dict[str, Fault] = {}

    def holds(self, file: str) -> bool:
        """Whether a path stays inside snippets/, links followed."""
        is_path = "://" not in file and "\\" not in file and "\0" not in file
        return is_path and (self.folder / file).resolve().is_relative_to(self.folder.resolve())

    def read(self, file: str) -> str | None:
        is_new = file not in self.texts and file not in self.unreadable
        if is_new and self.holds(file) and (self.folder / file).is_file():
            try:
                self.texts[file] = read_code(self.folder / file)
            except Refusal as refusal:
                self.unreadable[file] = refusal.fault
        return self.texts.get(file)


def is_directive(text: str) -> bool:
    """Whether a line is, or was meant to be, an include."""
    return "8" in text and bool(_DIRECTIVE.match(_INVISIBLE.sub("", text)))


def named_file(text: str) -> str | None:
    """The file that a well-formed include line names."""
    match = _EXACT.fullmatch(text)
    return posixpath.normpath(match[2].partition(":")[0]) if match else None


def named_section(text: str) -> tuple[str, str] | None:
    """The file and the section that a well-formed include line names, if it names both."""
    match = _EXACT.fullmatch(text)
    file, _, section = match[2].partition(":") if match else ("", "", "")
    return (posixpath.normpath(file), section) if NAME.fullmatch(section) else None


def read_includes(
    page: Page, directives: Iterable[Directive], sources: Sources
) -> tuple[list[Include], list[Fault]]:
    """The includes whose file could be read, and all that is wrong with any."""
    includes: list[Include] = []
    faults: list[Fault] = []
    for directive in directives:
        try:
            include = _parse(page, directive, sources)
            source = _source(page, include, sources)
        except Refusal as refusal:
            faults.append(refusal.fault)
        else:
            includes.append(include)
            faults += _faults(page, include, source)
    return includes, faults


def _parse(page: Page, directive: Directive, sources: Sources) -> Include:
    def refuse(message: str) -> Refusal:
        return Refusal(page.path, directive.line, message)

    match = _EXACT.fullmatch(directive.text)
    if not match or match[2] != match[2].strip():
        raise refuse(
            "이 줄은 코드를 불러오지 못하고 글자 그대로 보입니다. "
            '`--8<-- "boj/1074/solution.py"`처럼 곧은 따옴표로 적고, '
            "보이지 않는 문자를 지우세요."
        )
    file, colon, section = match[2].partition(":")
    if not sources.holds(match[2]) or not sources.holds(file):
        raise refuse(
            "snippets/ 밖의 파일은 불러올 수 없습니다. snippets/ 기준의 상대 경로를 적으세요."
        )
    if colon and re.fullmatch(r"[-\d:,]*", section):
        raise refuse(
            "줄 번호는 코드를 고치면 어긋납니다. `[start:이름]`, `[end:이름]` 구역을 쓰세요."
        )
    if colon and not NAME.fullmatch(section):
        raise refuse(f"구역 `{section}`: 이름은 영문자로 시작하고 영문자, 숫자, `_`, `-`만 쓰세요.")
    return Include(directive.line, posixpath.normpath(file), section, directive.in_code)


def _source(page: Page, include: Include, sources: Sources) -> str:
    source = sources.read(include.file)
    if source is not None:
        return source
    if fault := sources.unreadable.get(include.file):
        raise Refusal(fault.path, fault.line, fault.message)
    path = sources.folder / include.file
    advice = suggest(path.name, walk(path.parent)) if path.parent.is_dir() else "경로를 확인하세요."
    raise Refusal(page.path, include.number, f"snippets/{include.file} 파일이 없습니다. {advice}")


def _faults(page: Page, include: Include, source: str) -> Iterator[Fault]:
    path = page.root / "snippets" / include.file
    sections, unpaired = find_sections(source, path)
    yield from unpaired
    lines = source.split("\n")
    for number, text in enumerate(lines, 1):
        if is_directive(text):
            message = "스니펫 안에서 다른 파일을 불러올 수 없습니다. 이 줄을 지우세요."
            yield Fault(str(path), number, message)
    if include.section:
        if include.section not in sections:
            advice = suggest(include.section, sections)
            message = f"{include.file}에 온전한 `{include.section}` 구역이 없습니다. {advice}"
            yield page.fault(include.number, message)
            return
        source = "\n".join(lines[number - 1] for number in sections[include.section])
    if not without_markers(source).strip():
        what = include.section or include.file
        yield page.fault(
            include.number, f"불러온 `{what}`의 내용이 비어 있습니다. 코드를 넣으세요."
        )
