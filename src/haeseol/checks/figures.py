"""Drawing a page's figures: for their example, and for generated inputs."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from haeseol.authoring.frames import MAX_FRAMES
from haeseol.authoring.render import Figure, figure_functions, render_figure
from haeseol.authoring.tracing import Asked, Drawing, output_of
from haeseol.base.faults import Refusal, quote, suggest
from haeseol.base.packed import pack
from haeseol.checks.evidence import Ran, Witness
from haeseol.checks.exhibits import Exhibits
from haeseol.checks.listings import listings_of
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.report import Report, held
from haeseol.checks.tasks import run_task
from haeseol.content.page import Page, find_page
from haeseol.content.problem import interface_of, load_problem
from haeseol.languages import HOST, language_of
from haeseol.markdown.facts import Block
from haeseol.runners.native.workspace import Workspace

GENERATED = 12  # how many of the smallest generated inputs are drawn
LONGEST_INPUT = 2000  # characters; a longer stored case is too large for any figure
SECONDS = 120  # for all the inputs of one figure together
MAX_OUTPUTS = 2 * MAX_FRAMES  # for one input: a right and a wrong one in each frame

Outputs = dict[tuple[str, str], str]  # by a program's name and its input


def check_figure(page: Page, block: Block) -> Report:
    """`name` is a figure of this page's folder, and `boj/1074:name` one of another's."""
    owner, _, name = block.argument.rpartition(":")
    if not re.fullmatch(r"([-\w]+/[-\w]+)?", owner):
        raise Refusal(page.path, block.line, "그림은 `이름`이나 `boj/1074:이름`으로 적으세요.")
    other = find_page(page.root, owner) if owner else None
    if other and page.is_public and not other.is_public:
        message = f"{owner} 페이지가 초안이어서 그 그림을 싣지 않았습니다. 공개하면 함께 나옵니다."
        return Report(notices=[page.fault(block.line, message)])
    file = f"snippets/{owner or page.id}/figures.py"
    if not (page.root / file).is_file():
        message = f"{file} 파일이 없습니다. 그림 함수를 만들거나 이 블록을 지우세요."
        raise Refusal(page.path, block.line, message)
    if name not in (names := figure_functions(page.root / file)):
        message = f"{file}에 `{name}` 그림 함수가 없습니다. {suggest(name, names)}"
        raise Refusal(page.path, block.line, message)
    [figure], ran = _drawn(page, block, other or page, file, [None])
    shown = pack(_publishable(figure, page.root))
    listings, complaints = listings_of(figure, page.root)
    exhibits = Exhibits(figures={block.argument: shown}, listings={block.argument: listings})
    report = held("figures", 1, exhibits, ran)
    report.notices += [page.fault(block.line, complaint) for complaint in complaints]
    return report


def _publishable(figure: Figure, root: Path) -> Figure:
    clean = LocalPaths(root).hidden_in
    frames = [
        replace(
            frame,
            caption=clean(frame.caption),
            alt=clean(frame.alt),
            svg=clean(frame.svg),
            place=None,
        )
        for frame in figure.frames
    ]
    rows = [tuple(map(clean, row)) for row in figure.rows]
    return replace(
        figure, frames=tuple(frames), header=tuple(map(clean, figure.header)), rows=tuple(rows)
    )


def takes_input(page: Page, block: Block) -> bool:
    with suppress(Refusal):  # reported by `check_figure`
        return figure_functions(page.folder / "figures.py").get(block.argument, False)
    return False


def check_any_input(workspace: Workspace, block: Block) -> Report:
    """A figure that takes the input draws every valid one, or says that it is too large."""
    page, small = workspace.problem.page, workspace.code.small
    stored = [case.input for case in workspace.code.cases if len(case.input) < LONGEST_INPUT]
    some_larger = small[GENERATED :: 2 * GENERATED]
    texts: list[str | None] = [*stored, *small[:GENERATED], *some_larger]
    figures, _ = _drawn(page, block, page, f"snippets/{page.id}/figures.py", texts, SECONDS)
    return held("drawn", sum(not figure.too_large for figure in figures))


def can_redraw(workspace: Workspace, block: Block) -> bool:
    """Whether a browser can draw it for a reader's input. It has nothing to serve `output_of`."""
    problem = workspace.problem
    if not takes_input(problem.page, block) or "figures.py" not in problem.sources:
        return False
    sources = [problem.sources["figures.py"], *problem.helpers_of(["figures.py"]).values()]
    return not any(output_of.__name__ in source for source in sources)


