"""Every check of a page. A file's presence is what turns its check on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from haeseol.base.cache import digest
from haeseol.base.reads import observing
from haeseol.checks import examples, figures, mistakes, steps, stress, text
from haeseol.checks.prose import Prose, read_prose
from haeseol.checks.report import Check, Report
from haeseol.checks.runs import Planned, borrowed_mistakes, can_run, own_runs, runs_to_show
from haeseol.checks.shared_cases import runs_on_cases
from haeseol.content.kinds import NOTEBOOK, PROBLEMS, WRITE_UP
from haeseol.content.page import Page
from haeseol.content.problem import load_problem
from haeseol.languages import language_of
from haeseol.markdown.facts import Block
from haeseol.runners.native.workspace import Workspace


@dataclass(frozen=True)
class Plan:
    prose: Prose
    checks: list[Check]


def plan_of(page: Page) -> Plan:
    prose = read_prose(page)
    workspace = Workspace(load_problem(page)) if page.kind in PROBLEMS else None

    def checks(planned: Iterable[Planned], quick: bool = True, takes: str = "") -> list[Check]:
        return [
            Check(page.root, f"{page.id}-{name}", action, quick, takes) for name, action in planned
        ]

    runs_key = digest(page.is_public, workspace and workspace.spec)
    return Plan(
        prose,
        checks(_of_the_whole_text(prose, workspace))
        + checks(_examples(prose), takes=examples.key(prose))
        + checks(_runs(prose, workspace), takes=runs_key)
        + checks(_thorough(prose, workspace) if workspace else [], quick=False),
    )


def _of_the_whole_text(prose: Prose, workspace: Workspace | None) -> Iterator[Planned]:
    yield "page", partial(text.check_text, prose, workspace)
    if prose.page.kind == NOTEBOOK:
        yield "run", partial(_check_notebook, prose.page)


def _check_notebook(page: Page) -> Report:
    with observing(None):
        from haeseol.checks.notebooks import check_notebook  # Jupyter is slow to import

    return check_notebook(page)


def _examples(prose: Prose) -> Iterator[Planned]:
    if examples.has_examples(prose):
        yield "pycon", partial(examples.check_examples, prose)


def _runs(prose: Prose, workspace: Workspace | None) -> Iterator[Planned]:
    for name, block in _figures(prose).items():
        yield f"figure-{name}", partial(figures.check_figure, prose.page, block)
    for name, block in {block.argument: block for block in prose.outline.named("steps")}.items():
        yield f"steps-{name}".rstrip("-"), partial(steps.check_steps, prose.page, workspace, block)
    for name, block in {block.argument: block for block in borrowed_mistakes(prose)}.items():
        yield f"mistake-{name}", partial(mistakes.check_borrowed, prose.page, block)
    if workspace and can_run(workspace):
        yield from own_runs(workspace)
    yield from runs_to_show(prose, workspace)
    yield from runs_on_cases(prose)


def _figures(prose: Prose) -> dict[str, Block]:
    """By name, so that one that is shown twice is drawn once."""
    return {block.argument: block for block in prose.outline.named("figure")}


def _thorough(prose: Prose, workspace: Workspace) -> Iterator[Planned]:
    for name, block in _figures(prose).items():
        if figures.takes_input(prose.page, block):
            yield f"figure-{name}-generated", partial(figures.check_any_input, workspace, block)
    if prose.page.kind == WRITE_UP and can_run(workspace):
        yield from _stress(workspace)


def _stress(workspace: Workspace) -> Iterator[Planned]:
    problem = workspace.problem
    for name in filter(language_of, problem.solutions):
        if problem.named("inputs"):
            yield f"{name}-generated", partial(stress.check_agreement, workspace, name)
        if workspace.spec.program(name).language.is_traceable:
            yield f"{name}-every-line", partial(stress.check_reach, workspace, name)
    if problem.named("inputs") or problem.named("slow"):
        yield "largest", partial(stress.check_largest, workspace)
    if problem.named("inputs"):
        yield "bounds", partial(stress.check_bounds, workspace)
