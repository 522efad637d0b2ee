"""The thorough checks of a problem's programs: generated inputs, small and largest."""

from dataclasses import replace

from haeseol.authoring.reader import Bounds
from haeseol.base.faults import Fault, Refusal
from haeseol.checks.programs import require_pass
from haeseol.checks.reach import SECONDS, unreached_by
from haeseol.checks.report import Report, Usage, faulty, held
from haeseol.checks.tasks import run_task
from haeseol.judge.inputs import GENERATE, LARGEST, OUT_OF_REACH, SMALL_SIZES, VALIDATE, ProblemCode
from haeseol.judge.lessons import SLOW_FACTOR
from haeseol.judge.verdict import NAMES, Run, Stage, Trial
from haeseol.languages import HOST, language_of
from haeseol.runners.native.executor import on_stand_in
from haeseol.runners.native.toolchains import missing_tool
from haeseol.runners.native.workspace import Workspace

MIN_SURVIVORS = len(SMALL_SIZES) // 3  # with fewer, only the very shortest draws survive

_UNREACHED = (
    "어떤 입력도 이 줄을 실행하지 않습니다. 죽은 코드면 지우고, 아니면 케이스를 더하세요. "
    "일부러 둔 줄이면 끝에 `# pragma: no cover`를 적습니다."
)


def check_agreement(workspace: Workspace, name: str) -> Report:
    """With the oracle on small inputs, and with the reference on those too large for it."""
    code, reference = workspace.code, workspace.spec.reference
    program = on_stand_in(workspace.program(name))  # which starts far sooner
    oracle = workspace.spec.oracle or reference
    answered = _within_oracle(workspace, oracle)
    for stage, texts, against in (
        (Stage.SMALL, code.small[:answered], oracle),
        (Stage.SMALL, code.small[answered:], reference),
        (Stage.MEDIUM, code.medium, reference),
    ):
        for text in texts:
            trial = workspace.answers.trial(stage, text, against)
            run = workspace.executor.judged(program, trial)
            require_pass(workspace, name, trial, run, against)
    return held("oracle", answered) if name == reference != oracle else Report()


def _within_oracle(workspace: Workspace, oracle: str) -> int:
    """How many of the small inputs, which grow, come before the first that is beyond it."""
    small = workspace.code.small
    if not workspace.code.derives(GENERATE) or oracle == workspace.spec.reference:
        return len(small)
    for index, text in enumerate(small):
        if workspace.answers.run(text, oracle).failure in OUT_OF_REACH:
            return index
    return len(small)


def check_reach(workspace: Workspace, name: str) -> Report:
    path, code = workspace.problem.path(name), workspace.code
    arguments = (
        workspace.problem.page.root,
        f"{code.spec.folder}/{name}",
        code.interface.driver(HOST),
    )

    def unreached(texts: list[str]) -> set[int]:
        return set(run_task(unreached_by, *arguments, texts, blame=(path, 1), seconds=2 * SECONDS))

    lines = unreached([case.input for case in code.cases] + code.small + code.medium)
    for text in code.largest() if lines else []:
        if not (lines := lines & unreached([text])):
            break
    faults = [Fault(str(path), line, _UNREACHED) for line in sorted(lines) if line - 1 not in lines]
    return faulty(faults) if faults else held("reach")


def check_bounds(workspace: Workspace) -> Report:
    """Notes each bound given to `Reader` on which no input stands."""
    # A new one, which validates each input that it makes.
    code = ProblemCode(workspace.spec, workspace.code.host)
    code.bounds = {}
    for case in code.cases:
        code.objection(case.input)
    _ = code.small, code.medium
    if not code.bounds or _untouched(code.bounds):
        for _text in code.largest():
            if not _untouched(code.bounds):
                break
    path = str(workspace.problem.path("inputs.py"))
    if shortfalls := _shortfalls(code):
        line = code.host.line_of(VALIDATE) or 1
        return Report(notices=[Fault(path, line, message) for message in shortfalls])
    return Report(
        notices=[
            Fault(
                path,
                line,
                f"어떤 입력도 {what}({bound:,})에 닿지 않습니다. 그 값이 든 입력을 만드세요.",
            )
            for line, what, bound in _untouched(code.bounds)
        ]
    )