def _drawn(
    page: Page, block: Block, owner: Page, file: str, texts: list[str | None], seconds: float = 30
) -> tuple[list[Figure], set[Ran]]:
    """Draws again for as long as the figure asks for outputs that it has not been given."""
    name, blame = block.argument.rpartition(":")[2], (page.path, block.line)
    outputs: Outputs = {}
    workspace = None
    for _ in range(MAX_OUTPUTS + 1):
        arguments = file, name, texts, _own_driver(page), outputs
        figures, ran, asked = run_task(draw, page.root, *arguments, blame=blame, seconds=seconds)
        if not asked:
            return figures, ran
        workspace = workspace or Workspace(load_problem(owner))
        for request in asked:
            outputs[request.file, request.stdin] = _output(workspace, request)
    message = f"그림 하나가 `output_of`를 {MAX_OUTPUTS}번 넘게 부릅니다. 입력을 줄이세요."
    raise Refusal(page.root / file, 1, message)


def _output(workspace: Workspace, asked: Asked) -> str:
    problem, name, text = workspace.problem, asked.file, asked.stdin
    programs = [*problem.solutions, *problem.named("brute"), *workspace.spec.wrong]
    programs = list(filter(language_of, [*programs, *workspace.spec.slow]))
    if name not in programs:
        message = f"`output_of`로 실행할 `{name}` 프로그램이 없습니다. {suggest(name, programs)}"
        raise Refusal(asked.caller, asked.line, message)
    if objection := workspace.code.objection(text):
        message = (
            f"`output_of`에 준 입력이 문제의 조건에 맞지 않습니다({objection}). 입력을 고치세요."
        )
        raise Refusal(asked.caller, asked.line, message + quote("입력", text))
    return workspace.answers.of(text, name)


def _own_driver(page: Page) -> dict[str, str]:
    """Given to the task, which then need not read the page, and so does not depend on its prose."""
    return {page.id: interface_of(page).driver(HOST)}


def draw(
    root: Path,
    file: str,
    name: str,
    texts: list[str | None],
    drivers: dict[str, str],
    outputs: Outputs,
) -> tuple[list[Figure], set[Ran], list[Asked]]:
    """The figure for each input, what ran for the last, and the outputs it lacked. Runs as a task.

    None stands for the figure's own example. `drivers` are those known already, by problem.
    """
    witness, source = Witness(root), (root / file).resolve()

    def driver_of(path: Path) -> str:
        if (folder := witness.file_at(str(path.parent))) in drivers:
            return drivers[folder]
        owner = find_page(root, folder)
        return interface_of(owner).driver(HOST) if owner else ""

    figures, drawing = [], Drawing()
    asked: list[Asked] = []
    for text in texts:
        drawing = Drawing(driver_of, outputs=outputs)
        try:
            figures.append(render_figure(source, name, drawing, text))
        except Refusal as refusal:
            if drawing.asked:
                continue
            if not text:
                raise
            fault = refusal.fault
            raise Refusal(fault.path, fault.line, fault.message + quote("입력", text)) from None
        finally:
            for call in drawing.asked[:1]:  # `root` may be a copy of the site
                asked.append(replace(call, caller=os.path.relpath(call.caller, root.resolve())))
    return figures, witness.records({**drawing.ran, str(source): None}), asked
