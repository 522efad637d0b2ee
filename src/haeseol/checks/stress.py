"""The thorough checks of a problem's programs: generated inputs, small and largest."""

from contextlib import suppress

from haeseol.checks.programs import require_pass
from haeseol.checks.report import Report, faulty
from haeseol.judge.bench import Bench
from haeseol.judge.reach import SECONDS, unreached_lines
from haeseol.judge.runner import MissingTool
from haeseol.judge.tasks import run_task
from haeseol.judge.trials import LARGEST, MEDIUM, SMALL, Trial, answer_of
from haeseol.judge.verdict import NAMES, Limits
from haeseol.problem.fault import Fault, Refusal

# A slow program must use this many times the reference's CPU time, and at least a second.
SLOW_FACTOR = 5


def check_agreement(bench: Bench, name: str) -> Report:
    """With the oracle on small inputs, and with the reference on those too large for it."""
    bench.program(name)
    reference = bench.author.kit.reference
    oracle = "brute.py" if "brute.py" in bench.problem.sources else reference
    stages = [(SMALL, bench.author.small, oracle), (MEDIUM, bench.author.medium, reference)]
    for stage, texts, against in stages:
        for text in texts:
            require_pass(bench, name, Trial(stage, text, bench.answer(against, text)), against)
    counted = name == reference and oracle != reference
    return Report(verified={"oracle": len(bench.author.small)} if counted else {})


def check_reach(bench: Bench, name: str) -> Report:
    path, author = bench.problem.path(name), bench.author

    def unreached(texts: list[str]) -> set[int]:
        return set(
            run_task(unreached_lines, str(path), texts, blame=(path, 1), seconds=2 * SECONDS)
        )

    lines = unreached([case.input for case in author.kit.cases] + author.small + author.medium)
    for text in author.largest() if lines else []:
        if not (lines := lines & unreached([text])):
            break
    message = "어떤 입력도 이 줄을 실행하지 않습니다. 죽은 코드면 지우고, 아니면 케이스를 더하세요."
    faults = [Fault(str(path), line, message) for line in sorted(lines) if line - 1 not in lines]
    return faulty(faults) if faults else Report(verified={"reach": 1})


def check_largest(bench: Bench) -> Report:
    """The solutions agree on the largest inputs, and each slow program is far behind on one."""
    problem, reference = bench.problem, bench.author.kit.reference
    report, runnable = Report(), []
    bench.program(reference)
    for name in problem.solutions + problem.named("slow"):
        with suppress(MissingTool):  # already reported as skipped by the quick checks
            bench.program(name)
            runnable.append(name)
    slow = [name for name in problem.named("slow") if name in runnable]

    for text in bench.author.largest():
        runs = {reference: bench.own(reference, text)}
        trial = Trial(LARGEST, text, answer_of(bench.author, reference, text, runs[reference]))
        for name in problem.solutions[1:]:
            if name in runnable:
                runs[name] = require_pass(bench, name, trial, reference)
        for name, run in runs.items():
            seconds, megabytes, *_ = report.usage.get(name, [0, 0])
            limits = bench.limits(name)
            worst = [max(seconds, run.seconds), max(megabytes, run.megabytes)]
            report.usage[name] = [*worst, limits.seconds, limits.megabytes]
        allowed = max(SLOW_FACTOR * runs[reference].seconds, 1)
        for name in list(slow):
            run = bench.own(name, text, Limits(allowed, bench.limits(name).megabytes))
            if run.failure in ("TLE", "MLE"):
                slow.remove(name)
                report.add(Report(verified={"slow": 1}))
            elif run.failure:
                message = f"느려야 하는데 {NAMES[run.failure]}입니다. 끝까지 실행되도록 고치세요."
                raise Refusal(problem.path(name), run.line or 1, message)
        report.add(Report(verified={"largest": 1}))

    message = (
        f"가장 큰 입력에서 기준 풀이의 {SLOW_FACTOR}배(적어도 1초)보다 빨리 끝납니다. "
        "inputs.py의 `largest`가 이 풀이에 최악인 입력을 만들게 하세요."
    )
    report.faults += [Fault(str(problem.path(name)), 1, message) for name in slow]
    return report
