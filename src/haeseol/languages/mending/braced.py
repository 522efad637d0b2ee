"""What C, C++, Java and JavaScript share."""

import re

from haeseol.languages.braces import bare_code
from haeseol.languages.mending import reasons
from haeseol.languages.mending.dialect import (
    COMMON,
    LIKELY,
    POSSIBLE,
    RARE,
    REMOTE,
    Rewrite,
    rewrites_among,
)

# A run that has gone round its loops fewer times is not cut short, however busy the machine is.
FREE_ROUNDS = 20_000

TOKENS = r"""(?x)
    (?P<skip> //.* | /\*[\s\S]*?\*/ | \#\s*include.* )
    | (?P<text> "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | `(?:\\.|[^`\\])*` )
    | (?P<number> \d[\w.]* )
    | (?P<type> (?:[A-Z][a-z]\w+|vector|pair|tuple|\w*queue|deque|stack|\w*map|\w*set|greater|less)
        <[\w\s,:<>\[\]?]*> )
    | (?P<name> [^\W\d][\w$]* )
    | (?P<sign> [=!]==? | >>>?=? | <<=? | [-+*/%&|^<>]= | && | \|\| | \+\+ | -- | -> | => | ::
        | \*\* | \S )
"""
KEYWORDS = frozenset(
    (
        *("if", "else", "for", "while", "do", "return", "break", "continue", "switch", "case"),
        *("default", "new", "class", "true", "false", "void", "static", "const", "try", "catch"),
        *("throw", "this"),
    )
)
TYPES = frozenset(["int", "long", "short", "char", "float", "double"])

REWRITES = (
    *rewrites_among("min max", reasons.EXTREME, LIKELY),
    *rewrites_among("floor ceil round", reasons.ROUNDING),
    *rewrites_among("break continue return", reasons.JUMP, POSSIBLE, then=";|$"),
    Rewrite(r"(?<!else )\bif\b", ("while",), reasons.REPEATS, POSSIBLE),
    Rewrite(r"\bwhile\b", ("if",), reasons.REPEATS, POSSIBLE),
    Rewrite(
        r"^(\s*)(?=\w+\(.*\);$)(?!if|for|while)",
        (r"\1return ",),
        "부른 뒤에는 이 함수도 끝나야 합니다.",
        RARE,
    ),
    Rewrite(r"(?<=[(,] )(?:\+\+|--)(?=\w)", ("",), "`++`는 변수 자체를 바꿉니다.", POSSIBLE),
    Rewrite(r"\belse if\b", ("if",), reasons.CHAINED, LIKELY),
    Rewrite(r"(?<!else )(?<!\) )\bif\b", ("else if",), reasons.CHAINED, POSSIBLE),
    Rewrite(r"\belse\b(?! if)", ("",), reasons.CHAINED, RARE),
    Rewrite(r"!(?!=)", ("",), reasons.NEGATED, POSSIBLE),
    Rewrite(r"(\bif\s*\([^=<>!]*)=(?!=)", (r"\1==",), "`=`는 대입이고 `==`가 비교입니다.", LIKELY),
    Rewrite(r"^(\s*(?:if|for|while)\s*\(.*\))\s*;", (r"\1",), "`;`가 몸통을 대신합니다.", POSSIBLE),
    Rewrite(r"([=!]=\s*)(\d)\b", (r"\1'\2'",), reasons.AS_TEXT, REMOTE),
    Rewrite(
        r"(\] ?[=!]= ?|\) ?[=!]= ?)(\d)\b",
        (r"\1'\2'",),
        reasons.AS_TEXT,
        LIKELY,
        context=r"\b(char|string|charAt|toCharArray|split)\b",
    ),
    Rewrite(
        r"(?<!; )(?<!;)\b(\w+)(\+\+|--)(?=\s*[\]),])",
        (r"\2\1", r"\1 + 1"),
        "`x++`의 값은 늘리기 전의 것입니다.",
    ),
    Rewrite(
        r"(?<!; )(?<!;)(\+\+|--)(\w+)(?=\s*[\]),])",
        (r"\2\1", r"\2 + 1"),
        "`++x`는 변수 자체를 먼저 바꿉니다.",
    ),
    Rewrite(r"\+\+;", (" += {name};",), "하나씩이 아니라 그 값만큼 늘어야 합니다.", RARE),
    Rewrite(r"(\w+|\([^()]*\)) / (\w+)", (r"(\1 + \2 - 1) / \2",), reasons.ROUNDING, POSSIBLE),
    Rewrite(r"(?<![;{}])$", (";", ");", ")"), reasons.SYNTAX, LIKELY, reasons.UNCOMPILED, True),
    Rewrite(r"\s*[;{]$", (r")\g<0>",), reasons.SYNTAX, COMMON, reasons.UNCOMPILED, True),
    Rewrite(r"\)(?=\s*[;{]$)", ("",), reasons.SYNTAX, COMMON, reasons.UNCOMPILED, True),
)


def before_each_round(source: str, statement: str) -> str:
    """`statement` is an `if` with no `else`. Each loop's body becomes that `else`."""
    code = bare_code(source)
    places = [match.end() for match in re.finditer(r"\bdo\b", code)]
    for match in re.finditer(r"\b(?:for|while)\s*\(", code):
        depth, at = 1, match.end()
        while depth and at < len(code):
            depth += {"(": 1, ")": -1}.get(code[at], 0)
            at += 1
        ends_a_do = code[at:].lstrip()[:1] in ";}" and code[: match.start()].rstrip()[-1:] == "}"
        if not ends_a_do:
            places.append(at)
    for at in sorted(places, reverse=True):
        source = f"{source[:at]} {statement} else {source[at:]}"
    return source
