"""The quick checks of a problem's programs: each against the stored cases."""

from itertools import chain

from haeseol.base.faults import Refusal, quote
from haeseol.checks.evidence import Ran, ran
from haeseol.checks.report import Report
from haeseol.judge.compare import diff
from haeseol.judge.trials import stored_trials
from haeseol.judge.verdict import NAMES, Run, Trial
from haeseol.runners.native.workspace import Workspace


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
        detail = quote("오류", "\n".join(gist(workspace, name, run))) if run.error else ""
    if verdict != "CE":  # the same fault on every input
        message = f"{trial.origin}: {message}{quote('입력', trial.input)}"
    raise Refusal(workspace.problem.path(name), run.line or 1, message + detail)


def gist(workspace: Workspace, name: str, run: Run) -> list[str]:
    """The lines of a run's error that say what happened. A fault already says where."""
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
    case_files = {ran(f"{stem}.in", case.input), ran(f"{stem}.out", case.output)}
    report = Report(ran={record_of(workspace, name), *case_files})
    if name in workspace.problem.solutions:
        report.passed[name] += 1
    return report


def record_of(workspace: Workspace, name: str) -> Ran:
    return ran(f"{workspace.problem.page.id}/{name}", workspace.spec.sources[name])


def check_stored_inputs(workspace: Workspace) -> Report:
    code, path = workspace.code, workspace.problem.path
    for case in code.cases:
        if objection := code.examine(case.input):
            message = f"validate가 거부합니다({objection}). 입력이나 inputs.py를 고치세요."
            if code.interface.objection(case.input):
                message = str(objection)
            raise Refusal(path(f"cases/{case.name}.in"), objection.line or 1, message)
        if message := code.interface.answer_objection(case.output):
            raise Refusal(path(f"cases/{case.name}.out"), 1, message)
    return Report()


def check_generators(workspace: Workspace) -> Report:
    """For a page that shows inputs.py: every function of it runs."""
    check_stored_inputs(workspace)
    code = workspace.code
    for _ in chain(code.small, code.largest()):
        pass  # each is validated as it is made
    return Report(ran={record_of(workspace, "inputs.py")})


def check_checker(workspace: Workspace) -> Report:
    code = workspace.code
    for case in code.cases:
        code.accepts(case.input, case.output, code.interface.empty_answer)  # must not raise
        if code.accepts(case.input, case.output, code.interface.absurd_answer):
            message = "아무 글이나 정답으로 받습니다. 판정을 고치세요."
            raise Refusal(workspace.problem.path("checker.py"), 1, message)
    return Report(ran={record_of(workspace, "checker.py")})
