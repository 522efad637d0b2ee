"""A result as a terminal shows it."""

from haeseol.base.faults import excerpt, quote
from haeseol.content.spec import Spec
from haeseol.judge.compare import diff
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.mending import NOT_FOUND
from haeseol.judge.verdict import DISCLAIMER, NAMES, Result
from haeseol.languages.mending.dialect import Edit
from haeseol.languages.program import Program


def describe_fix(fix: Edit | None, program: Program) -> str:
    if not fix:
        return NOT_FOUND
    old = program.source.split("\n")[fix.line - 1]
    heading = f"{program.label}:{fix.line}: 이 줄을 바꾸면 통과합니다."
    return f"{heading}\n  - {old}\n  + {fix.text}\n  {fix.why}"


def describe(result: Result, spec: Spec, program: Program, page: str) -> str:
    """`page` is where the reader finds the write-up: a path or an address."""
    heading = f"{NAMES[result.verdict]} ({result.verdict})"
    if result.verdict == "AC":
        return "\n".join(
            [f"{heading}: 입력 {result.tried}개를 통과했습니다.", DISCLAIMER, *result.notes]
        )
    text = f"{program.label}:{result.line or 1}: {heading}"
    what = spec.interface.answer_word
    if result.verdict == "MLE":
        text += f", 제한은 {spec.limits_of(program).megabytes:g} MB"
    if result.verdict != "CE":
        text += quote(f"반례({result.origin})", result.input)
        text += quote(f"맞는 {what}", result.expected)
    if result.verdict == "WA" or result.actual:
        text += quote(f"내 {what}", result.actual)
    if result.printed:
        text += quote("함수가 출력한 것(채점하지 않음)", result.printed)
    if result.wrong_line and result.expected.count("\n") > 1:
        text += f"\n  {result.wrong_line}번째 줄부터 틀립니다."
        if excerpt(result.expected) != result.expected.removesuffix("\n"):
            text += quote(
                "차이(- 맞는 출력, + 내 출력)",
                diff(result.expected, result.actual, result.wrong_line),
            )
    if result.error and result.verdict != "WA":
        text += "\n  오류:\n    " + excerpt(result.error, 40, 200).replace("\n", "\n    ")
    said = [text, result.hint, *result.notes]
    if result.mistake:
        likeness = "와 같은 답을 냅니다" if result.certain else "와 아마 같은 실수입니다"
        said.append(
            f"해설이 다루는 실수 {result.mistake}{likeness}: {page}#{lesson_anchor(result.mistake)}"
        )
    return "\n".join(filter(None, said))
