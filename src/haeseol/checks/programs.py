"""The quick checks of a problem's programs: each against the stored cases."""

import re
from dataclasses import replace
from itertools import chain

from haeseol.base.faults import Refusal, quote
from haeseol.checks.diffs import short_diff
from haeseol.checks.evidence import Ran, ran
from haeseol.checks.exhibits import Exhibits, Lesson, Work
from haeseol.checks.local_paths import without_local_paths
from haeseol.checks.reach import count_lines
from haeseol.checks.report import Report, held
from haeseol.content.kinds import PROBLEM_ID
from haeseol.content.page import Page, find_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import counterexample_name
from haeseol.judge.compare import diff
from haeseol.judge.trials import stored_trials
from haeseol.judge.verdict import NAMES, Run, Trial
from haeseol.languages import HOST, language_of
from haeseol.markdown.facts import Block
from haeseol.runners.native.tasks import run_task
from haeseol.runners.native.workspace import Workspace

MAX_COUNTED_INPUT = 2000  # letters of an input on which executed lines are counted


def require_pass(workspace: Workspace, name: str, trial: Trial, run: Run, against: str) -> None:
    """Refuse unless a run of one of the problem's programs gave the trial's answer."""
    verdict = workspace.code.verdict(trial, run)
    if verdict == "AC":
        return
    if verdict == "WA":
        reason = workspace.code.complaint(trial.input, trial.expected, run.output)
        message = f"출력이 {against} 쪽과 다릅니다. 둘 중 틀린 쪽을 고치세요. {reason}".rstrip()
        detail = quote("차이(- 기대한 출력, + 실제 출력)", diff(trial.expected, run.output))
    else:
        message = f"{NAMES[verdict]}입니다. 프로그램을 고치세요."
        detail = quote("오류", "\n".join(_gist(workspace, name, run))) if run.error else ""
    if verdict != "CE":  # the same fault on every input
        message = f"{trial.origin}: {message}{quote('입력', trial.input)}"
    raise Refusal(workspace.problem.path(name), run.line or 1, message + detail)


def _gist(workspace: Workspace, name: str, run: Run) -> list[str]:
    """The fault already says where it happened."""
    return workspace.program(name).language.gist(run.error)


def check_case(workspace: Workspace, name: str, index: int) -> Report:
    trial = stored_trials(workspace.code)[index]
    if workspace.code.interface.objection(trial.input):
        return Report()  # `check_stored_inputs` says so
    program = workspace.program(name)
    if name in workspace.problem.solutions and program == workspace.spec.program(name):
        run = workspace.executor.judged(program, trial)
    else:  # it is not meant to be quick, or lacks the runtime that makes it so
        run = workspace.executor.own(program, trial.input)
    require_pass(workspace, name, trial, run, f"cases/{trial.name}.out")
    case = workspace.problem.cases[index]
    stem = f"{workspace.problem.page.id}/cases/{case.name}"
    texts = [_ran(workspace, name), ran(f"{stem}.in", case.input), ran(f"{stem}.out", case.output)]
    return held(f"run:{name}", ran=texts)


def _ran(workspace: Workspace, name: str) -> Ran:
    return ran(f"{workspace.problem.page.id}/{name}", workspace.spec.sources[name])


def check_stored_inputs(workspace: Workspace) -> Report:
    code, path = workspace.code, workspace.problem.path
    for case in code.cases:
        if objection := code.objection(case.input):
            line = re.match(r"(\d+)번째 줄", objection)
            message = f"validate가 거부합니다({objection}). 입력이나 inputs.py를 고치세요."
            message = objection if code.interface.objection(case.input) else message
            raise Refusal(path(f"cases/{case.name}.in"), int(line[1]) if line else 1, message)
        if message := code.interface.answer_objection(case.output):
            raise Refusal(path(f"cases/{case.name}.out"), 1, message)
    return Report()


