"""What javac's and the JVM's errors mean, and the slips that they let pass in silence."""

import re
from collections.abc import Iterator

from haeseol.languages import causes
from haeseol.languages.braces import bare_code
from haeseol.languages.causes import Habit, habit

_PACKAGES = {
    "java.util": "Arrays|Collections|Comparator|Scanner|StringTokenizer|Stack|(?:Array|Linked)?List"
    "|(?:Hash|Tree|LinkedHash)?(?:Map|Set)|(?:Priority)?Queue|(?:Array)?Deque",
    "java.io": "Buffered(?:Reader|Writer)|InputStreamReader|OutputStreamWriter|PrintWriter|IOException",
    "java.math": "BigInteger|BigDecimal",
}
_PARSE = f"{causes.TEXT_AS_NUMBER} `Integer.parseInt()`로 바꾼 뒤에 쓰세요."
_SKIP_LINE = f"{causes.LINE_AFTER_NUMBER} `nextInt()`나 `next()` 뒤에는 `nextLine()`을 한 번 더 불러 버리세요."

_OF_COMPILING = {
    r"error: ';' expected": causes.NO_SEMICOLON,
    r"error: '([])(])'(?: or '.')* expected": causes.MISSING_MARK,
    r"error: reached end of file while parsing": causes.UNCLOSED_BLOCK,
    r"error: unclosed string literal": causes.UNCLOSED_STRING,
    r"error: unclosed character literal": (
        "작은따옴표에는 글자 하나만 넣고 닫습니다. 문자열은 큰따옴표로 감싸세요."
    ),
    r"error: illegal character": causes.ODD_LETTER,
    r"error: (?:illegal start of|not a statement|class, interface|<identifier> expected)": causes.BAD_SYNTAX,
    r"package (\w+\.[\w.]+) does not exist": causes.NOT_STANDARD,
    **{
        rf"symbol: +(?:class|variable) ({names})\b": (
            f"`{{0}}`의 `import`가 빠졌습니다. 맨 위에 `import {package}.{{0}};`을 쓰세요."
        )
        for package, names in _PACKAGES.items()
    },
    r"symbol: +(?:class|variable|method) (\w+)": causes.UNKNOWN_NAME,
    r"error: package (\w+) does not exist": causes.UNKNOWN_NAME,
    r"error: variable (\w+) is already defined": causes.DECLARED_TWICE,
    r"error: variable (\w+) might not have been init": (
        "`{}`에 값을 넣지 않고 읽는 길이 있습니다. 선언할 때 처음 값을 주세요."
    ),
    r"String cannot be converted to (?:int|long)\b": _PARSE,
    r"first type: +(?:int\s+second type: String|String\s+second type: int)\b": _PARSE,
    r"lossy conversion from (\w+) to (\w+)": (
        "`{0}` 값을 더 좁은 `{1}`에 넣었습니다. 받는 쪽을 `{0}`(으)로 바꾸거나 형 변환을 쓰세요."
    ),
    r"unreported exception (\w+)": "이 메서드의 선언에 `throws {}`을 붙이세요.",
    r"non-static (?:method|variable) (?!this)(\w+)": (
        "`static` 메서드에서 쓰려면 `{}`에도 `static`을 붙여야 합니다."
    ),
    r"error: missing return statement": "값을 돌려주지 않고 메서드가 끝나는 길이 있습니다.",
    r"error: incompatible types: int cannot be converted to boolean": (
        "조건에는 `boolean`만 옵니다. 같은지는 `==`로, 0이 아닌지는 `!= 0`으로 물으세요."
    ),
    r"error: incompatible types: (\S+) cannot be converted to (\S+)": (
        "`{1}`이(가) 올 자리에 `{0}` 값을 썼습니다."
    ),
    r"error: bad operand types? .*for \w+ operator '(\S+)'": "이 타입의 값에는 `{}`을(를) 쓸 수 없습니다.",
    r"error: (?:.* cannot be applied to given types|no suitable \w+ found)": (
        "인자의 개수나 타입이 선언과 다릅니다."
    ),
    r"error: array required, but": (
        "`[]`는 배열에만 씁니다. 문자열은 `charAt(i)`, 리스트는 `get(i)`로 꺼내세요."
    ),
    r"error: unexpected type[\s\S]*required: reference": (
        "`<>` 안에는 `int` 대신 `Integer`처럼 클래스의 이름을 씁니다."
    ),
    r"must be final or effectively final": (
        "람다나 안쪽 클래스에서는 값이 바뀌는 지역 변수를 쓸 수 없습니다. 새 변수에 옮겨 담아 쓰세요."
    ),
    r"error: non-static variable this": (
        "`static` 메서드에는 `this`가 없습니다. 안쪽 클래스를 만드는 줄이라면 그 클래스에 `static`을 붙이세요."
    ),
    r"error: unreachable statement": "앞의 `return`이나 끝없는 반복 때문에 실행될 수 없는 줄입니다.",
}
CAUSES = {
    **_OF_COMPILING,
    r"FileNotFound|NoSuchFile": causes.OPENS_FILE,
    r"InputMismatchException": (
        "읽으려는 타입과 입력이 맞지 않습니다. 수가 아니거나 그 타입에 담기에 너무 큰 수입니다."
    ),
    r"Scanner\.throwFor.*\n.*Scanner\.next\(|No line found": causes.PAST_END,
    r"parse null string|NumberFormatException: null": causes.PAST_END,
    r"StringTokenizer\.nextToken": (
        "이 줄에 있는 것보다 많은 값을 꺼냈습니다. 줄마다 `StringTokenizer`를 새로 만드는지 확인하세요."
    ),
    r"For input string: \"[-\d]+ [-\d]": causes.WHOLE_LINE,
    r"For input string: \"\"": (
        "빈 문자열을 수로 바꾸려 했습니다. `nextInt()` 뒤의 `nextLine()`은 그 줄의 남은 부분을 읽습니다."
    ),
    r"For input string: \"(-?\d{10,18})\"": (
        "`{}`은(는) `int`의 범위를 넘습니다. `Long.parseLong()`을 쓰세요."
    ),
    r"For input string: \"([^\"`]{1,20})\"": causes.NOT_A_NUMBER,
    r"StackOverflowError": causes.TOO_DEEP,
    r"EmptyStackException": causes.EMPTY,
    r"IndexOutOfBounds": causes.OUT_OF_BOUNDS,
    r"by zero": causes.BY_ZERO,
    r"ConcurrentModificationException": (
        "컬렉션을 도는 동안 그 컬렉션에 넣거나 뺐습니다. 복사본을 돌거나 `removeIf()`를 쓰세요."
    ),
    r"cannot be cast to (?:class )?java\.lang\.Comparable": (
        "순서가 정해지지 않은 값을 정렬하거나 힙, 트리에 넣었습니다. `Comparator`를 넘기세요."
    ),
    r"NoSuchElementException\s+at \S*java\.util\.(?:ArrayDeque|LinkedList|AbstractQueue|Tree)": causes.EMPTY,
    r"NullPointerException": (
        "`null`인 값을 썼습니다. "
        "`new`로 만들지 않은 칸, 없는 키의 `get`, 빈 큐의 `poll`, 입력이 끝난 뒤의 `readLine`이 `null`입니다."
    ),
}


