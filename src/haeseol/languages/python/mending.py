"""Python's tokens and slips, for the search for the faulty line."""

import ast
import keyword

from haeseol.languages.mending import reasons
from haeseol.languages.mending.dialect import (
    COMMON,
    LIKELY,
    POSSIBLE,
    RARE,
    Dialect,
    Rewrite,
    rewrites_among,
)

_TOKENS = r"""(?x)
    (?P<skip> \#.* | \"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?''' )
    | (?P<text> [rbfRBF]{0,2} (?: "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' ) )
    | (?P<number> \d[\w.]* )
    | (?P<name> [^\W\d]\w* )
    | (?P<sign> //=? | \*\*=? | << | >> | -> | [-+*/%&|^<>=!:]= | \S )
"""
_CALL = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"  # brackets, with up to two more levels inside
_OPERAND = rf"\w+(?:\[[^\]]*\]|{_CALL})*"
_FIRST = r"^(\s*)(?=\w)(?!(?:if|elif|else|for|while|def|class|try|with)\b)"  # of a plain statement
_IMPORTS = {
    "collections": "deque defaultdict Counter",
    "heapq": "heappush heappop heapify",
    "itertools": "permutations combinations product accumulate",
    "bisect": "bisect_left bisect_right",
    "math": "gcd sqrt ceil inf",
}
_NOT_IMPORTED = "쓰기 전에 `import`해야 합니다."
_NO_HEAP = "힙으로 만들지 않은 리스트에서는 가장 작은 값이 나오지 않습니다."
_ONE_ROW = "`*`로 늘린 행은 모두 같은 리스트여서, 한 행을 바꾸면 전부 바뀝니다."


def _missing(name: str, statement: str) -> Rewrite:
    sign = f"name '{name}' is not defined"
    return Rewrite(_FIRST, (rf"\1{statement}; ",), _NOT_IMPORTED, LIKELY, sign, needs_sign=True)


def _when(sign: str, pattern: str, into: tuple[str, ...], why: str) -> Rewrite:
    return Rewrite(pattern, into, why, LIKELY, sign, needs_sign=True)


