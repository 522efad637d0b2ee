"""A `wrong_*` or `slow_*` program has the fault that its name says, and becomes a lesson."""

import re
from dataclasses import replace

from haeseol.base.faults import Refusal, quote
from haeseol.checks.diffs import short_diff
from haeseol.checks.exhibits import Exhibits, Lesson, Work
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.programs import check_case, gist, record_of
from haeseol.checks.reach import count_lines
from haeseol.checks.report import Report, held
from haeseol.checks.tasks import run_task
from haeseol.content.kinds import PROBLEM_ID
from haeseol.content.page import Page, find_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import counterexample_name
from haeseol.judge.trials import stored_trials
from haeseol.judge.verdict import NAMES, Run, Trial
from haeseol.languages import HOST, language_of
from haeseol.markdown.facts import Block
from haeseol.runners.native.workspace import Workspace

MAX_COUNTED_INPUT = 2000  # letters of an input on which executed lines are counted
COUNTING_SECONDS = 240  # for both programs, which are many times slower under the count


def _own_case(workspace: Workspace, name: str) -> Trial | None:
    why, trials = counterexample_name(name), stored_trials(workspace.code)
    return next((trial for trial in trials if trial.name.replace("_", "-") == why), None)


def check_wrong(workspace: Workspace, name: str) -> Report:
    """A `wrong_<why>` must fail the case `<why>` if there is one, or else some stored case."""
    code, path = workspace.code, workspace.problem.path(name)
    program, own = workspace.program(name), _own_case(workspace, name)
    trials = [own] if own else sorted(stored_trials(code), key=lambda trial: len(trial.input))
    for trial in trials:
        run = workspace.executor.own(program, trial.input)
        verdict = code.verdict(trial, run)
        if verdict == "AC":
            continue
        if verdict not in ("WA", "RE") or re.search(program.language.broken, run.error):
            raise Refusal(
                path,
                run.line or 1,
                f"틀린 답을 내야 하는데 {NAMES[verdict]}입니다. 실행되도록 고치거나, 느린 풀이라면 "
                f"이름을 slow_로 시작하세요.{quote('오류', ' '.join(gist(workspace, name, run)))}",
            )
        lesson = _counterexample(workspace, name, trial, run, verdict)
        exhibits = Exhibits(lessons={name: lesson})
        return held("counterexamples", 1, exhibits, ran=[record_of(workspace, name)])
    where = (
        f"cases/{own.name}.in은 더는 반례가 아닙니다" if own else "저장된 입력을 모두 통과합니다"
    )
    command = f"haeseol judge {code.spec.id} {code.spec.folder}/{name}"
    raise Refusal(path, 1, f"{where}. `{command} --save 이름`으로 반례를 찾아 저장하세요.")


def _counterexample(
    workspace: Workspace, name: str, trial: Trial, run: Run, verdict: str
) -> Lesson:
    shown = LocalPaths(workspace.problem.page.root, given=trial.input).hidden_in
    right = workspace.answers.run(trial.input)
    error = gist(workspace, name, run)[0] if run.failure else ""
    return replace(
        _lesson(workspace, name),
        verdict=verdict,
        input=trial.input,
        expected=shown(right.output),
        actual=shown(run.output),
        error=shown(error),
    )


def check_borrowed(page: Page, block: Block) -> Report:
    """`boj/1074:wrong_a.py` shows another write-up's mistake."""
    problem, _, name = block.argument.partition(":")
    owner = find_page(page.root, problem) if PROBLEM_ID.fullmatch(problem) else None
    workspace = Workspace(load_problem(owner)) if owner and owner.is_public else None
    if not workspace or name not in workspace.spec.wrong:
        raise Refusal(
            page.path, block.line, f"공개된 해설 `{problem}`의 `wrong_*` 파일을 적으세요."
        )
    report = check_wrong(workspace, name)
    report.exhibits.lessons = {block.argument: report.exhibits.lessons[name]}
    return report


def check_slow_is_right(workspace: Workspace, name: str) -> Report:
    """A `slow_<why>` has speed as its only fault. The case `<why>` shows how much more it does."""
    records = check_case(workspace, name, 0).ran
    lesson = _lesson(workspace, name)
    if trial := _own_case(workspace, name):
        lesson = replace(lesson, input=trial.input, work=_work(workspace, name, trial.input))
    return Report(exhibits=Exhibits(lessons={name: lesson}), ran=records)


def _work(workspace: Workspace, name: str, text: str) -> Work | None:
    spec, problem = workspace.spec, workspace.problem
    names = name, spec.reference
    can_count = all(spec.program(each).language.is_traceable for each in names)
    if not can_count or len(text) >= MAX_COUNTED_INPUT:
        return None
    slow, solution = run_task(
        count_lines,
        problem.page.root,
        [f"{spec.folder}/{each}" for each in names],
        workspace.code.interface.driver(HOST),
        text,
        blame=(problem.path(name), 1),
        seconds=COUNTING_SECONDS,
    )
    return Work(slow, solution)


def _lesson(workspace: Workspace, name: str) -> Lesson:
    problem, language = workspace.problem, language_of(name) or HOST
    peers = [problem.sources[peer] for peer in problem.solutions if language_of(peer) is language]
    return Lesson(name, language.key, short_diff(language, problem.sources[name], peers))
