"""The cause of a failure in plain Korean, from what its language and its interface know."""

import re

from haeseol.content.interfaces.interface import Outputs
from haeseol.content.sources import source_of
from haeseol.content.spec import Spec
from haeseol.judge.verdict import Result
from haeseol.languages.program import Program

# An input so large that the way of reading it matters.
_MANY_LINES, _MANY_LETTERS = 50_000, 1_000_000
# A reference that takes more of the limit than this leaves a reader's program little room.
_TIGHT_SHARE = 0.1


def slip(spec: Spec, program: Program, result: Result) -> str:
    """A slip in reading or writing, which says nothing of the algorithm."""
    if result.verdict != "WA":
        return ""
    outputs = Outputs(result.expected, result.actual, result.printed)
    return next(spec.interface.slips(program.language, program.source, outputs), "")


def error_cause(program: Program, result: Result) -> str:
    if result.verdict in ("RE", "CE"):
        for pattern, meaning in program.language.causes.items():
            if match := re.search(pattern, result.error):
                return meaning.format(*match.groups())
    if result.verdict == "WA" and program.language.wraps_at_32_bits and _has_wrapped(result):
        return "답이 `int`의 범위를 넘어 값이 바뀌었습니다(오버플로). 64비트 정수를 쓰세요."
    return ""


def _has_wrapped(result: Result) -> bool:
    right = map(int, re.findall(r"-?\d{1,30}", result.expected[:10_000]))
    mine = map(int, re.findall(r"-?\d{1,30}", result.actual[:10_000]))
    return any(a != b and (a - b) % 2**32 == 0 for a, b in zip(right, mine, strict=False))


def time_out_cause(spec: Spec, program: Program, result: Result, reference_seconds: float) -> str:
    limit = spec.limits_of(program).seconds
    said = [
        f"제한은 {limit:g}초입니다. 입력 {result.tried - 1}개를 통과하고 이 입력에서 넘겼습니다."
    ]
    if (lines := result.expected.count("\n")) > 1:
        written = result.actual.count("\n")
        said.append(f"그때까지 {lines:,}줄 가운데 {written:,}줄을 출력했습니다.")
    if result.line:
        said.append(f"멈춘 곳은 {result.line}번째 줄입니다.")
    if result.input.count("\n") > _MANY_LINES or len(result.input) > _MANY_LETTERS:
        said.append(spec.interface.slow_reading(program.language, program.source))
    if has_faster_runtime(spec, program):
        if spec.pypy or (reference_seconds > _TIGHT_SHARE * limit and not result.mistake):
            said.append("이 문제는 맞는 방법도 Python으로는 빠듯해서 흔히 PyPy로 제출합니다.")
        else:
            said.append(
                "해설의 풀이는 Python으로 넉넉히 통과하므로, PyPy보다 방법을 먼저 살펴보세요."
            )
    return " ".join(filter(None, said))


def has_faster_runtime(spec: Spec, program: Program) -> bool:
    """Whether the problem's own judge would run the same file faster, if asked to."""
    return bool(program.language.faster) and source_of(spec.id).bonuses


def notes(spec: Spec, program: Program) -> tuple[str, ...]:
    source = source_of(spec.id)
    main_class = spec.interface.main_class(source.main_class)
    return tuple(program.language.notes(program.source, source.name, main_class))
