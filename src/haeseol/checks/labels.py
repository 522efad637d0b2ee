"""Code on a page is what a test ran, or it carries a label that says it is not."""

import re
from collections.abc import Iterator

from haeseol.base.faults import Fault, Refusal
from haeseol.base.files import read_code, walk
from haeseol.base.sections import MARKER, find_sections
from haeseol.checks.prose import Prose, is_topic_code
from haeseol.checks.reach import unreached
from haeseol.checks.report import Report
from haeseol.content.kinds import RECORD, Typed
from haeseol.content.languages import language_of
from haeseol.content.page import Page, find_page
from haeseol.markdown.blocks import UNTESTED_LABEL
from haeseol.markdown.facts import Code, Directive
from haeseol.markdown.includes import Include, is_directive, read_includes
from haeseol.runners.native.toolchains import missing_tool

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


def _typed_line(code: Code) -> int | None:
    """Where the block's own code begins, if it has any besides what it includes."""
    lines = code.source.split("\n")
    typed = [n for n, line in enumerate(lines) if line.strip() and not is_directive(line)]
    if not typed or code.language in _NOT_CODE | {"pycon"}:
        return None
    if code.language in _UNDECLARED and not _MAY_BE_CODE.search("\n".join(lines[n] for n in typed)):
        return None
    return max(code.line, 1) + typed[0]


def typed_code_faults(prose: Prose) -> Iterator[Fault]:
    page = prose.page
    for code in prose.outline.code if page.kind.typed == Typed.REFUSED else ():
        if code.language not in _UNDECLARED and (line := _typed_line(code)):
            yield page.fault(line, f"페이지에 직접 적은 코드는 테스트되지 않습니다. {_ADVICE}")


def default_label(page: Page, code: Code) -> str:
    """For a block of which no check has said anything."""
    return UNTESTED_LABEL if page.kind.typed != Typed.FREE and _typed_line(code) else ""


def label_code(prose: Prose, report: Report) -> None:
    """Decide each block's label, once the checks have said what they ran."""
    page = prose.page
    for code in prose.outline.code:
        directives = [Directive(line) for line in code.source.split("\n") if is_directive(line)]
        wanted = read_includes(page, directives)[0]
        includes = [each for each in wanted if (page.root / "snippets" / each.file).is_file()]
        label = advice = ""
        if default_label(page, code):
            label, advice = UNTESTED_LABEL, _ADVICE
        elif any(_is_only_recorded(page, include) for include in includes):
            label = "이 사이트에서 실행하지 않은 코드"  # as a record's author knows: no notice
        elif tools := [tool for include in includes if (tool := _missing(include))]:
            label, advice = (
                "이 사이트를 만들 때 실행하지 않은 코드",
                f"`{tools[0]}` 명령을 설치하세요.",
            )
        elif idle := _idle_lines(prose, includes, report):
            label = f"테스트하지 않은 줄: {idle}"
            advice = "`pycon` 블록에서 그 줄까지 실행하세요."
        report.exhibits.labels.setdefault(code.key, label)
        if advice and not report.faults:
            report.notices.append(page.fault(code.line, f"'{label}' 표시를 붙였습니다. {advice}"))


def _is_only_recorded(page: Page, include: Include) -> bool:
    problem = "/".join(include.file.split("/")[:2])
    owner = page if problem == page.id else find_page(page.root, problem)
    if not owner or owner.kind != RECORD:
        return False
    return not language_of(include.file) or not any(
        name.endswith(".in") for name in walk(owner.folder / "cases")
    )


def _missing(include: Include) -> str:
    language = language_of(include.file)
    return missing_tool(language) if language else ""


def _idle_lines(prose: Prose, includes: list[Include], report: Report) -> str:
    """The lines of a topic's code that nothing on the page ran, as the block numbers them."""
    idle: list[int] = []
    before = 0
    for include in includes if any(map(is_topic_code, includes)) else ():
        path = prose.page.root / "snippets" / include.file
        try:
            source = read_code(path)
        except Refusal:  # reported with the page's includes
            continue
        lines = source.split("\n")
        span = find_sections(source, path)[0].get(include.section, range(1, len(lines) + 1))
        shown = [number for number in span if not MARKER.search(lines[number - 1])]
        missed = (
            unreached(source, report.ran.get(include.file, set())) if is_topic_code(include) else []
        )
        idle += [before + row for row, number in enumerate(shown, 1) if number in missed]
        before += len(shown)
    firsts = [row for row in idle if row - 1 not in idle]
    lasts = [row for row in idle if row + 1 not in idle]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