_REWRITES = (
    *rewrites_among("min max", reasons.EXTREME, LIKELY),
    *rewrites_among("any all", "하나라도 맞으면 되는지, 모두 맞아야 하는지가 다릅니다."),
    *rewrites_among("break continue return", reasons.JUMP, POSSIBLE, then=";|$"),
    *rewrites_among("append appendleft", reasons.END, POSSIBLE),
    *rewrites_among("append extend", "`append`는 통째로, `extend`는 하나씩 넣습니다.", RARE),
    *rewrites_among("bisect_left bisect_right", "같은 값의 앞자리인지 뒷자리인지가 다릅니다."),
    *rewrites_among("permutations combinations", "순서를 따지는지가 다릅니다."),
    *rewrites_among("floor ceil", reasons.ROUNDING),
    *rewrites_among("keys values items", "키와 값 가운데 어느 쪽을 쓰는지가 다릅니다."),
    *rewrites_among("sum len", "합과 개수가 바뀌었습니다.", RARE),
    *rewrites_among("set list", "집합은 중복과 순서를 버립니다.", POSSIBLE),
    *rewrites_among("upper lower", reasons.CASE),
    *rewrites_among("index find rfind", reasons.FINDING, POSSIBLE),
    *rewrites_among("startswith endswith", reasons.FINDING, POSSIBLE),
    *rewrites_among("isdigit isalpha isalnum", "가려내는 글자가 다릅니다.", POSSIBLE),
    Rewrite(r"\.remove\(", (".discard(", ".pop("), "지우는 방법이 다릅니다.", RARE, "KeyError"),
    Rewrite(r"\.strip\(\)", (".rstrip()", r".rstrip('\\n')"), "공백도 입력의 일부입니다.", RARE),
    Rewrite(r"\.split\((['\"]) \1\)", (".split()",), reasons.SEPARATOR),
    Rewrite(
        r"\.split\((['\"])[^ ]\1\)",
        (r"\g<0>[:{name}]",),
        "빈 문자열을 나누어도 조각이 하나 나옵니다.",
        RARE,
    ),
    Rewrite(
        r"(\.replace\([^()]*)\)", (r"\1, 1)",), "`replace`는 나오는 것을 모두 바꿉니다.", POSSIBLE
    ),
    Rewrite(
        rf"(?<=if )({_OPERAND}) in ({_OPERAND})",
        (r"\2.startswith(\1)", r"\1 == \2"),
        "어디에든 있는지, 맨 앞에 있는지가 다릅니다.",
        POSSIBLE + 0.5,
    ),
    Rewrite(
        rf"({_OPERAND}) ([=!]=) (\S+) (or|and) (['\"].*?['\"]|\d+)(?=:| or| and)",
        (r"\1 \2 \3 \4 \1 \2 \5",),
        "`or`와 `and`의 양쪽에는 저마다 온전한 비교가 있어야 합니다.",
        LIKELY,
    ),
    Rewrite(
        r"^\s*(\w+) = (?![\d-]|\[\]|heap).+",
        (r"\g<0>; heapq.heapify(\1)",),
        _NO_HEAP,
        context=r"(?s)\A(?!.*heapify).*heapq\.heappop",
    ),
    Rewrite(
        _FIRST,
        (r"\1from heapq import heapify; heapify({list}); ",),
        _NO_HEAP,
        POSSIBLE,
        context=r"(?s)\A(?!.*heapify\().*heappop",
    ),
    Rewrite(
        r"(['\"]{2}\.join" + _CALL + ")$",
        (r"\1.lstrip('0') or '0'",),
        "앞에 붙은 0을 없애야 합니다.",
        RARE,
    ),
    Rewrite(
        r"(?<=deque\()\w+(?=\))|(?<== )(['\"]).+\1$",
        (r"[\g<0>]",),
        "값 하나가 아니라, 그 값이 든 리스트여야 합니다.",
        POSSIBLE + 0.5,
    ),
    Rewrite(
        rf"\b(?:sorted|max|min)\({_OPERAND}(?=\))",
        (r"\g<0>, key=int", r"\g<0>, key=len", r"\g<0>, key=lambda x: x[1]"),
        reasons.ORDER,
        POSSIBLE + 0.5,
    ),
    Rewrite(
        rf"\bround\(((?:[^(),]|{_CALL})+)\)",
        (r"int(\1 + 0.5)",),
        "`round`는 꼭 절반일 때 짝수 쪽으로 갑니다.",
        LIKELY,
    ),
    Rewrite(r"\.pop\(\)", (".popleft()", ".pop(0)"), reasons.END, LIKELY),
    Rewrite(r"\.popleft\(\)|\.pop\(0\)", (".pop()",), reasons.END, COMMON),
    Rewrite(r"\[0\]", ("[-1]",), reasons.END, COMMON + 0.5),
    Rewrite(r"\[-1\]", ("[0]",), reasons.END, COMMON + 0.5),
    Rewrite(r"(?<!/)/(?!/)", ("//",), "`/`의 결과는 실수이고, `//`의 결과는 정수입니다.", LIKELY),
    Rewrite(r"//", ("/",), "`//`는 소수 부분을 버립니다.", POSSIBLE),
    Rewrite(r"%", ("//",), "몫과 나머지가 바뀌었습니다.", RARE),
    Rewrite(
        rf"([\w\[\]]+|{_CALL})\s*//\s*([\w\[\]]+)",
        (r"int(\1 / \2)", r"(\1 + \2 - 1) // \2"),
        "`//`는 언제나 작은 쪽으로 내립니다. 음수에서도 그렇습니다.",
    ),
    Rewrite(
        r"= (?:\{\}|dict\(\))$",
        tuple(f"= __import__('collections').defaultdict({kind})" for kind in ("list", "int")),
        "아직 넣지 않은 키를 찾습니다.",
        RARE,
        "KeyError",
    ),
    Rewrite(
        r"^(\s*)sorted\((\w+)(?:, ?(.*))?\)$",
        (r"\1\2.sort(\3)",),
        "`sorted`는 새 리스트를 돌려줄 뿐입니다.",
        LIKELY,
    ),
    Rewrite(
        r"(\bfor .* in \w+):$",
        (r"\1[:]:",),
        "도는 동안 리스트를 바꾸면 원소를 건너뜁니다.",
        POSSIBLE,
    ),
    Rewrite(r"\.rotate\((.*)\)", (r".rotate(-(\1))",), "`rotate`는 양수일 때 오른쪽으로 돌립니다."),
    Rewrite(r"\bround\(", ("int(",), reasons.ROUNDING),
    Rewrite(r"^(\s*)if\b", (r"\1while",), reasons.REPEATS, COMMON),
    Rewrite(r"\bwhile\b", ("if",), reasons.REPEATS, RARE),
    Rewrite(r"\belif\b", ("if",), reasons.CHAINED, LIKELY),
    Rewrite(r"^(\s*)if\b", (r"\1elif",), reasons.CHAINED, POSSIBLE),
    Rewrite(r"^(\s*)elif\b.*:$", (r"\1else:",), "남은 경우를 모두 다루어야 합니다.", POSSIBLE),
    Rewrite(r"^(\s*)else:", (r"\1if True:",), reasons.CHAINED, RARE),
    Rewrite(
        r"^(\s*)else:",
        (r"\1elif {list}:", r"\1elif not {list}:"),
        "남은 경우 모두가 아닙니다.",
        RARE,
    ),
    Rewrite(r"\bnot ", ("",), reasons.NEGATED, POSSIBLE),
    Rewrite(r"^(\s*(?:if|elif|while) \S+) in\b", (r"\1 not in",), reasons.NEGATED, POSSIBLE),
    Rewrite(r"\bis\b(?! not)", ("==",), "`is`는 값이 아니라 같은 객체인지를 봅니다."),
    Rewrite(r"([=!]=\s*)(\d)\b", (r"\1'\2'",), reasons.AS_TEXT, COMMON),
    Rewrite(
        r"(?<=[(,] )-(?=\w)|(?<=[(=])-(?=[a-z])|(?<== )-(?=[a-z])",
        ("",),
        "부호가 반대입니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"(?<![\w.<>] )(?<![\w.<])([a-z]\w*) (<=?) (\w+)",
        (r"0 <= \1 \2 \3",),
        "음수 인덱스는 오류 없이 뒤에서부터 셉니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"\bif ([a-z]\w*) (<=?) (\w+) and ([a-z]\w*) (<=?)",
        (r"if 0 <= \1 \2 \3 and 0 <= \4 \5",),
        "음수 인덱스는 오류 없이 뒤에서부터 셉니다.",
    ),
    Rewrite(
        r"(0 <=? \w+)(?! <)",
        (r"\1 < {name}", r"\1 <= {name}"),
        "위쪽 경계도 확인해야 합니다.",
        RARE,
    ),
    Rewrite(
        r"\brange\((?=[^,]*\):?$)",
        ("range(1, ", "range({name}, ", "range({name} + 1, "),
        "반복을 시작하는 곳이 다릅니다.",
        POSSIBLE + 0.5,
    ),
    Rewrite(
        r"\brange\(([^,()]+)\)", (r"range(1, \1 + 1)",), "번호가 0이 아니라 1부터입니다.", LIKELY
    ),
    Rewrite(
        r"\brange\(1, ?([^,()]+?) ?\+ ?1\)",
        (r"range(\1)",),
        "번호가 1이 아니라 0부터입니다.",
        COMMON,
    ),
    Rewrite(rf"\brange{_CALL}", (r"reversed(\g<0>)",), "도는 방향이 반대입니다.", POSSIBLE),
    Rewrite(
        r"\brange\(([^,]+), ?([^,]+), ?-1\)",
        (r"range(\2 + 1, \1 + 1)",),
        "도는 방향이 반대입니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"\b(input|readline)\(\)(?!\.\w*(strip|split))", (r"\1().strip()",), reasons.NEWLINE, COMMON
    ),
    Rewrite(
        r"(?<!int\()\binput\(\)(?:\.r?strip\(\))?(?!\.)",
        (r"int(\g<0>)", r"\g<0>.split()"),
        reasons.AS_NUMBER,
        POSSIBLE,
    ),
    Rewrite(
        r"(?<!int, )(?<!int,)\b(?:input|sys\.stdin\.readline)\(\)(?:\.\w+\(\))*",
        (r"list(map(int, \g<0>))",),
        reasons.AS_NUMBER,
        COMMON,
    ),
    Rewrite(
        r"(?<!list\()\bmap" + _CALL,
        (r"list(\g<0>)",),
        "`map`은 한 번만 돌 수 있고 인덱스가 없습니다.",
        POSSIBLE,
        "'map'",
    ),
    Rewrite(r"\.split\(\)", ("", ".strip()"), reasons.SEPARATOR, POSSIBLE),
    Rewrite(
        r"\binput\((['\"]).*?\1\)", ("input()",), "`input()`에 넣은 안내문도 출력됩니다.", LIKELY
    ),
    Rewrite(
        r"\bprint\((\w+)\)",
        (r"print(*\1)", r"print(*\1, sep='\\n')", r"print(\1, end=' ')"),
        reasons.SEPARATOR,
        POSSIBLE,
    ),
    Rewrite(
        r"\.sort\(\)", (".sort(reverse=True)", ".sort(key=len)", ".sort(key=int)"), reasons.ORDER
    ),
    Rewrite(r",? ?reverse ?= ?True", ("",), reasons.ORDER),
    Rewrite(r"(\bsorted\(.+|\.sort\(.+)\)$", (r"\1, reverse=True)",), reasons.ORDER, POSSIBLE),
    Rewrite(
        r"\.sort\((?:key ?=.*)?\)$",
        tuple(
            f".sort(key=lambda x: {key})" for key in ("x", "x[1]", "(x[1], x[0])", "(len(x), x)")
        ),
        reasons.ORDER,
    ),
    Rewrite(
        r"lambda (\w+) ?: ?([^,()]+|\w+\([^()]*\))(?=[,)])",
        tuple(
            rf"lambda \1: {key}"
            for key in (
                r"(\2, \1)",
                r"(\2, \1[0])",
                r"(\2, \1[1])",
                r"(\2, -\1[0])",
                r"(\2, -\1[1])",
                r"-\2",
                r"\2 * 3",
            )
        ),
        reasons.ORDER,
    ),
    Rewrite(
        r"\w+ = (\w+\.(?:sort|reverse|append)\()",
        (r"\1",),
        "이 메서드는 `None`을 돌려줍니다.",
        LIKELY,
    ),
    Rewrite(
        r"^(\s*)(\w+)(\.(?:replace|r?strip|upper|lower)\(.*)",
        (r"\1\2 = \2\3",),
        "문자열의 메서드는 새 문자열을 돌려줄 뿐입니다.",
        LIKELY,
    ),
    Rewrite(
        r"\[(\[.*\](?: ?\* ?(?:\w+|\(.*?\)))?)\] ?\* ?(\w+|\(.*\))",
        (r"[\1 for _ in range(\2)]",),
        _ONE_ROW,
        LIKELY,
    ),
    Rewrite(
        r"= (\w+)(?:\[:\]|\.copy\(\))?$",
        (r"= \1[:]", r"= [row[:] for row in \1]"),
        reasons.SHARED,
        POSSIBLE,
    ),
    Rewrite(r"\.append\((\w+)\)", (r".append(\1[:])",), reasons.SHARED, RARE),
    Rewrite(
        r"^(\s*)(\w+)\[(\w+)\] ?(?:\+=|=) ?1$",
        (r"\1\2[\3] = \2.get(\3, 0) + 1",),
        "같은 키가 여러 번 나올 수 있습니다.",
        COMMON,
    ),
    Rewrite(
        r"^(\s*)(\w+" + _CALL + ")$",
        (r"\1return \2",),
        "부른 함수의 값을 돌려주어야 합니다.",
        RARE,
        "None",
    ),
    Rewrite(
        r"^(\s+)print(" + _CALL + ")$",
        (r"\1return \2",),
        "답은 출력하지 않고 돌려줍니다.",
        RARE,
        "None",
    ),
    Rewrite(
        r"\b(\w+)\.pop\(\)$",
        (r"\1 and \1.pop()",),
        "비어 있을 때는 꺼낼 수 없습니다.",
        RARE,
        "empty",
    ),
    _when(
        "KeyError",
        r"(\w+)\[([^\[\]]+)\](?! ?[-+]?= )",
        (r"\1.get(\2, 0)",),
        "없는 키일 수 있습니다.",
    ),
    _when(
        "empty", r"\b(max|min)\((.+?)\)(?=\)*$)", (r"\1(\2, default=0)",), "비어 있을 수 있습니다."
    ),
    _when(
        "expected str",
        r"\.join\((.+?)\)(?=\)*$)",
        (r".join(map(str, \1))",),
        "`join`은 문자열만 잇습니다.",
    ),
    _when(
        "UnboundLocal",
        _FIRST,
        (r"\1global {name}; ", r"\1nonlocal {name}; "),
        "함수 밖의 변수에 대입하려면 그렇다고 밝혀야 합니다.",
    ),
    _when(
        "RecursionError",
        r"^(?=\w)(?!(?:if|for|while|def|class)\b)",
        ("import sys; sys.setrecursionlimit(10**6); ",),
        "재귀의 깊이는 기본으로 1,000까지입니다.",
    ),
    _when(
        "RecursionError",
        r"setrecursionlimit\(.*\)",
        ("setrecursionlimit(10**6)",),
        "재귀의 한도가 모자랍니다.",
    ),
    _when(
        reasons.SLOW,
        r"\binput\(\)",
        ("__import__('sys').stdin.readline().rstrip()",),
        "입력이 많을 때 `input()`은 느립니다.",
    ),
    _when(
        reasons.SLOW,
        r"= list\(",
        ("= set(",),
        "`in`은 리스트를 처음부터 훑지만, 집합에서는 바로 찾습니다.",
    ),
    _when(reasons.UNCOMPILED, r"(?<!:)$", (":", ")", "]", "):"), reasons.SYNTAX),
    _when(reasons.UNCOMPILED, r"(?<![=!<>])=(?!=)", ("==",), "`=`는 대입이고 `==`가 비교입니다."),
    _when(reasons.UNCOMPILED, r"\)(?=:?$)", ("", "))"), reasons.SYNTAX),
    _when(reasons.UNCOMPILED, r"\belse if\b", ("elif",), reasons.SYNTAX),
    _when(reasons.UNCOMPILED, r"\+\+$", (" += 1",), "Python에는 `++`가 없습니다."),
    *(_missing(module, f"import {module}") for module in ("sys", *_IMPORTS)),
    *(
        _missing(name, f"from {module} import {name}")
        for module, names in _IMPORTS.items()
        for name in names.split()
    ),
)
_REPORT = """
def _ran(line, seen=set()):
    if line not in seen:
        seen.add(line)
        __import__("os").write(2, b"@%d@" % line)
    return True
"""


