"""JavaScript's tokens and slips, for the search for the faulty line."""

from haeseol.languages.mending import braced, reasons
from haeseol.languages.mending.dialect import (
    COMMON,
    LIKELY,
    POSSIBLE,
    RARE,
    Dialect,
    Rewrite,
    rewrites_among,
)

_OPERAND = r"(?:[\w.]+(?:\[[^\]]*\])*|\([^()]*\))"
_AS_WORDS = "비교 함수가 없는 `sort()`는 수도 글자로 바꾸어 견줍니다."
_ONE_ROW = "`fill`에 준 배열은 모든 행이 함께 가리켜서, 한 행을 바꾸면 전부 바뀝니다."
# A function and a `var` are hoisted, so the program sees them although they follow it.
_CLOCK = """
var loopRounds, loopEnd;
function loopIsLate() {
  loopRounds = (loopRounds ?? 0) + 1;
  if (loopRounds < %d || loopRounds %% 256) return false;
  loopEnd ??= Date.now() + %d;
  return Date.now() > loopEnd;
}
"""

_REWRITES = (
    *braced.REWRITES,
    *rewrites_among("pop shift", reasons.END, LIKELY),
    *rewrites_among("push unshift", reasons.END, POSSIBLE),
    *rewrites_among("slice splice", "`splice`는 원래 배열을 바꾸고, `slice`는 바꾸지 않습니다."),
    *rewrites_among("some every", "하나라도 맞으면 되는지, 모두 맞아야 하는지가 다릅니다."),
    *rewrites_among("includes startsWith", "어디에든 있는지, 맨 앞에 있는지가 다릅니다."),
    *rewrites_among(
        "length size", "`Set`과 `Map`의 크기는 `size`, 배열은 `length`입니다.", POSSIBLE
    ),
    *rewrites_among("in of", "`in`은 인덱스를 글자로, `of`는 값을 줍니다."),
    *rewrites_among("keys values", "키와 값 가운데 어느 쪽을 쓰는지가 다릅니다."),
    *rewrites_among("toUpperCase toLowerCase", reasons.CASE),
    *rewrites_among("indexOf lastIndexOf", reasons.FINDING, POSSIBLE),
    *rewrites_among("replace replaceAll", "모두 바꾸는지, 처음 것만 바꾸는지가 다릅니다."),
    *rewrites_among("substr substring", "둘째 인자가 길이인지, 끝의 자리인지가 다릅니다."),
    Rewrite(
        r"(\.reduce\((?:[^()]|\([^()]*\))*)\)",
        (r"\1, 0)", r"\1, 1)"),
        "처음 값을 주지 않으면 첫 원소가 계산 없이 그대로 쓰입니다.",
    ),
    Rewrite(
        r"(\.splice\([^,()]+)\)", (r"\1, 1)",), "개수를 주지 않으면 끝까지 모두 지웁니다.", LIKELY
    ),
    Rewrite(
        r"\b(\w+)(?=\.(?:sort|reverse|splice)\()", (r"[...\1]",), reasons.SHARED, POSSIBLE + 0.5
    ),
    Rewrite(r"(?<=\.push\()\w+(?=\))", (r"[...\g<0>]",), reasons.SHARED, RARE),
    Rewrite(
        r"\b(\w+)\[-1\]", (r"\1.at(-1)",), "음수 인덱스는 뒤에서부터 세지 않습니다.", LIKELY - 1
    ),
    Rewrite(
        rf"(?<=if \()!?({_OPERAND}(?:\([^()]*\))?)(?=\))",
        (r"\1 !== undefined", r"\1 === undefined", r"\1 !== -1"),
        "0은 거짓이고 -1은 참입니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"=> (\w+) - (\w+)",
        (r"=> (\1 < \2 ? -1 : 1)",),
        "글자끼리 빼면 `NaN`이어서 정렬되지 않습니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"\b(?:Number|parseInt)\(",
        ("BigInt(",),
        "`Number`는 2의 53제곱을 넘으면 정확하지 않습니다.",
        POSSIBLE,
    ),
    Rewrite(r"Math\.floor", ("Math.trunc",), "`floor`는 음수도 작은 쪽으로 내립니다."),
    Rewrite(
        r"\.sort\(\)", (".sort((a, b) => a - b)", ".sort((a, b) => b - a)"), _AS_WORDS, LIKELY - 1
    ),
    Rewrite(r"(\w+)\[1\] - (\w+)\[1\]", (r"\g<0> || \1[0] - \2[0]",), reasons.ORDER),
    Rewrite(r"(\w+)\[0\] - (\w+)\[0\]", (r"\g<0> || \1[1] - \2[1]",), reasons.ORDER),
    Rewrite(r"(\w+)\.length - (\w+)\.length", (r"\g<0> || (\1 < \2 ? -1 : 1)",), reasons.ORDER),
    Rewrite(
        r"(\(\w+, ?\w+\) => \w+) [<>] (\w+)",
        (r"\1 - \2",),
        "비교 함수는 음수나 양수를 돌려줍니다.",
        LIKELY,
    ),
    Rewrite(
        rf"(?<![\w.\])]){_OPERAND} / {_OPERAND}",
        (r"Math.floor(\g<0>)", r"Math.ceil(\g<0>)", r"Math.trunc(\g<0>)"),
        "`/`는 소수 부분을 버리지 않습니다.",
        LIKELY,
    ),
    Rewrite(rf"({_OPERAND}) >> 1", (r"Math.floor(\1 / 2)",), reasons.WIDER),
    Rewrite(r"\.split\((['\"]) ?\1\)(?!\.map)", (r"\g<0>.map(Number)",), reasons.AS_NUMBER, LIKELY),
    Rewrite(
        r"\.map\(parseInt\)",
        (".map(Number)",),
        "`map`이 넘기는 인덱스를 `parseInt`는 진법으로 받습니다.",
        LIKELY,
    ),
    Rewrite(r"(?<!trim\(\))\.split\(", (".trim().split(",), reasons.NEWLINE, COMMON),
    Rewrite(
        r"\.fill\(((?:new )?Array\(.*\)|\[.*\])\)",
        (r".fill().map(() => \1)",),
        _ONE_ROW,
        LIKELY - 1,
    ),
    Rewrite(
        r"Array\([^()]*\)(?!\.fill)", (r"\g<0>.fill(0)",), "채우지 않은 칸은 `undefined`입니다."
    ),
    Rewrite(
        r"Math\.(max|min)\((?=[\w\[\] -]+\))",
        (r"Math.\1(...",),
        "배열은 `...`으로 펼쳐 넘깁니다.",
        LIKELY,
    ),
    Rewrite(r"\.join\(\)", (".join(' ')", ".join('')", r".join('\\n')"), reasons.SEPARATOR, LIKELY),
    Rewrite(
        r"console\.log\((\w+)\)",
        (r"console.log(\1.join(' '))", r"console.log(\1.join('\\n'))", r"console.log(String(\1))"),
        reasons.SEPARATOR,
        POSSIBLE,
    ),
    Rewrite(
        r"(\w+)\.set\(([^,]+), 1\)",
        (r"\1.set(\2, (\1.get(\2) ?? 0) + 1)",),
        "같은 키가 여러 번 나올 수 있습니다.",
        LIKELY,
    ),
    Rewrite(
        r"(\w+\[\w+\])(?: \+?= 1|\+\+)",
        (r"\1 = (\1 ?? 0) + 1",),
        "처음 나온 키와 다시 나온 키를 모두 세어야 합니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"\w+\.get\([^()]*\)", (r"(\g<0> ?? 0)",), "없는 키의 값은 `undefined`입니다.", POSSIBLE
    ),
    Rewrite(
        r"= (\w+)(?=;?$)", (r"= [...\1]", r"= \1.map((row) => [...row])"), reasons.SHARED, RARE
    ),
    Rewrite(
        r"\bconst\b",
        ("let",),
        "`const`에는 다시 대입할 수 없습니다.",
        LIKELY,
        "constant variable",
        needs_sign=True,
    ),
    Rewrite(
        r"for \((?:var )?(?=\w+ =)",
        ("for (let ",),
        "`let`이 없으면 재귀 호출끼리 변수를 함께 씁니다.",
    ),
)


def _bounded(source: str, seconds: float) -> str:
    checked = braced.before_each_round(source, "if (loopIsLate()) throw new Error();")
    return checked + _CLOCK % (braced.FREE_ROUNDS, 1000 * seconds)


DIALECT = Dialect(
    tokens=braced.TOKENS,
    keywords=braced.KEYWORDS
    | {"let", "var", "function", "of", "in", "null", "undefined", "typeof"},
    both="&&",
    either="||",
    negation="!{0}",
    huge=("Infinity",),
    larger="Math.max({0}, {1})",
    smaller="Math.min({0}, {1})",
    greatest=("Math.max(...{0})", "Math.min(...{0})", "{0}.length"),
    length="{0}.length",
    last="{0}.length - 1",
    choice="({0} ? {1} : {2})",
    guarded="if ({0}) {1}",
    has_items=("{0}.length",),
    sorting=("{0}.sort((a, b) => a - b)", "{0}.sort()"),
    emptying=("{0}.length = 0", "{0}.pop()"),
    truths=("true", "false"),
    end=";",
    exiting="process.exit(0)",
    nothing=";",
    wrappers={
        "Number({0})": reasons.AS_NUMBER,
        "Math.abs({0})": reasons.ABSOLUTE,
        "Math.floor({0})": "소수 부분을 버려야 합니다.",
        "String(BigInt({0}))": "앞에 붙은 0을 없애야 합니다.",
        "[...new Set({0})]": "같은 값이 여러 번 들어 있습니다.",
        "({0} || 0)": "값이 없거나 `-0`일 수 있습니다.",
    },
    rewrites=_REWRITES,
    bounded=_bounded,
)
