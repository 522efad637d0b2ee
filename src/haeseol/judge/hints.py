"""The cause of a failure in plain Korean, for what every beginner meets."""

import re
import sys
from collections.abc import Iterator

from haeseol.base.text import bare_code
from haeseol.content.interfaces.streams import normal
from haeseol.content.languages import CPP, JAVA, PYPY, PYTHON, C
from haeseol.content.sources import source_of
from haeseol.content.spec import Spec
from haeseol.judge.program import Candidate
from haeseol.judge.verdict import Result

_FILE = "파일을 여는 줄이 남아 있습니다. 채점기는 입력을 표준 입력으로 주므로 그 줄을 지우세요."
_PAST_END = "입력이 끝났는데 더 읽으려 했습니다. 읽는 줄의 수와 순서를 입력 형식과 맞춰 보세요."
# What an error says, and what it means. The first that matches is used.
_ERRORS = {
    r"FileNotFound|NoSuchFile|ENOENT": _FILE,
    r"No module named '([\w.]+)|Cannot find module '(.+?)'|package (\S+) does not exist": (
        "`{}`은(는) 표준 라이브러리가 아니어서 채점기에 없습니다. 이름을 확인하거나 빼고 푸세요."
    ),
    r"EOFError|base 10: b?''|expected \d+, got 0\)|Scanner\.throwFor.*\n.*Scanner\.next\("
    r"|No line found|parse null string|NumberFormatException: null": _PAST_END,
    r"base 10: b?'[-\d]+ [-\d]|For input string: \"[-\d]+ [-\d]": (
        "한 줄에 수가 여럿인데 줄 전체를 수 하나로 읽었습니다. 공백으로 나눈 뒤에 바꾸세요."
    ),
    r"RecursionError": (
        "재귀가 너무 깊습니다. 끝나는 조건과 방문 처리를 먼저 확인하세요. 원래 깊은 재귀라면 "
        "`sys.setrecursionlimit`으로 한도(기본 1,000)를 늘립니다."
    ),
    r"StackOverflowError|Maximum call stack": "재귀가 너무 깊습니다. 끝나는 조건과 방문 처리를 확인하세요.",
    r"IndexError: pop from|EmptyStackException": "비어 있는 곳에서 꺼냈습니다. 꺼내기 전에 비었는지 확인하세요.",
    r"IndexError|IndexOutOfBounds": "없는 칸을 가리키는 인덱스입니다. 배열의 크기와 범위 검사를 확인하세요.",
    r"ZeroDivisionError|by zero": "0으로 나누었습니다.",
    r"KeyError": "딕셔너리나 집합에 없는 키를 찾았습니다. `in`으로 먼저 확인하거나 `get`을 쓰세요.",
    r"symbol: +(?:class|variable) (Arrays|\w*(?:List|Map|Set|Queue|Deque|Reader)|Scanner|Collections)\b": (
        "`{}`의 `import`가 빠졌습니다."
    ),
    r"(?m)^driver:": "함수의 이름과 매개변수, 반환 타입을 문제의 선언과 맞춰 보세요.",
}
_SANITIZED = {
    "signed integer overflow": "정수가 타입의 범위를 넘었습니다(오버플로). `long long`을 쓰세요.",
    "division by zero": "0으로 나누었습니다.",
    "out of bounds|buffer-overflow|buffer-underflow|this->size|empty": "배열의 범위를 벗어났거나 빈 곳에서 꺼냈습니다.",
    "stack-overflow": "재귀가 너무 깊습니다. 끝나는 조건과 방문 처리를 확인하세요.",
    "end of a value-returning": "값을 돌려주어야 하는 함수가 `return` 없이 끝났습니다.",
    "runtime error|AddressSanitizer": "정의되지 않은 동작이 일어났습니다.",
}


def plain_cause(spec: Spec, candidate: Candidate, result: Result) -> str:
    """A slip in reading or writing, which says nothing of the algorithm."""
    return next(_slips(spec, candidate, result), "") if result.verdict == "WA" else ""


