"""The case that shows a `wrong_*` program to be wrong, for `haeseol add` to save."""

import re
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.files import case_paths, display_path
from haeseol.cli.judge import decide
from haeseol.content.problem import Problem
from haeseol.content.spec import counterexample_name
from haeseol.judge.trials import stored_trials
from haeseol.judge.words import describe
from haeseol.languages.program import Program
from haeseol.runners.native.commands import counterexample_files
from haeseol.runners.native.workspace import Workspace


class NoCounterexample(Exception):
    """Its text says what the program does instead, and what to do about that."""


def counterexample(problem: Problem, name: str, program: Program) -> dict[Path, str]:
    """The files of the case that is named after `name`. None, if that is stored already."""
    why = counterexample_name(name)
    if _is_stored(problem, why, program):
        return {}
    paths = case_paths(problem.page, why)
    result = decide(problem, program)
    if result.verdict == "AC":
        advice = "실수를 넣거나, 실수가 드러나는 입력을 inputs.py가 만들게 하세요."
        if not problem.named("inputs"):
            advice = f"`haeseol add {problem.page.id} inputs`로 입력을 더 만드세요."
        raise NoCounterexample(
            f"{program.label}:1: 입력 {result.tried}개를 모두 통과해 반례가 없습니다. {advice}"
        )
    words = describe(result, problem.spec(), program, f"docs/{problem.page.uri}")
    if result.verdict not in ("WA", "RE") or re.search(program.language.broken, result.error):
        advice = "실행되어 틀린 답을 내도록 고치세요. 느린 풀이라면 이름을 slow_로 시작하세요."
        raise NoCounterexample(f"{words}\n{advice}")
    print(words)
    return counterexample_files(result, *paths)


def _is_stored(problem: Problem, why: str, program: Program) -> bool:
    workspace = Workspace(problem)
    for trial in stored_trials(workspace.code):
        if trial.name.replace("_", "-") == why:
            path = problem.path(f"cases/{trial.name}.in")
            run = workspace.executor.own(program, trial.input)
            if workspace.code.verdict(trial, run) not in ("WA", "RE"):
                message = "이 실수의 반례가 아닙니다. 이 케이스를 지우거나 옮기고 다시 실행하세요."
                raise Refusal(path, 1, message)
            print(f"반례가 이미 있습니다: {display_path(path)}")
            return True
    return False
