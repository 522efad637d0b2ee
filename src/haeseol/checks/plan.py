"""Every check of a page. A file's presence is what turns its check on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from haeseol.base.cache import digest
from haeseol.base.reads import observing
from haeseol.checks import examples, figures, programs, stress, text
from haeseol.checks.prose import Prose, read_prose
from haeseol.checks.report import Check, Report
from haeseol.checks.runs import Planned, can_run, own_runs, runs_to_show
from haeseol.content.kinds import NOTEBOOK, PROBLEMS, WRITE_UP
from haeseol.content.page import Page
from haeseol.content.problem import load_problem
from haeseol.languages import language_of
from haeseol.runners.native.workspace import Workspace


@dataclass(frozen=True)
class Plan:
    prose: Prose
    checks: list[Check]


def plan_of(page: Page) -> Plan:
    prose = read_prose(page)
    workspace = Workspace(load_problem(page)) if page.kind in PROBLEMS else None
    whole: list[Planned] = [("page", partial(text.check_text, prose, workspace))]
    pycon: list[Planned] = []
    runs: list[Planned] = []
    thorough: list[Planned] = []
    if page.kind == NOTEBOOK:
        whole.append(("run", partial(_check_notebook, page)))
    if examples.has_examples(prose):
        pycon.append(("pycon", partial(examples.check_examples, prose)))
    for name, block in {block.argument: block for block in prose.outline.named("figure")}.items():
        runs.append((f"figure-{name}", partial(figures.check_figure, page, block)))
        if workspace and figures.takes_input(page, block):
            thorough.append(
                (f"figure-{name}-generated", partial(figures.check_any_input, workspace, block))
            )
    for block in prose.outline.named("mistake"):
        if ":" in block.argument:
            runs.append(
                (f"mistake-{block.argument}", partial(programs.check_borrowed, page, block))
            )
    if workspace and can_run(workspace):
        runs += own_runs(workspace)
        thorough += _thorough(workspace) if page.kind == WRITE_UP else []
    runs += runs_to_show(prose, workspace)

    def checks(planned: list[Planned], quick: bool = True, takes: str = "") -> list[Check]:
        return [Check(page.root, f"{page.id}-{n}", action, quick, takes) for n, action in planned]

    return Plan(
        prose,
        checks(whole)
        + checks(pycon, takes=examples.key(prose))
        + checks(runs, takes=digest(page.is_public, workspace and workspace.spec))
        + checks(thorough, quick=False),
    )


def _check_notebook(page: Page) -> Report:
    with observing(None):
        from haeseol.checks.notebooks import check_notebook  # Jupyter is slow to import

    return check_notebook(page)


def _runnable(names: list[str]) -> list[str]:
    return [name for name in names if language_of(name)]


def _thorough(workspace: Workspace) -> Iterator[Planned]:
    problem = workspace.problem
    for name in _runnable(problem.solutions):
        if problem.named("inputs"):
            yield f"{name}-generated", partial(stress.check_agreement, workspace, name)
        if workspace.spec.program(name).language.is_traceable:
            yield f"{name}-every-line", partial(stress.check_reach, workspace, name)
    if problem.named("inputs") or problem.named("slow"):
        yield "largest", partial(stress.check_largest, workspace)
    if problem.named("inputs"):
        yield "bounds", partial(stress.check_bounds, workspace)
