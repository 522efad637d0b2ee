"""Code on a page is a text that the report saw run, or it carries a label that says it is not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haeseol.base.faults import Fault
from haeseol.base.files import walk
from haeseol.base.sections import MARKER, find_sections
from haeseol.checks.evidence import runs_of
from haeseol.checks.prose import Prose
from haeseol.checks.reach import unreached
from haeseol.checks.report import Report
from haeseol.checks.runs import owner_of
from haeseol.content.kinds import RECORD, Typed
from haeseol.content.page import Page
from haeseol.languages import language_of
from haeseol.markdown.blocks import UNTESTED_LABEL
from haeseol.markdown.facts import Code, Directive
from haeseol.markdown.includes import Include, is_directive, read_includes
from haeseol.runners.native.toolchains import missing_tool

NOT_RUN_LABEL = "이 사이트를 만들 때 실행하지 않은 코드"

# Diagrams, data, pseudocode and output: what their author says is not a program.
_NOT_CODE = {
    *("text", "txt", "plain", "plaintext", "pseudo", "pseudocode", "output", "mermaid"),
    *("yaml", "json"),
}
_UNDECLARED = {"", "console"}
# Undeclared text is data only if nothing in it could be a program's.
_MAY_BE_CODE = re.compile(
    r"(?m)[A-Za-z_]\w*(\(|\[|\.[A-Za-z_]\w*[.(]| *[-+*/:]?= *\S)|[;{]\s*(//.*)?$|^\s*>>>|<<"
    r"|^\s*(#include|import|from|return|def|class|while|for|if|print|SELECT|select)\b"
)
_ADVICE = (
    "snippets/의 파일을 `--8<--`로 불러오세요. "
    "의사 코드와 출력은 `text` 블록에, 꼭 적어야 하는 코드는 `/// untested` 블록 안에 두세요."
)


@dataclass(frozen=True)
class _Label:
    text: str = ""
    advice: str = ""  # how to be rid of it; without any, the author gets no notice


def typed_code_faults(prose: Prose) -> Iterator[Fault]:
    page = prose.page
    if page.kind.typed != Typed.REFUSED:
        return
    for code in prose.outline.code:
        if code.language not in _UNDECLARED and (line := _typed_line(code)):
            yield page.fault(line, f"페이지에 직접 적은 코드는 테스트되지 않습니다. {_ADVICE}")


def default_label(page: Page, code: Code) -> str:
    """For a block that the checks never saw, as when another plugin wrote it."""
    passes_for_tested = code.language == "pycon" or any(map(is_directive, code.source.split("\n")))
    return UNTESTED_LABEL if passes_for_tested or _has_typed_code(page, code) else ""


def label_code(prose: Prose, report: Report) -> None:
    """Decide each block's label, once the checks have said what they ran."""
    page = prose.page
    notices = []
    for code in prose.outline.code:
        if report.exhibits.labels.get(code.key) == "":  # as for a notebook's cell that ran
            continue
        label = _label(prose, code, report)
        report.exhibits.labels[code.key] = label.text
        if label.advice:
            message = f"'{label.text}' 표시를 붙였습니다. {label.advice}"
            notices.append(page.fault(code.line, message))
    for block in prose.outline.named("mistake"):
        if block.argument not in report.exhibits.lessons:
            message = f"'{NOT_RUN_LABEL}' 표시를 붙였습니다. {_why_not_run(block.argument)}"
            notices.append(page.fault(block.line, message))
    _drop_unrun_listings(report)
    if report.faults:  # they say why something did not run
        return
    report.notices += notices
    for include in prose.includes:
        if not include.in_code and _included_label(prose, [include], report).text:
            message = f"{include.file} 파일은 실행하지 않은 곳이 있어, 코드 블록 안에서만 불러올 수 있습니다."
            report.faults.append(page.fault(include.number, message))


def _drop_unrun_listings(report: Report) -> None:
    """Beside a figure there is no room for a label, and the traced code can stand in."""
    ran = {(record.file, record.fingerprint) for record in report.ran}
    report.exhibits.listings = {
        name: [listing for listing in listings if (listing.file, listing.fingerprint) in ran]
        for name, listings in report.exhibits.listings.items()
    }


def _typed_line(code: Code) -> int | None:
    """Where the block's own code begins, if it has any besides what it includes."""
    lines = code.source.split("\n")
    typed = [n for n, line in enumerate(lines) if line.strip() and not is_directive(line)]
    if not typed or code.language in _NOT_CODE | {"pycon"}:
        return None
    if code.language in _UNDECLARED and not _MAY_BE_CODE.search("\n".join(lines[n] for n in typed)):
        return None
    return max(code.line, 1) + typed[0]


def _has_typed_code(page: Page, code: Code) -> bool:
    return page.kind.typed != Typed.FREE and _typed_line(code) is not None


def _label(prose: Prose, code: Code, report: Report) -> _Label:
    if _has_typed_code(prose.page, code):
        return _Label(UNTESTED_LABEL, _ADVICE)
    directives = [Directive(line) for line in code.source.split("\n") if is_directive(line)]
    includes, _ = read_includes(prose.page, directives, prose.sources)
    return _included_label(prose, includes, report)


def _included_label(prose: Prose, includes: list[Include], report: Report) -> _Label:
    for include in includes:
        if not runs_of(include.file, prose.sources.texts[include.file], report.ran):
            if _is_only_recorded(prose.page, include.file):
                return _Label("이 사이트에서 실행하지 않은 코드")  # as a record's author knows
            return _Label(NOT_RUN_LABEL, _why_not_run(include.file))
    if idle := _idle_rows(prose, includes, report):
        return _Label(
            f"테스트하지 않은 줄: {_spans(idle)}",
            "`pycon` 블록이나 `test_*.py`, `cases/`로 그 줄까지 실행하세요.",
        )
    return _Label()


def _is_only_recorded(page: Page, file: str) -> bool:
    owner = owner_of(page, file)
    if not owner or owner.kind != RECORD:
        return False
    has_cases = any(name.endswith(".in") for name in walk(owner.folder / "cases"))
    return not (language_of(file) and has_cases)


def _why_not_run(file: str) -> str:
    language = language_of(file)
    if language and (tool := missing_tool(language)):
        return f"`{tool}` 명령을 설치하세요."
    return f"어느 검사도 {file} 파일을 실행하지 못했습니다. 그 폴더의 풀이와 케이스, 그림을 확인하세요."


def _idle_rows(prose: Prose, includes: list[Include], report: Report) -> list[int]:
    """The statements that nothing ran, as the block numbers its rows."""
    was_run: list[bool] = []
    for include in includes:
        source = prose.sources.texts[include.file]
        missed = _missed_lines(include.file, source, report)
        was_run += [number not in missed for number in _shown_lines(prose, include, source)]
    return [row for row, ran in enumerate(was_run, 1) if not ran]


def _missed_lines(file: str, source: str, report: Report) -> set[int]:
    lines: set[int] = set()
    for record in runs_of(file, source, report.ran):
        if record.lines is None:
            return set()
        lines |= record.lines
    return set(unreached(source, lines))


def _shown_lines(prose: Prose, include: Include, source: str) -> list[int]:
    lines = source.split("\n")
    sections, _ = find_sections(source, prose.sources.folder / include.file)
    span = sections.get(include.section, range(1, len(lines) + 1))
    return [number for number in span if not MARKER.search(lines[number - 1])]


def _spans(rows: list[int]) -> str:
    """[2, 3, 4, 7] as "2–4, 7"."""
    firsts = [row for row in rows if row - 1 not in rows]
    lasts = [row for row in rows if row + 1 not in rows]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
