"""The ways in which a file under snippets/ gets run, for its own problem or for any page.

Each check named here adds an `evidence.Ran` to its report. A file's role chooses a check and
vouches for nothing: a further way of running is a further check, and labels need not know of it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from haeseol.base.sections import MARKER
from haeseol.checks import figures, mistakes, programs, recording
from haeseol.checks.prose import Prose, read_prose
from haeseol.checks.report import Report
from haeseol.content.kinds import PROBLEM_ID, PROBLEMS
from haeseol.content.page import Page, find_page
from haeseol.content.problem import load_problem, role_of
from haeseol.content.versions import has_versions, siblings_of
from haeseol.languages import language_of
from haeseol.markdown.facts import Block
from haeseol.runners.native.workspace import Workspace

Planned = tuple[str, Callable[[], Report]]


def split_file(file: str) -> tuple[str, str]:
    """boj/1074/cases/a.in is the file cases/a.in of the folder boj/1074."""
    parts = file.split("/")
    return "/".join(parts[:2]), "/".join(parts[2:])


def owner_of(page: Page, file: str) -> Page | None:
    """The problem whose folder holds a file, if this page may show what is in that folder."""
    folder, _ = split_file(file)
    if folder == page.id and page.kind in PROBLEMS:
        return page
    owner = find_page(page.root, folder) if PROBLEM_ID.fullmatch(folder) else None
    if not owner or owner.kind not in PROBLEMS or (page.is_public and not owner.is_public):
        return None
    return owner


def is_problem_file(name: str) -> bool:
    """Whether some check of a problem takes the file of this name."""
    return bool(role_of(name)) or (name.startswith("cases/") and name.endswith((".in", ".out")))


def can_run(workspace: Workspace) -> bool:
    return bool(workspace.problem.cases and language_of(workspace.spec.reference))


def own_runs(workspace: Workspace) -> Iterator[Planned]:
    """The quick checks of a problem's folder, for the problem's own page."""
    problem = workspace.problem
    for name in problem.solutions + problem.named("brute"):
        yield from _runs_by_role(workspace, name)
    yield "inputs.py-stored", partial(programs.check_stored_inputs, workspace)
    for name in problem.named("checker") + problem.named("wrong") + problem.named("slow"):
        yield from _runs_by_role(workspace, name)
    if recording.needs_recording(workspace):
        yield "recording", partial(recording.check_recording, workspace)


def runs_to_show(prose: Prose, own: Workspace | None) -> Iterator[Planned]:
    """What must run, besides `own_runs` and its figures, for a page to show all that it does."""
    page = prose.page
    included = [include.file for include in prose.includes]
    workspaces = {page.id: own} if own else {}
    for file in dict.fromkeys([*included, *_borrowed_fixes(prose), *_borrowed_listings(prose)]):
        folder, name = split_file(file)
        owner = owner_of(page, file)
        if not owner or not is_problem_file(name):
            continue
        if owner is page and role_of(name) != "inputs":
            continue
        if folder not in workspaces:
            workspaces[folder] = Workspace(load_problem(owner))
        for title, action in _runs_of(workspaces[folder], name):
            yield f"shown-{folder}/{title}", partial(_as_evidence, action)


def borrowed_mistakes(prose: Prose) -> Iterator[Block]:
    """Each block that shows another problem's mistake, and one for each of its other versions."""
    for block in prose.outline.named("mistake"):
        if block.is_borrowed:
            yield block
            folder, _, mistake = block.argument.partition(":")
            if owner := owner_of(prose.page, f"{folder}/{mistake}"):
                for name in siblings_of(mistake).values():
                    if (owner.folder / name).is_file():
                        yield replace(block, argument=f"{folder}:{name}")


def _borrowed_listings(prose: Prose) -> Iterator[str]:
    """The versions of another problem's solutions that may be listed beside its figure."""
    for block in prose.outline.named("figure"):
        folder = block.argument.partition(":")[0]
        if block.is_borrowed and (owner := owner_of(prose.page, f"{folder}/figures.py")):
            problem = load_problem(owner)
            for name in filter(has_versions, problem.solutions):
                for sibling in siblings_of(name).values():
                    if MARKER.search(problem.sources.get(sibling, "")):
                        yield f"{folder}/{sibling}"


def _borrowed_fixes(prose: Prose) -> Iterator[str]:
    """Another problem's mistake is shown beside lines of a solution in the same language."""
    for block in borrowed_mistakes(prose):
        folder, _, mistake = block.argument.partition(":")
        if owner := owner_of(prose.page, f"{folder}/{mistake}"):
            for name in load_problem(owner).solutions:
                if language_of(name) is language_of(mistake):
                    yield f"{folder}/{name}"


def _runs_of(workspace: Workspace, name: str) -> Iterator[Planned]:
    problem = workspace.problem
    if role_of(name) == "figures":
        for block in read_prose(problem.page).outline.named("figure"):
            if not block.is_borrowed:
                yield f"figure-{block.argument}", partial(figures.check_figure, problem.page, block)
    elif can_run(workspace) and name in problem.sources:
        yield from _runs_by_role(workspace, name)
    elif can_run(workspace):
        for index, case in enumerate(problem.cases):
            if name in (f"cases/{case.name}.in", f"cases/{case.name}.out"):
                yield name, partial(programs.check_case, workspace, problem.solutions[0], index)


def _runs_by_role(workspace: Workspace, name: str) -> Iterator[Planned]:
    cases = workspace.problem.cases
    match role_of(name) if language_of(name) else None:
        case "solution":
            for index, stored in enumerate(cases):
                yield f"{name}-{stored.name}", partial(programs.check_case, workspace, name, index)
        case "brute":  # the other stored cases may be too large for an oracle
            yield f"{name}-{cases[0].name}", partial(programs.check_case, workspace, name, 0)
        case "inputs":
            yield name, partial(programs.check_generators, workspace)
        case "checker":
            yield name, partial(programs.check_checker, workspace)
        case "wrong":
            yield name, partial(mistakes.check_wrong, workspace, name)
        case "slow":
            yield name, partial(mistakes.check_slow_is_right, workspace, name)


def _as_evidence(action: Callable[[], Report]) -> Report:
    """What a check ran and found. Its exhibits and its counts are for the problem's own page."""
    report = action()
    return Report(faults=report.faults, skipped=report.skipped, ran=report.ran)
