"""What result.js shows. Long texts are cut here, around the first line that is wrong."""

from haeseol.base.faults import excerpt
from haeseol.content.spec import Spec
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.verdict import DISCLAIMER, NAMES, Result

Reply = dict[str, object]


def _cut(text: str, skip: int = 0) -> str:
    rest = text.split("\n", skip)[-1] if text.count("\n") >= skip else ""
    return (f"… ({skip + 1}번째 줄부터)\n" if skip else "") + excerpt(rest, 40, 300)


def _outputs(result: Result, spec: Spec) -> Reply:
    wrong = result.wrong_line or 1
    skip = wrong - 3 if wrong > 30 else 0
    reply: Reply = {
        "what": spec.interface.answer_word,
        "expected": _cut(result.expected, skip),
        "printed": _cut(result.printed),
        "error": result.error,
        "line": result.line,
        "hint": result.hint,
    }
    if result.verdict in ("WA", "AC") or result.actual:
        reply["actual"] = _cut(result.actual, skip)
    if result.wrong_line and result.expected.count("\n") > 1:
        reply["note"] = f"{wrong}번째 줄부터 틀립니다."
    return reply


def of_result(result: Result, spec: Spec) -> Reply:
    reply: Reply = {
        "verdict": result.verdict,
        "heading": NAMES[result.verdict],
        "notes": result.notes,
    }
    if result.verdict == "AC":
        return reply | {"note": f"입력 {result.tried}개를 통과했습니다. {DISCLAIMER}"}
    if result.verdict == "CE":
        return reply | {"error": result.error, "line": result.line, "hint": result.hint}
    return (
        reply
        | _outputs(result, spec)
        | {
            "origin": result.origin,
            "input": _cut(result.input),
            "whole": result.input if len(result.input) < 200_000 else "",
            "lesson": lesson_anchor(result.mistake),
            "certain": result.certain,
        }
    )


def of_samples(results: list[Result], spec: Spec) -> Reply:
    return {
        "samples": [
            _outputs(result, spec)
            | {
                "outcome": result.verdict,
                "heading": NAMES[result.verdict],
                "input": _cut(result.input),
            }
            for result in results
        ]
    }


def of_own_input(result: Result, spec: Spec) -> Reply:
    reply = _outputs(result, spec) | {"outcome": result.verdict}
    if not spec.reference:  # nothing says what is right
        unknown = {"expected", "note", "hint"} if result.verdict == "WA" else {"expected", "note"}
        kept = {name: reply[name] for name in reply.keys() - unknown}
        return kept | {
            "outcome": "AC" if result.verdict == "WA" else result.verdict,
            "heading": "실행했습니다" if result.verdict in ("AC", "WA") else NAMES[result.verdict],
            "note": "여기서 실행할 수 있는 기준 풀이가 없어, 답이 맞는지는 알 수 없습니다.",
        }
    return reply | {
        "heading": "이 입력에서는 답이 맞습니다"
        if result.verdict == "AC"
        else NAMES[result.verdict]
    }
