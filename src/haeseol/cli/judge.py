"""`haeseol judge` and `haeseol run`: anyone's program against a problem."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console

from haeseol.base.faults import Refusal
from haeseol.cli.files import case_paths, create, display_path
from haeseol.cli.ids import page_named
from haeseol.cli.whose import problem_of
from haeseol.content.page import Page
from haeseol.content.problem import Problem, load_problem
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import Result
from haeseol.languages.program import Program
from haeseol.runners.native import commands
from haeseol.runners.native.workspace import Workspace, remembering


def judge_file(
    problem: str | None, file: Path, as_json: bool, save: str | None, pypy: bool, no_fix: bool
) -> int:
    page = page_named(problem or problem_of(file))
    loaded = sound_problem(page)
    paths = case_paths(page, save) if save else None
    spec, console = loaded.spec(), Console(stderr=True)
    program = commands.read_program(file, spec, pypy)
    with remembering(loaded) as workspace:
        result = _verdict(workspace, program)
        commands.report(
            workspace.executor,
            program,
            result,
            f"docs/{page.uri}",
            as_json=as_json,
            seeks_fix=not no_fix,
            waiting=_spinner,
        )
    if paths and result.verdict in ("AC", "CE"):
        console.out("반례가 없어 저장하지 않았습니다.")
    elif paths:
        create(commands.counterexample_files(result, *paths))
        console.out(f"반례를 저장했습니다: {display_path(paths[0])}", highlight=False)
    return int(result.verdict != "AC")


def run_file(
    problem: str | None, file: Path, case: str | None, typed: Path | None, pypy: bool
) -> int:
    loaded = sound_problem(page_named(problem or problem_of(file)))
    with remembering(loaded) as workspace:
        program = commands.read_program(file, workspace.spec, pypy)
        return commands.run_program(workspace.executor, program, case, typed)


def decide(problem: Problem, program: Program) -> Result:
    with remembering(problem) as workspace:
        return _verdict(workspace, program)


def _verdict(workspace: Workspace, program: Program) -> Result:
    with _spinner() as progress:
        return Judge(workspace.code, workspace.executor, program, progress).decide()


@contextmanager
def _spinner() -> Iterator[commands.Progress]:
    with Console(stderr=True).status("준비하는 중") as status:
        yield status.update


def sound_problem(page: Page) -> Problem:
    """A draft's front matter may be unfinished, but not its folder."""
    problem = load_problem(page)
    for fault in page.faults + problem.faults if page.is_public else problem.faults:
        raise Refusal(fault.path, fault.line, fault.message)
    return problem