def _reporting(source: str) -> str:
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for part in "body", "orelse", "finalbody":
            if isinstance(block := getattr(node, part, None), list):
                block[:] = [each for statement in block for each in _reported(statement)]
    return _REPORT + ast.unparse(tree)


def _reported(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
        return []
    return [*ast.parse(f"_ran({statement.lineno})").body, statement]


DIALECT = Dialect(
    tokens=_TOKENS,
    keywords=frozenset([*keyword.kwlist, "int", "str", "sep", "reverse"]),
    both="and",
    either="or",
    negation="not {0}",
    huge=("10**18",),
    larger="max({0}, {1})",
    smaller="min({0}, {1})",
    greatest=("max({0})", "min({0})", "sum({0})", "len({0})", "max({0}[-1])", "min({0}[-1])"),
    length="len({0})",
    last="-1",
    choice="{1} if {0} else {2}",
    guarded="if {0}: {1}",
    has_items=("{0}",),
    sorting=("{0}.sort()",),
    emptying=("{0}.clear()", "{0}.pop()"),
    truths=("True", "False"),
    end="",
    exiting="exit()",
    nothing="pass",
    wrappers={
        "int({0})": "정수로 바꾸어야 합니다.",
        "str({0})": "문자열로 바꾸어야 합니다.",
        "abs({0})": reasons.ABSOLUTE,
        "-{0}": "부호가 반대입니다.",
        "sorted({0})": "정렬된 순서여야 합니다.",
        "list(set({0}))": "같은 값이 여러 번 들어 있습니다.",
        "{0}[::-1]": "순서가 반대입니다.",
        "max({0}, 0)": reasons.NOT_NEGATIVE,
        "str(int({0}))": "앞에 붙은 0을 없애야 합니다.",
    },
    rewrites=_REWRITES,
    otherwise_if="elif {0}",
    is_indented=True,
    reporting=_reporting,
)
