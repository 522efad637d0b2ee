"""What JavaScript's errors mean, and the slips that it lets pass in silence."""

from collections.abc import Iterator

from haeseol.languages import causes
from haeseol.languages.braces import bare_code
from haeseol.languages.causes import Habit, habit

_ABSENT = "없는 인덱스나 키, 빈 배열에서 꺼낸 값, 입력보다 많이 읽은 줄이 아닌지 확인하세요."

CAUSES = {
    r"SyntaxError: missing ([])}]) after": causes.MISSING_MARK,
    r"SyntaxError: Unexpected end of input": causes.UNCLOSED_BLOCK,
    r"SyntaxError: Invalid or unexpected token": (
        "따옴표가 닫히지 않았거나, 코드에 쓸 수 없는 글자가 있습니다."
    ),
    r"SyntaxError: Identifier '([\w$]+)' has already": causes.DECLARED_TWICE,
    r"SyntaxError: Unexpected (?:identifier|number|string|token '.{1,8}'(?!,))": causes.BAD_SYNTAX,
    r"ENOENT": causes.OPENS_FILE,
    r"Cannot find module '(.+?)'": causes.NOT_STANDARD,
    r"ReferenceError: (fs|readline) is not defined": '`const {0} = require("{0}");`이(가) 빠졌습니다.',
    r"ReferenceError: ([\w$]+) is not defined": causes.UNKNOWN_NAME,
    r"ReferenceError: Cannot access '([\w$]+)' before": "`{}`을(를) 선언한 줄보다 먼저 썼습니다.",
    r"Assignment to constant variable": (
        "`const`로 선언한 변수에 다시 값을 넣었습니다. `let`으로 선언하세요."
    ),
    r"Cannot read properties of (undefined|null) \(reading '(.*)'\)": (
        f"`{{0}}`에서 `{{1}}`을(를) 읽으려 했습니다. {_ABSENT}"
    ),
    r"Cannot set properties of (undefined|null) \(setting '(.*)'\)": (
        f"`{{0}}`의 `{{1}}`에 값을 넣으려 했습니다. {_ABSENT}"
    ),
    r"TypeError: undefined is not iterable": f"`undefined`를 배열처럼 풀었습니다. {_ABSENT}",
    r"Cannot mix BigInt": "`BigInt`와 보통의 수를 섞어 계산했습니다. `1n`이나 `BigInt(x)`로 맞추세요.",
    r"TypeError: ([^`\n]+) is not a function\b(?! or)": (
        "`{}`은(는) 함수가 아닙니다. 철자와 그 값의 타입을 확인하세요."
    ),
    r"Maximum call stack": causes.TOO_DEEP,
    r"by zero": causes.BY_ZERO,
}
_AS_NUMBERS = ".map((v) => (/^-?[0-9]+$/.test(v.trim()) ? Number(v) : v))"


def habits(source: str) -> Iterator[Habit]:
    code = bare_code(source)
    yield habit(
        f"{causes.NEWLINE_LEFT} 입력을 읽은 뒤에 `.trim()`을 붙이세요.",
        r"readFileSync\([^()\n]*\)(?:\s*\.toString\(\))?+(?P<at>)(?!\s*\.trim)",
        ".toString().trimEnd()",
        source,
        code,
    )
    yield habit(
        '문자열과 수를 비교했습니다. `"1" === 1`은 거짓입니다. `Number()`로 바꾼 뒤에 비교하세요.',
        r"""[=!]=(?P<at>=)\s*["']?\d""",
        "",
        source,
        code,
    )
    yield habit(
        "`sort()`는 수도 문자열로 바꿔 사전 순으로 놓습니다. `sort((a, b) => a - b)`를 쓰세요.",
        r"\.sort\((?P<at>)\)",
        "(a, b) => a - b",
        source,
        code,
    )
    yield habit(
        f"{causes.TEXT_AS_NUMBER} 문자열은 더하면 이어 붙습니다. `.map(Number)`로 바꾼 뒤에 쓰세요.",
        r"""\.split\((?:["'] ?["']|/\\s\+?/)\)(?P<at>)(?!\s*\.map\(Number)""",
        _AS_NUMBERS,
        source,
        code,
    )
