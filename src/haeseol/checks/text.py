"""The check of a page's text, which runs nothing, and the exhibits that need no run."""

from collections.abc import Iterator
from dataclasses import replace

from haeseol.base.faults import Fault
from haeseol.base.packed import pack
from haeseol.checks.exhibits import Exhibits
from haeseol.checks.figures import can_redraw
from haeseol.checks.folder import folder_faults, placeholder_faults
from haeseol.checks.labels import typed_code_faults
from haeseol.checks.practice import practice_spec
from haeseol.checks.prose import Prose
from haeseol.checks.report import Report
from haeseol.checks.runs import owner_of
from haeseol.checks.shelves import is_shelved
from haeseol.content.interfaces.streams import normal
from haeseol.content.kinds import PROBLEMS, WRITE_UP, Typed
from haeseol.content.problem import is_sample
from haeseol.content.versions import parse_choices
from haeseol.runners.native.workspace import Workspace

_PROBLEM_BLOCKS = ("samples", "mistake")


def check_text(prose: Prose, workspace: Workspace | None) -> Report:
    exhibits = Exhibits(
        sources=dict(prose.sources.texts),
        tabs=prose.tabs,
        links=set(prose.outline.links),
        excerpt=prose.outline.excerpt,
        has_diagram=any(code.language == "mermaid" for code in prose.outline.code),
    )
    faults = list(_text_faults(prose))
    if workspace:
        faults += workspace.problem.faults
        if prose.page.kind == WRITE_UP:
            faults += folder_faults(workspace.problem, prose)
        if workspace.problem.cases:
            exhibits.add(_problem_exhibits(workspace, prose))
    return Report(faults=faults, exhibits=exhibits)


def _text_faults(prose: Prose) -> Iterator[Fault]:
    page = prose.page
    yield from page.faults
    yield from prose.include_faults
    yield from typed_code_faults(prose)
    for flaw in prose.outline.flaws:
        yield page.fault(flaw.line, flaw.message)
    yield from _unrunnable_includes(prose)
    yield from _block_faults(prose)
    if page.kind.typed == Typed.REFUSED:
        yield from placeholder_faults(page.path, page.text)


def _unrunnable_includes(prose: Prose) -> Iterator[Fault]:
    """The files that no check could run. Whether one did run is for `labels` to say."""
    for include in prose.includes:
        if is_shelved(prose.page, include.file) or owner_of(prose.page, include.file):
            continue
        yield prose.page.fault(
            include.number,
            f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
            "문제 폴더의 파일은 그 문제의 페이지가 공개되어 있어야 불러올 수 있습니다.",
        )


def _block_faults(prose: Prose) -> Iterator[Fault]:
    page = prose.page
    for block in prose.outline.blocks:
        if not block.closed:
            message = f"`{block.name}` 블록이 닫히지 않았습니다. `///` 줄로 닫으세요."
            yield page.fault(block.line, message)
        elif block.name in _PROBLEM_BLOCKS and page.kind not in PROBLEMS and not block.is_borrowed:
            message = f"`{block.name}` 블록은 docs/problems/출처/번호.md에서만 쓸 수 있습니다."
            yield page.fault(block.line, message)
        elif block.name == "only":
            try:
                parse_choices(block.argument)
            except ValueError as error:
                yield page.fault(block.line, str(error))


def _problem_exhibits(workspace: Workspace, prose: Prose) -> Exhibits:
    page = prose.page
    samples = [
        replace(case, output="\n".join(normal(case.output)))
        for case in workspace.code.cases
        if is_sample(case)
    ]
    figures = (block for block in prose.outline.named("figure") if can_redraw(workspace, block))
    redrawn = next((block.argument for block in figures), "")
    spec = pack(practice_spec(workspace, redrawn)) if page.meta.practice else None
    return Exhibits(samples=samples, redraws=bool(redrawn), spec=spec)