def first_error(error: str) -> str:
    """javac lists many, and the line that is shown is the first one's."""
    starts = [match.start() for match in re.finditer(r"(?m)^.*\.java:\d+: error", error)]
    return error[: starts[1]] if len(starts) > 1 else error


def habits(source: str) -> Iterator[Habit]:
    code = bare_code(source)
    letters = "|".join(["charAt", *re.findall(r"\bchar(?:\s*\[\])*\s+(\w+)", code)])
    compared = rf"\b(?:{letters})(?:\([^()\n]*\)|\[[^]\n]*\])*\s*[=!]=\s*(?P<at>\d)\b"
    yield habit(causes.LETTER_AS_DIGIT, compared, r"'\g<at>'", source, code)
    stored = r"(?:\]|\bint \w+|\w\s*\+)\s*=\s*\w+\.charAt\([^()\n]*\)(?P<at>;)"
    yield habit(causes.LETTER_AS_DIGIT, stored, " - '0';", source, code)
    yield habit(
        "문자열을 `==`로 비교했습니다. 내용이 같은지는 `equals()`로 봅니다.",
        r'[\w\])](?P<at>\s*[=!]=\s*)"',
        r".intern()\g<at>",
        source,
        code,
    )
    if re.search(r"\.next(Int|Long)?\(", code):
        yield habit(_SKIP_LINE, r"(?P<at>\.nextLine)\(", r'.skip("\\\\s*")\g<at>', source, code)
