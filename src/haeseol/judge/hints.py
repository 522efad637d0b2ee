"""The cause of a failure in plain Korean, from what its language and its interface know."""

import re

from haeseol.content.interfaces.interface import Outputs
from haeseol.content.sources import source_of
from haeseol.content.spec import Spec
from haeseol.judge.growth import UNMEASURED, Growth
from haeseol.judge.verdict import Result, Stage, Trial
from haeseol.languages.program import Program

# An input of so many lines that the way of reading them matters.
_MANY_LINES = 50_000
_FASTER = "이런 코드는 고치지 않고 PyPy로 제출해도 대개 통과합니다."
_TIGHT = "이 문제는 맞는 방법도 Python으로는 빠듯해서 흔히 PyPy로 제출합니다."
_TOO_MUCH_OUTPUT = (
    "맞는 답보다 훨씬 많이 출력해서 멈췄습니다. "
    "출력하는 반복문이 끝나는지, 확인하려고 넣은 출력이 남아 있지 않은지 보세요."
)


def slip(spec: Spec, program: Program, result: Result) -> str:
    """A slip in reading or writing, which says nothing of the algorithm."""
    if result.verdict != "WA":
        return ""
    outputs = Outputs(result.expected, result.actual, result.printed)
    return next(spec.interface.slips(program.language, program.source, outputs), "")


def error_cause(program: Program, result: Result) -> str:
    if result.verdict == "OLE":
        return _TOO_MUCH_OUTPUT
    if result.verdict in ("RE", "CE"):
        return program.language.cause(result.error)
    if result.verdict == "WA" and program.language.wraps_at_32_bits and _has_wrapped(result):
        return "답이 `int`의 범위를 넘어 값이 바뀌었습니다(오버플로). 64비트 정수를 쓰세요."
    return ""


def _has_wrapped(result: Result) -> bool:
    right = map(int, re.findall(r"-?\d{1,30}", result.expected[:10_000]))
    mine = map(int, re.findall(r"-?\d{1,30}", result.actual[:10_000]))
    return any(a != b and (a - b) % 2**32 == 0 for a, b in zip(right, mine, strict=False))


def memory_out_cause(spec: Spec, program: Program) -> str:
    return (
        f"제한인 {spec.limits_of(program).megabytes:g} MB보다 많은 메모리를 썼습니다. "
        "배열을 얼마나 크게 만드는지, 큐나 재귀가 끝없이 늘지는 않는지 확인하세요."
    )


def time_out_cause(
    spec: Spec, program: Program, result: Result, trial: Trial, growth: Growth = UNMEASURED
) -> str:
    said = [f"제한은 {spec.limits_of(program).seconds:g}초입니다."]
    if result.tried > 1:
        said.append(f"입력 {result.tried - 1}개를 통과하고 이 입력에서 넘겼습니다.")
    if (lines := result.expected.count("\n")) > 1:
        written = result.actual.count("\n")
        said.append(f"그때까지 {lines:,}줄 가운데 {written:,}줄을 출력했습니다.")
    if result.line:
        said.append(f"멈춘 곳은 {result.line}번째 줄입니다.")
    if growth.is_steeper:
        said.append(
            "입력이 커질수록 걸리는 시간이 해설의 풀이보다 훨씬 빠르게 늘어납니다. "
            "반복문을 다듬기보다 방법을 바꿔야 합니다."
        )
        return " ".join(said)
    if growth.finishes_in:
        said.append(f"시간을 더 주니 {growth.finishes_in:.1f}초 만에 맞는 답을 냈습니다.")
    if growth.is_alike:
        said.append(
            "입력이 커질 때 시간이 느는 정도가 해설의 풀이와 같으므로 방법은 맞습니다. "
            "반복 한 번이 느린 것입니다."
        )
    if result.input.count("\n") > _MANY_LINES:
        said.append(spec.interface.slow_reading(program.language, program.source))
    if growth.finishes_in:
        said.append(_cure(spec, program))
    elif spec.pypy and trial.stage == Stage.LARGEST and has_faster_runtime(spec, program):
        said.append(_TIGHT)
    return " ".join(filter(None, said))


def _cure(spec: Spec, program: Program) -> str:
    lighter = "가장 안쪽 반복에서 함수 호출, 인덱싱, 출력을 줄여 보세요."
    if has_faster_runtime(spec, program):
        return f"{lighter} {_FASTER}"
    return lighter


def has_faster_runtime(spec: Spec, program: Program) -> bool:
    """Whether the problem's own judge would run the same file faster, if asked to."""
    return bool(program.language.faster) and source_of(spec.id).bonuses


def notes(spec: Spec, program: Program) -> tuple[str, ...]:
    source = source_of(spec.id)
    main_class = spec.interface.main_class(source.main_class)
    return tuple(program.language.notes(program.source, source.name, main_class))


def advises_faster_runtime(result: Result) -> bool:
    return result.hint.endswith((_FASTER, _TIGHT))