def _shortfalls(code: ProblemCode) -> list[str]:
    """Where deriving inputs from `validate` does not make up for a generator that is missing."""
    if not code.has(VALIDATE):
        return []
    if not code.has(GENERATE) and code.undrawable:
        return [
            f"`validate`에서 입력을 뽑을 수 없습니다. {code.undrawable} 고치거나 `generate`를 적으세요."
        ]
    found = []
    if code.derives(GENERATE) and code.known.survivors < MIN_SURVIVORS:
        found.append(
            f"`validate`에서 뽑은 작은 입력 가운데 {code.known.survivors}개만 조건을 통과합니다. "
            "`generate`를 적으세요."
        )
    if code.derives(LARGEST) and next(code.largest(), None) is None:
        found.append(
            "`validate`에서 뽑은 가장 큰 입력이 조건을 통과하지 못합니다. `largest`를 적으세요."
        )
    return found


def _untouched(bounds: Bounds) -> list[tuple[int, str, int]]:
    return sorted((line, what, bound) for (line, what), (bound, hit) in bounds.items() if not hit)


def check_largest(workspace: Workspace) -> Report:
    """The solutions pass the largest inputs within their limits, and each slow one is far behind."""
    problem, spec = workspace.problem, workspace.spec
    report, runnable = Report(), []
    for name in filter(language_of, problem.solutions + problem.named("slow")):
        if tool := missing_tool(spec.program(name).language):
            reason = f"`{tool}` 명령이 없어 가장 큰 입력을 건너뜁니다."
            report.skipped.append(f"{spec.folder}/{name}:1: {reason}")
        else:
            runnable.append(name)
    if spec.reference not in runnable:
        return report
    unproven = [name for name in problem.named("slow") if name in runnable]

    for text in workspace.code.largest():
        trial = workspace.answers.trial(Stage.LARGEST, text)
        for name in filter(runnable.__contains__, problem.solutions):
            run = _timed_run(workspace, name, trial)
            require_pass(workspace, name, trial, run, spec.reference)
            worst = report.usage.get(name, run)
            most = max(worst.seconds, run.seconds), max(worst.megabytes, run.megabytes)
            report.usage[name] = Usage(*most, spec.limits_of(spec.program(name)))
        allowed = max(SLOW_FACTOR * trial.reference_seconds, 1)
        for name in [name for name in unproven if _is_slow(workspace, name, text, allowed)]:
            unproven.remove(name)
            report.add(held("slow"))
        report.add(held("largest"))

    message = (
        f"가장 큰 입력에서 기준 풀이의 {SLOW_FACTOR}배(적어도 1초)보다 빨리 끝납니다. "
        "inputs.py의 `largest`가 이 풀이에 최악인 입력을 만들게 하세요."
    )
    report.faults += [Fault(str(problem.path(name)), 1, message) for name in unproven]
    return report


def _timed_run(workspace: Workspace, name: str, trial: Trial) -> Run:
    """The run that gave the answer had room to spare, and will do if it needed none of it."""
    program = workspace.program(name)
    if name == workspace.spec.reference:
        run, limits = workspace.answers.run(trial.input), workspace.spec.limits_of(program)
        if run.seconds <= limits.seconds and run.megabytes <= limits.megabytes:
            return run
    return workspace.executor.judged(program, trial)


def _is_slow(workspace: Workspace, name: str, text: str, seconds: float) -> bool:
    program = workspace.program(name)
    limits = replace(workspace.spec.limits_of(program), seconds=seconds)
    run = workspace.executor.fresh(program, text, limits)
    if run.failure not in ("", "TLE", "MLE"):
        message = f"느려야 하는데 {NAMES[run.failure]}입니다. 끝까지 실행되도록 고치세요."
        raise Refusal(workspace.problem.path(name), run.line or 1, message)
    return bool(run.failure)
