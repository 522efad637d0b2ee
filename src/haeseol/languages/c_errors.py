"""What GCC's and clang's errors mean, and the slips that C and C++ let pass in silence."""

import re
from collections.abc import Iterator

from haeseol.languages import causes
from haeseol.languages.braces import bare_code
from haeseol.languages.causes import Habit, habit

# GCC's quotation marks depend on the locale.
_OPEN, _CLOSE = "['\u2018]", "['\u2019]"
_STRING, _INT = rf"{_OPEN}[\w:]*string{_CLOSE}", f"{_OPEN}(?:int|long long(?: int)?){_CLOSE}"
_CONVERT = f"{causes.TEXT_AS_NUMBER} `stoi()`로 바꾸거나 처음부터 정수로 읽으세요."
_STANDARD = (
    "cin|cout|endl|string|vector|queue|priority_queue|stack|deque|unordered_map|unordered_set"
    "|map|set|pair|sort|lower_bound|upper_bound|next_permutation"
)
_HEADERS = {
    "stdio.h": "printf|scanf|stdin",
    "string.h": "memset|strlen|strcmp",
    "limits.h": "INT_MAX|INT_MIN|LLONG_MAX",
}


def _undeclared(names: str) -> str:
    """The name is the pattern's only group."""
    before = r"error: (?:use of undeclared identifier |no template named |unknown type name )"
    after = r" (?:was not declared|undeclared|does not name a type|is not a member of .std)"
    return rf"(?:{before}|error: (?={_OPEN}\w+{_CLOSE}{after})){_OPEN}({names}){_CLOSE}"


CAUSES = {
    r"(?m)^driver:": "함수의 이름과 매개변수, 반환 타입을 문제의 선언과 맞춰 보세요.",
    rf"error: expected (?:{_OPEN},{_CLOSE} or )?{_OPEN};{_CLOSE}": causes.NO_SEMICOLON,
    rf"error: expected {_OPEN}\}}{_CLOSE}(?: at end of input|\n)|or statement at end of input": causes.UNCLOSED_BLOCK,
    rf"error: expected {_OPEN}([])]){_CLOSE}": causes.MISSING_MARK,
    r"missing terminating": causes.UNCLOSED_STRING,
    r"error: (?:stray .\\|extended character|unexpected character)": causes.ODD_LETTER,
    r"error: expected ": causes.BAD_SYNTAX,
    rf"fatal error: {_OPEN}?([\w./+]+){_CLOSE}?(?:: No such file| file not found)": (
        "`{}`(이)라는 헤더가 없습니다. 철자를 확인하세요."
    ),
    _undeclared(_STANDARD): "`{}`의 `#include`나 `using namespace std;`가 빠졌습니다.",
    **{
        _undeclared(names): f"`{{}}`을(를) 쓰려면 `#include <{header}>`가 필요합니다."
        for header, names in _HEADERS.items()
    },
    _undeclared(r"\w+"): causes.UNKNOWN_NAME,
    rf"error: (?:redeclaration|redefinition) of {_OPEN}(?:[\w ]+ )?(\w+){_CLOSE}": causes.DECLARED_TWICE,
    rf"error: (?:cannot convert|no viable conversion from) {_STRING}.* to {_INT}": _CONVERT,
    rf"error: (?:no match for .operator[-*/%=!<>]|invalid operands).*{_STRING}.* and {_INT}": _CONVERT,
}


def first_error(error: str) -> str:
    """A compiler lists many, and the line that is shown is the first one's."""
    starts = [match.start() for match in re.finditer(r"(?m)^.*:\d+: (?:fatal )?error", error)]
    return error[: starts[1]] if len(starts) > 1 else error


def habits(source: str) -> Iterator[Habit]:
    code = bare_code(source)
    if letters := "|".join(re.findall(r"\b(?:char|string)>*\s+(\w+)", code)):
        letter = rf"(?:{letters})(?:\[[^]\n]*\])*"
        compared = rf"\b{letter}\s*[=!]=\s*(?P<at>\d)\b"
        yield habit(causes.LETTER_AS_DIGIT, compared, r"'\g<at>'", source, code)
        stored = rf"(?:\]|\bint \w+|\w\s*\+)\s*=\s*{letter}(?P<at>;)"
        yield habit(causes.LETTER_AS_DIGIT, stored, " - '0';", source, code)
    yield habit(
        f"{causes.LINE_AFTER_NUMBER} `getline(cin >> ws, s)`처럼 공백을 먼저 건너뛰세요.",
        r"\bgetline\(\s*(?:std::)?cin(?P<at>)\s*,",
        " >> std::ws",
        source,
        code,
    )
    yield habit(
        f'{causes.LINE_AFTER_NUMBER} `" %c"`처럼 앞에 공백을 두세요.',
        r'\bscanf\(\s*"(?P<at>)%c',
        " ",
        source,
        code,
    )
    yield habit(
        f"{causes.NEWLINE_LEFT} `fgets`는 줄바꿈까지 담으므로 그 글자를 지우세요.",
        r"\bfgets\(\s*(?P<name>\w+)\s*,[^;\n]*stdin\s*\)(?P<at>;)",
        r', \g<name>[__builtin_strcspn(\g<name>, "\\n")] = 0;',
        source,
        code,
    )