def _slips(spec: Spec, candidate: Candidate, result: Result) -> Iterator[str]:
    expected, actual = result.expected.split(), result.actual.split()
    if spec.signature:
        if actual == ["null"] and result.printed.strip():
            yield "답을 출력하고 돌려주지는 않았습니다. 채점하는 것은 `return`한 값입니다."
        elif actual == ["null"]:
            yield "함수가 값을 돌려주지 않고 끝났습니다. 모든 경우에 `return`하는지 확인하세요."
        elif result.expected.replace('"', "").split() == result.actual.replace('"', "").split():
            yield "값은 같은데 한쪽은 문자열이고 한쪽은 아닙니다. 반환 타입을 확인하세요."
        return
    prompts = re.findall(r"""\binput\(\s*f?["']([^"'{\\]+)""", candidate.source)
    if any(prompt.strip() and prompt.strip() in result.actual for prompt in prompts):
        yield "`input()`에 넣은 안내문도 출력으로 채점됩니다. 괄호 안을 비우세요."
    if re.search(r"\bfreopen\s*\(|\bifstream\b", candidate.source) and (
        "ONLINE_JUDGE" not in candidate.source
    ):
        yield _FILE
    if not actual:
        yield "아무것도 출력하지 않았습니다. " + (
            "`BufferedWriter`는 끝에서 `flush()`해야 합니다."
            if re.search(r"(Buffered|Print)Writer(?![\s\S]*\.(flush|close)\()", candidate.source)
            else "이 입력에서 답을 출력하는 줄까지 가는지 확인하세요."
        )
    if expected == actual:
        yield "값은 맞는데 공백이나 줄바꿈이 다릅니다. 출력 형식을 확인하세요."
    if [word.lower() for word in expected] == [word.lower() for word in actual]:
        yield "대문자와 소문자가 다릅니다. 문제에 적힌 그대로 출력하세요."
    if expected == [re.sub(r"\.0+$", "", word) for word in actual]:
        yield f"정수를 `{next(w for w in actual if '.' in w)}`처럼 실수로 출력했습니다. " + (
            "`/`의 결과는 실수이므로 `//`를 쓰세요."
            if candidate.language in (PYTHON, PYPY)
            else "정수 타입을 쓰세요."
        )
    if expected == re.sub(r"[][(),']", " ", result.actual).split():
        yield "리스트를 통째로 출력해 괄호나 쉼표가 찍혔습니다. 원소만 출력하세요."
    lines, answer = normal(result.actual), normal(result.expected)
    rest = iter(lines)
    strange = set(re.sub(r"[-\d\s]", "", result.actual)) - set(result.expected)
    extra = len(lines) > len(answer) and all(line in rest for line in answer)
    if (extra and (len(answer) == 1 or strange)) or (
        strange and actual[-len(expected) :] == expected
    ):
        yield "맞는 답 말고 다른 것도 출력했습니다. 확인하려고 넣은 출력이나 안내문을 지우세요."


def error_cause(candidate: Candidate, result: Result) -> str:
    for pattern, meaning in _ERRORS.items() if result.verdict in ("RE", "CE") else ():
        if match := re.search(pattern, result.error):
            return meaning.format(next(filter(None, match.groups()), ""))
    if result.verdict == "WA" and candidate.language in (JAVA, CPP, C):
        numbers = (
            re.findall(r"-?\d{1,30}", text[:10_000]) for text in (result.expected, result.actual)
        )
        if any(a != b and (int(a) - int(b)) % 2**32 == 0 for a, b in zip(*numbers, strict=False)):
            return "답이 `int`의 범위를 넘어 값이 바뀌었습니다(오버플로). 64비트 정수를 쓰세요."
    return ""


def sanitizer_cause(report: str) -> str:
    return next((words for sign, words in _SANITIZED.items() if re.search(sign, report)), "")


def time_out_cause(spec: Spec, candidate: Candidate, result: Result, reference: float) -> str:
    """`reference` is the seconds that the page's solution takes on the same input."""
    said = [
        f"제한은 {candidate.limits.seconds:g}초입니다. 입력 {result.tried - 1}개를 통과하고 이 입력에서 넘겼습니다."
    ]
    if (lines := result.expected.count("\n")) > 1:
        written = result.actual.count("\n")
        said.append(f"그때까지 {lines:,}줄 가운데 {written:,}줄을 출력했습니다.")
    if result.line:
        said.append(f"멈춘 곳은 {result.line}번째 줄입니다.")
    source = candidate.source
    if result.input.count("\n") > 50_000 or len(result.input) > 1_000_000:
        if candidate.language in (PYTHON, PYPY) and not re.search(r"stdin|open\(0", source):
            said += ["입력이 많을 때 `input()`은 느립니다. `sys.stdin.readline`을 쓰세요."] * (
                not spec.signature
            )
        elif candidate.language == JAVA and "Scanner" in bare_code(source):
            said.append("입력이 많을 때 `Scanner`는 느립니다. `BufferedReader`를 쓰세요.")
    if candidate.language == PYTHON:
        if not source_of(spec.id).bonuses:
            return " ".join(said)
        if spec.pypy or (reference > candidate.limits.seconds / 10 and not result.mistake):
            said.append("이 문제는 맞는 방법도 Python으로는 빠듯해서 흔히 PyPy로 제출합니다.")
        else:
            said.append(
                "해설의 풀이는 Python으로 넉넉히 통과하므로, PyPy보다 방법을 먼저 살펴보세요."
            )
    return " ".join(said)


def notes(spec: Spec, candidate: Candidate) -> Iterator[str]:
    source = source_of(spec.id)
    if candidate.language == JAVA and source.java_class and not spec.signature:
        code = bare_code(candidate.source)
        if re.search(r"\bpackage\s", code):
            yield f"{source.name}에 낼 때는 `package` 줄을 지워야 합니다."
        if not re.search(rf"\bclass\s+{source.java_class}\b", code):
            yield f"{source.name}에 낼 때는 클래스 이름이 `{source.java_class}`이어야 합니다."
    if candidate.language in (PYTHON, PYPY):
        imported = set(re.findall(r"(?m)^\s*(?:from|import) +([A-Za-z]\w*)", candidate.source))
        for name in sorted(imported - sys.stdlib_module_names):
            yield f"`{name}`은(는) 표준 라이브러리가 아니어서 원래 채점기에는 없을 수 있습니다."
