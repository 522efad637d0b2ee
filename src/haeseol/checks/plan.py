"""Every check of a page. A file's presence is what turns its check on."""

from collections.abc import Callable, Iterator
from functools import partial

from haeseol.checks import programs, shown, stress
from haeseol.checks.report import Check, Report
from haeseol.judge.bench import Bench
from haeseol.judge.languages import language_of
from haeseol.judge.trials import stored_trials
from haeseol.pages.outline import outline_of
from haeseol.problem.page import Page
from haeseol.problem.roles import load_problem

Planned = tuple[str, Callable[[], Report]]


def checks_of(page: Page, remember: bool = False) -> list[Check]:
    """With `remember`, slow runs that passed before on the same content are not repeated."""
    quick: list[Planned] = []
    thorough: list[Planned] = []
    if page.uri.endswith(".ipynb"):
        from haeseol.checks.notebooks import check_notebook  # Jupyter is slow to import

        quick.append(("run", partial(check_notebook, page)))
    else:
        outline = outline_of(page)
        problem = load_problem(page) if page.kind == "problem" else None
        quick.append(("page", partial(shown.check_text, page, outline, problem)))
        if shown.has_examples(outline):
            quick.append(("pycon", partial(shown.check_examples, page, outline)))
        figures = {block.argument: block for block in outline.named("figure") if block.argument}
        for name, block in figures.items():
            quick.append((f"figure-{name}", partial(shown.check_figure, page, block)))
        if problem and problem.cases and problem.solutions and language_of(problem.solutions[0]):
            bench = Bench(problem)
            quick += _quick(bench, remember)
            thorough += _thorough(bench)
    return [
        Check(page.root, f"{page.id}-{name}", action, planned is quick)
        for planned in (quick, thorough)
        for name, action in planned
    ]


def _runnable(names: list[str]) -> list[str]:
    return [name for name in names if language_of(name)]


def _quick(bench: Bench, remember: bool) -> Iterator[Planned]:
    problem = bench.problem
    trials = stored_trials(bench.author)
    for name in _runnable(problem.solutions):
        check: Callable[..., Report] = programs.check_case
        if remember and (language := language_of(name)) and language.compile:
            check = partial(programs.check_compiled_case, language=language)
        for trial in trials:
            yield f"{name}-{trial.name}", partial(check, bench, name, trial)
    for name in problem.named("brute"):
        # Other stored cases may be too large for an oracle.
        yield f"{name}-{trials[0].name}", partial(programs.check_case, bench, name, trials[0])
    for name in problem.named("inputs"):
        yield f"{name}-stored", partial(programs.check_stored_inputs, bench)
    for name in problem.named("checker"):
        yield name, partial(programs.check_checker, bench)
    for name in _runnable(problem.named("wrong")):
        yield name, partial(programs.check_wrong, bench, name)
    for name in _runnable(problem.named("slow")):
        yield name, partial(programs.check_slow_is_right, bench, name)


def _thorough(bench: Bench) -> Iterator[Planned]:
    problem = bench.problem
    for name in _runnable(problem.solutions):
        if problem.named("inputs"):
            yield f"{name}-generated", partial(stress.check_agreement, bench, name)
        if name.endswith(".py"):
            yield f"{name}-every-line", partial(stress.check_reach, bench, name)
    if problem.named("inputs") or problem.named("slow"):
        yield "largest", partial(stress.check_largest, bench)