def check_generators(workspace: Workspace) -> Report:
    """For a page that shows inputs.py: every function of it runs."""
    check_stored_inputs(workspace)
    code = workspace.code
    for _ in chain(code.small, code.largest()):
        pass  # each is validated as it is made
    return Report(ran={_ran(workspace, "inputs.py")})


def check_checker(workspace: Workspace) -> Report:
    code = workspace.code
    for case in code.cases:
        code.accepts(case.input, case.output, code.interface.empty_answer)  # must not raise
        if code.accepts(case.input, case.output, code.interface.absurd_answer):
            message = "아무 글이나 정답으로 받습니다. 판정을 고치세요."
            raise Refusal(workspace.problem.path("checker.py"), 1, message)
    return Report(ran={_ran(workspace, "checker.py")})


def _own_case(workspace: Workspace, name: str) -> list[Trial]:
    why = counterexample_name(name)
    return [trial for trial in stored_trials(workspace.code) if trial.name.replace("_", "-") == why]


def check_wrong(workspace: Workspace, name: str) -> Report:
    """A `wrong_<why>` must fail the case `<why>` if there is one, or else some stored case."""
    code, path = workspace.code, workspace.problem.path(name)
    program, own = workspace.program(name), _own_case(workspace, name)
    for trial in own or sorted(stored_trials(code), key=lambda trial: len(trial.input)):
        run = workspace.executor.own(program, trial.input)
        verdict = code.verdict(trial, run)
        if verdict == "AC":
            continue
        if verdict not in ("WA", "RE") or re.search(program.language.broken, run.error):
            raise Refusal(
                path,
                run.line or 1,
                f"틀린 답을 내야 하는데 {NAMES[verdict]}입니다. 실행되도록 고치거나, 느린 풀이라면 "
                f"이름을 slow_로 시작하세요.{quote('오류', ' '.join(_gist(workspace, name, run)))}",
            )
        lesson = _counterexample(workspace, name, trial, run, verdict)
        return held("counterexamples", 1, Exhibits(lessons={name: lesson}), [_ran(workspace, name)])
    where = (
        f"cases/{own[0].name}.in은 더는 반례가 아닙니다" if own else "저장된 입력을 모두 통과합니다"
    )
    command = f"haeseol judge {code.spec.id} {code.spec.folder}/{name}"
    raise Refusal(path, 1, f"{where}. `{command} --save 이름`으로 반례를 찾아 저장하세요.")


def _counterexample(
    workspace: Workspace, name: str, trial: Trial, run: Run, verdict: str
) -> Lesson:
    def shown(text: str) -> str:
        return without_local_paths(text, workspace.problem.page.root, given=trial.input)

    right = workspace.answers.run(trial.input)
    error = _gist(workspace, name, run)[0] if run.failure else ""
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
    texts = check_case(workspace, name, 0).ran
    lesson, spec = _lesson(workspace, name), workspace.spec
    for trial in _own_case(workspace, name)[:1]:
        lesson = replace(lesson, input=trial.input)
        can_count = all(spec.program(file).language.is_traceable for file in (name, spec.reference))
        if can_count and len(trial.input) < MAX_COUNTED_INPUT:
            files = [f"{spec.folder}/{file}" for file in (name, spec.reference)]
            arguments = files, workspace.code.interface.driver(HOST), trial.input
            blame = workspace.problem.path(name), 1
            counts = run_task(
                count_lines, workspace.problem.page.root, *arguments, blame=blame, seconds=240
            )
            lesson = replace(lesson, work=Work(*counts))
    return Report(exhibits=Exhibits(lessons={name: lesson}), ran=texts)


def _lesson(workspace: Workspace, name: str) -> Lesson:
    problem, language = workspace.problem, language_of(name) or HOST
    peers = [problem.sources[peer] for peer in problem.solutions if language_of(peer) is language]
    return Lesson(name, language.key, short_diff(language, problem.sources[name], peers))
