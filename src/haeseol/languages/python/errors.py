"""What Python's errors mean, and the slips that it lets pass in silence."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator

from haeseol.languages import causes
from haeseol.languages.causes import Habit, Splice

_MODULES = "sys|math|heapq|bisect|collections|itertools|functools|copy|re|string|random|operator"
_HOMES = {
    "collections": "deque|defaultdict|Counter|OrderedDict",
    "heapq": "heappush|heappop|heapify|heappushpop|heapreplace",
    "bisect": "bisect_left|bisect_right|insort",
    "itertools": "permutations|combinations|combinations_with_replacement|accumulate",
    "functools": "lru_cache|cmp_to_key|reduce",
    "math": "sqrt|isqrt|ceil|floor|factorial",
    "copy": "deepcopy",
    "sys": "stdin|stdout|setrecursionlimit",
    "typing": "List|Dict|Tuple|Optional",
}
_CONVERT = "입력은 문자열로 읽히므로 `int()`나 `map(int, …)`로 바꾼 뒤에 쓰세요."
_TEXT_AS_NUMBER = f"{causes.TEXT_AS_NUMBER} {_CONVERT}"
_RSTRIP = f"{causes.NEWLINE_LEFT} `readline()`은 줄바꿈까지 돌려주므로 `.rstrip()`을 붙이세요."

_OF_SYNTAX = {
    r"SyntaxError: expected ':'": (
        "콜론(`:`)이 있어야 할 자리에 없습니다. `if`, `for`, `while`, `def`, `else`의 줄은 `:`으로 끝납니다."
    ),
    r"IndentationError: expected an indented": "`:` 다음 줄은 들여 써야 합니다.",
    r"IndentationError: unexpected indent": (
        "이 줄을 앞 줄보다 더 들여 썼습니다. 같은 블록의 줄은 들여쓰기가 같아야 합니다."
    ),
    r"IndentationError: unindent": (
        "이 줄의 들여쓰기가 위의 어느 블록과도 맞지 않습니다. 칸 수를 맞추세요."
    ),
    r"TabError": "들여쓰기에 탭과 공백이 섞였습니다. 공백 네 칸으로 맞추세요.",
    r"SyntaxError: '(.)' was never closed": "여는 괄호 `{}`이(가) 닫히지 않았습니다.",
    r"SyntaxError: (?:unmatched|closing parenthesis) '(.)'": "닫는 괄호 `{}`의 짝이 맞지 않습니다.",
    r"SyntaxError: unterminated .*string": causes.UNCLOSED_STRING,
    r"SyntaxError: invalid (?:non-printable )?character": causes.ODD_LETTER,
    r"SyntaxError: .*Maybe you meant '=='": "`=`는 대입입니다. 같은지 비교하려면 `==`를 쓰세요.",
    r"SyntaxError: Missing parentheses in call to 'print'": "`print(값)`처럼 괄호를 써야 합니다.",
    r"SyntaxError: 'return' outside": "`return`이 함수 밖에 있습니다. 들여쓰기를 확인하세요.",
    r"SyntaxError: '(break|continue)' (?:outside|not properly)": (
        "`{}`이(가) 반복문 밖에 있습니다. 들여쓰기를 확인하세요."
    ),
    r"SyntaxError: invalid syntax": causes.BAD_SYNTAX,
}
_OF_NAMES = {
    rf"NameError: name '({_MODULES})'": "`import {}`이(가) 빠졌습니다.",
    **{
        rf"NameError: name '({names})'": f"`from {module} import {{}}`이(가) 빠졌습니다."
        for module, names in _HOMES.items()
    },
    r"NameError: name '(\w+)'": causes.UNKNOWN_NAME,
    r"UnboundLocalError: .*variable '(\w+)'": (
        "함수 안에서 `{0}`에 값을 넣기 전에 읽었습니다. 함수 밖의 변수를 바꾸려던 것이라면 "
        "`global {0}`이나 `nonlocal {0}`이 필요합니다."
    ),
}
_OF_VALUES = {
    r"base 10: b?'(?:\\r)?\\n'": (
        "줄바꿈 문자를 수로 바꾸려 했습니다. `readline()`이 끝에 남긴 것이라면 `.rstrip()`을 붙이고, "
        "빈 줄을 읽은 것이라면 그 줄을 건너뛰세요."
    ),
    r"base 10: b?' '": "공백을 수로 바꾸려 했습니다. 줄을 한 글자씩 보지 말고 `split()`으로 나누세요.",
    r"base 10: b?'([^'`\\]{1,20})(?:\\n)?'": causes.NOT_A_NUMBER,
    r"KeyError: '.*\\n'": _RSTRIP,
    r"TypeError: 'str' object cannot be interpreted as an integer": _TEXT_AS_NUMBER,
    r"TypeError: unsupported operand type\(s\) for (?:-|/|//|%|\*\* or pow\(\))=?: .*'str'": _TEXT_AS_NUMBER,
    r"TypeError: can't multiply sequence by non-int of type 'str'": _TEXT_AS_NUMBER,
    r"TypeError: (?:list indices .* not str|must be real number, not str)": _TEXT_AS_NUMBER,
    r"TypeError: not all arguments converted during string": (
        f"문자열에 `%`를 썼습니다. 나머지를 구하려던 것이라면, {_CONVERT}"
    ),
    r"TypeError: .* instances of (?:'str' and '(?:int|float)'|'(?:int|float)' and 'str')": (
        f"문자열과 수의 크기를 비교했습니다. {_CONVERT}"
    ),
    r"TypeError: (?:can only concatenate str \(not \"int|.* for \+=?: 'int' and 'str')": (
        "문자열과 수를 더했습니다. 계산하려면 `int()`로, 이어 붙이려면 `str()`로 바꾸세요."
    ),
    r"TypeError: sequence item \d+: expected str instance, int": (
        "`join`은 문자열만 잇습니다. `map(str, …)`로 바꿔서 넘기세요."
    ),
    r"TypeError: (?:'float' object cannot be interpreted|list indices .* not float)": (
        "정수가 올 자리에 실수를 썼습니다. `/`의 결과는 실수이므로, 몫은 `//`로 구하세요."
    ),
    r"TypeError: int\(\) argument .* not 'list'": (
        "리스트를 통째로 `int()`에 넣었습니다. 원소마다 바꾸려면 `map(int, …)`를 쓰세요."
    ),
    r"TypeError: (?:'map' object is not subscriptable|object of type 'map' has no len)": (
        "`map`의 결과는 리스트가 아닙니다. `list(map(…))`으로 감싸세요."
    ),
    r"TypeError: 'str' object does not support item assignment": (
        "문자열의 글자는 바꿀 수 없습니다. `list()`로 바꾼 뒤에 고치세요."
    ),
    r"ValueError: (?:too many|not enough) values to unpack \(expected (\d+)": (
        "왼쪽의 변수는 {}개인데 오른쪽 값의 개수가 다릅니다."
    ),
}
CAUSES = {
    **_OF_SYNTAX,
    r"FileNotFoundError": causes.OPENS_FILE,
    r"No module named '([\w.]+)": causes.NOT_STANDARD,
    r"EOFError|base 10: b?''|expected \d+, got 0\)": causes.PAST_END,
    r"base 10: b?'[-\d]+ [-\d]": causes.WHOLE_LINE,
    r"RecursionError": (
        "재귀가 너무 깊습니다. 끝나는 조건과 방문 처리를 먼저 확인하세요. 원래 깊은 재귀라면 "
        "`sys.setrecursionlimit`으로 한도(기본 1,000)를 늘립니다."
    ),
    **_OF_NAMES,
    **_OF_VALUES,
    r"IndexError: pop from": causes.EMPTY,
    r"IndexError": causes.OUT_OF_BOUNDS,
    r"ZeroDivisionError": causes.BY_ZERO,
    r"KeyError": "딕셔너리나 집합에 없는 키를 찾았습니다. `in`으로 먼저 확인하거나 `get`을 쓰세요.",
}

# Each leaves a value of any other kind as it is, so it changes a run only where the slip was made.
_AS_NUMBER = "(lambda v: int(v) if isinstance(v, str) and v.strip().lstrip('-').isdecimal() else v)"
_AS_TEXT = "(lambda v: str(v) if isinstance(v, int) else v)"
_AS_NUMBERS = f"(lambda words: [*map({_AS_NUMBER}, words)])"
_STRIPPED = "(lambda v: v.removesuffix('\\n') if isinstance(v, str) else v)"
_READ = re.compile(r"input|.*\breadline")


def habits(source: str) -> Iterator[Habit]:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    converted = {arg for call in calls if _called(call) in ("int", "map") for arg in call.args}
    owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    raw = [call for call in calls if call not in converted and call not in owners]
    reads = [call for call in raw if _READ.fullmatch(_called(call))]
    splits = [call for call in raw if _called(call).endswith(".split")]
    pairs = list(_compared(nodes))

    if "readline" in source:
        lines = [call for call in calls if call not in owners and _READ.fullmatch(_called(call))]
        yield Habit(_RSTRIP, _wrapped(source, lines, _STRIPPED))
    yield Habit(
        "문자열을 수와 비교했습니다. `'1' == 1`은 거짓입니다. `int()`로 바꾸거나 `'1'`과 비교하세요.",
        _wrapped(source, [other for other, value in pairs if type(value) is int], _AS_NUMBER),
    )
    yield Habit(
        "수를 문자열과 비교했습니다. `1 == '1'`은 거짓입니다. 따옴표를 빼세요.",
        _wrapped(source, [other for other, value in pairs if _is_digits(value)], _AS_TEXT),
    )
    yield Habit(
        f"{causes.TEXT_AS_NUMBER} 문자열은 더하면 이어 붙고, 크기는 사전 순으로 비교됩니다. {_CONVERT}",
        _wrapped(source, splits, _AS_NUMBERS) + _wrapped(source, reads, _AS_NUMBER),
    )


def _called(call: ast.Call) -> str:
    return ast.unparse(call.func)


def _is_digits(value: object) -> bool:
    return isinstance(value, str) and value.isdecimal()


def _compared(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, object]]:
    """What is tested for being equal to a constant, with that constant."""
    for node in nodes:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            for one, other in (node.left, node.comparators[0]), (node.comparators[0], node.left):
                if isinstance(other, ast.Constant):
                    yield one, other.value


def _wrapped(source: str, nodes: Iterable[ast.expr], function: str) -> tuple[Splice, ...]:
    """Only nodes on one line, since the judge undoes a habit line by line."""
    lines = source.split("\n")
    splices = []
    for node in nodes:
        if node.lineno == node.end_lineno:
            before = sum(len(line) + 1 for line in lines[: node.lineno - 1])
            encoded = lines[node.lineno - 1].encode()  # the parser counts bytes
            start = before + len(encoded[: node.col_offset].decode())
            end = before + len(encoded[: node.end_col_offset].decode())
            splices += [Splice(start, start, f"{function}("), Splice(end, end, ")")]
    return tuple(splices)
