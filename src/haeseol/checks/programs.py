"""The quick checks of a problem's programs: each against the stored cases."""

import re

from haeseol.checks.report import Report
from haeseol.judge.bench import Bench
from haeseol.judge.compare import diff
from haeseol.judge.languages import PYTHON, Language, language_of
from haeseol.judge.lessons import short_diff
from haeseol.judge.runner import toolchain
from haeseol.judge.trials import Trial, stored_trials, verdict_of
from haeseol.judge.verdict import NAMES, Run
from haeseol.problem.cache import digest, environment
from haeseol.problem.fault import Refusal, quote
from haeseol.problem.roles import counterexample_name

_BROKEN = re.compile(r"(?m)^(NameError|ImportError|ModuleNotFoundError)\b")


def require_pass(bench: Bench, name: str, trial: Trial, against: str) -> Run:
    """Run one of the problem's programs, and refuse unless it gives the trial's answer."""
    run = bench.own(name, trial.input)
    verdict = verdict_of(bench.author, trial, run)
    if verdict == "AC":
        return run
    if verdict == "WA":
        message = f"출력이 {against} 쪽과 다릅니다. 둘 중 틀린 쪽을 고치세요."
        detail = quote("차이(- 기대한 출력, + 실제 출력)", diff(trial.expected, run.output))
    else:
        message = f"{NAMES[verdict]}입니다. 프로그램을 고치세요."
        detail = quote("오류", "\n".join(_cause(run.error))) if run.error else ""
    if verdict != "CE":  # the same fault on every input
        message = f"{trial.origin}: {message}{quote('입력', trial.input)}"
    raise Refusal(bench.problem.path(name), run.line or 1, message + detail)


def _cause(error: str) -> list[str]:
    """The lines of an error that say what happened; the fault already says where."""
    lines = error.split("\n")
    return lines[-1:] if "Traceback" in error else lines[:8]


def check_case(bench: Bench, name: str, trial: Trial) -> Report:
    require_pass(bench, name, trial, f"cases/{trial.name}.out")
    return Report(verified={f"run:{name}": 1})


def check_compiled_case(bench: Bench, name: str, trial: Trial, language: Language) -> Report:
    """A pass is remembered by itself: a JVM starts too slowly to run again on every edit."""
    kit = bench.author.kit
    judged_by = kit.tokens, kit.sources if "checker.py" in kit.sources else kit.sources[name]
    key = digest("case", environment(), toolchain(language), judged_by, name, trial)
    if language.missing_tool() or (verified := bench.cache.get(key)) is None:
        bench.cache.put(key, verified := check_case(bench, name, trial).verified)
    return Report(verified=verified)


def check_stored_inputs(bench: Bench) -> Report:
    for case in bench.problem.cases:
        if objection := bench.author.objection(case.input):
            line = re.match(r"(\d+)번째 줄", objection)
            raise Refusal(
                bench.problem.path(f"cases/{case.name}.in"),
                int(line[1]) if line else 1,
                f"validate가 거부합니다({objection}). 입력이나 inputs.py를 고치세요.",
            )
    return Report()


def check_checker(bench: Bench) -> Report:
    for case in bench.problem.cases:
        bench.author.accepts(case.input, case.output, "")  # must not raise
        if bench.author.accepts(case.input, case.output, "틀린 출력 ?\n"):
            raise Refusal(
                bench.problem.path("checker.py"),
                1,
                "아무 글이나 정답으로 받습니다. 판정을 고치세요.",
            )
    return Report()


def check_wrong(bench: Bench, name: str) -> Report:
    """A `wrong_<why>` must fail the case `<why>` if there is one, or else some stored case."""
    path = bench.problem.path(name)
    why = counterexample_name(name)
    trials = stored_trials(bench.author)
    own = [trial for trial in trials if trial.name.replace("_", "-") == why]
    for trial in own or sorted(trials, key=lambda trial: len(trial.input)):
        run = bench.own(name, trial.input)
        verdict = verdict_of(bench.author, trial, run)
        if verdict == "AC":
            continue
        if verdict not in ("WA", "RE") or _BROKEN.search(run.error):
            raise Refusal(
                path,
                run.line or 1,
                f"틀린 답을 내야 하는데 {NAMES[verdict]}입니다. 실행되도록 고치거나, 느린 풀이라면 "
                f"이름을 slow_로 시작하세요.{quote('오류', ' '.join(_cause(run.error)))}",
            )
        reference = bench.own(bench.author.kit.reference, trial.input)
        shown = {
            "input": trial.input,
            "expected": reference.output,
            "actual": run.output,
            "error": _cause(run.error)[0] if run.failure else "",
        }
        return Report(verified={"counterexamples": 1}, exhibits=_lesson(bench, name, shown))
    where = (
        f"cases/{own[0].name}.in은 더는 반례가 아닙니다" if own else "저장된 입력을 모두 통과합니다"
    )
    command = f"haeseol judge {bench.problem.page.id} {bench.author.kit.folder}/{name}"
    raise Refusal(path, 1, f"{where}. `{command} --save 이름`으로 반례를 찾아 저장하세요.")


def check_slow_is_right(bench: Bench, name: str) -> Report:
    """A `slow_<why>` has speed as its only fault, so it passes the first sample."""
    check_case(bench, name, stored_trials(bench.author)[0])
    return Report(exhibits=_lesson(bench, name, {}))


def _lesson(bench: Bench, name: str, shown: dict[str, str]) -> dict[str, object]:
    problem, language = bench.problem, language_of(name) or PYTHON
    peers = [problem.sources[peer] for peer in problem.solutions if language_of(peer) is language]
    rows = short_diff(problem.sources[name], peers)
    lesson = {"file": name, "language": language.key, "diff": rows} | shown
    return {f"mistake:{name}": lesson}
