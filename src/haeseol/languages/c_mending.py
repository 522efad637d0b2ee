"""The tokens and slips of C and C++, for the search for the faulty line."""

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

_OPERAND = r"\w+(?:\[[^\]]*\])*"

_REWRITES = (
    *braced.REWRITES,
    *rewrites_among("front back", reasons.END),
    *rewrites_among("pop_front pop_back", reasons.END),
    *rewrites_among("push_front push_back", reasons.END, RARE),
    *rewrites_among("first second", "쌍의 앞과 뒤가 바뀌었습니다.", POSSIBLE),
    *rewrites_among("lower_bound upper_bound", "같은 값의 앞자리인지 뒷자리인지가 다릅니다."),
    *rewrites_among("greater less", reasons.ORDER),
    *rewrites_among("INT_MAX INT_MIN", reasons.EXTREME),
    Rewrite(r"\bset(?=<)", ("multiset",), reasons.DUPLICATES),
    Rewrite(
        r"\bunordered_", ("",), "`unordered_`로 시작하는 것은 순서를 지키지 않습니다.", POSSIBLE
    ),
    Rewrite(
        r"\bsort\(", ("stable_sort(",), "`sort`는 같은 것끼리의 순서를 지키지 않습니다.", POSSIBLE
    ),
    Rewrite(
        r"(\w+)\.erase\((\w+)\)",
        (r"\1.erase(\1.find(\2))",),
        "값으로 지우면 같은 값이 모두 지워집니다.",
        LIKELY,
        context="multiset",
    ),
    Rewrite(
        r"\bcin >> \w+;",
        (r"\g<0> cin.ignore();",),
        "`getline`은 앞서 읽다 만 줄의 나머지를 읽습니다.",
        context="getline",
    ),
    Rewrite(r"(accumulate\(.*, 0)\)", (r"\1LL)",), reasons.WIDER, COMMON, reasons.OVERFLOWS),
    Rewrite(
        r"(?<!for \()(?<!for\()\bint\b(?! main)",
        ("long long",),
        reasons.WIDER,
        COMMON + 0.5,
        reasons.OVERFLOWS,
    ),
    Rewrite(
        rf"(?<![\w.\])]){_OPERAND} \* ",
        (r"1LL * \g<0>",),
        reasons.WIDER,
        POSSIBLE,
        reasons.OVERFLOWS,
    ),
    Rewrite(
        r"\((\w+) \+ (\w+)\) / 2",
        (r"\1 + (\2 - \1) / 2",),
        reasons.WIDER,
        POSSIBLE,
        reasons.OVERFLOWS,
    ),
    Rewrite(r"(printf\(\"[^\"]*)%d", (r"\1%lld",), reasons.WIDER, POSSIBLE, reasons.OVERFLOWS),
    Rewrite(
        r"memset\((\w+), ?([^,]+),.*\)",
        (r"memset(\1, \2, sizeof(\1))",),
        "`memset`의 크기는 바이트 수입니다.",
        LIKELY,
    ),
    Rewrite(
        r"(?<=ceil\()",
        ("(double) ",),
        "정수끼리 나누면 올리기 전에 이미 소수 부분을 버립니다.",
        LIKELY,
    ),
    Rewrite(
        r"\b(\w+\.size\(\)) ?-",
        (r"(int) \1 -",),
        "`size()`는 부호가 없어서, 빼도 음수가 되지 않습니다.",
    ),
    Rewrite(r"!(\w+)\.empty\(\)", (r"\1.size() > 1",), "마지막 하나가 남았을 때가 다릅니다.", RARE),
    Rewrite(r"\bINT_(MAX|MIN)\b", (r"LLONG_\1", r"INT_\1 / 2"), reasons.WIDER),
    Rewrite(
        r"\b(int|long) (\w+);",
        (r"\1 \2 = 0;",),
        "함수 안의 변수는 저절로 0이 되지 않습니다.",
        POSSIBLE,
    ),
    Rewrite(
        r"priority_queue<(int|long long|pair<[\w, ]+>) ?>",
        (r"priority_queue<\1, vector<\1>, greater<\1>>",),
        "`priority_queue`는 큰 것부터 꺼냅니다.",
        LIKELY,
    ),
    Rewrite(
        r"(\w+)\.begin\(\), \1\.end\(\)", (r"\1.rbegin(), \1.rend()",), reasons.ORDER, POSSIBLE
    ),
    Rewrite(
        r"([(,] ?vector<[\w<> ]+>) (\w)",
        (r"\1& \2",),
        "`&`가 없으면 복사본을 받습니다.",
        COMMON,
        reasons.SLOW,
    ),
    Rewrite(
        r"\bendl\b",
        (r"'\\n'",),
        "`endl`은 줄마다 출력을 내보내서 느립니다.",
        LIKELY,
        reasons.SLOW,
        needs_sign=True,
    ),
    Rewrite(
        r"\bmain\(.*\) ?\{",
        (r"\g<0> std::ios::sync_with_stdio(false); std::cin.tie(nullptr);",),
        "그대로의 `cin`은 느립니다.",
        LIKELY,
        reasons.SLOW,
        needs_sign=True,
    ),
)

DIALECT = Dialect(
    tokens=braced.TOKENS,
    keywords=braced.KEYWORDS
    | braced.TYPES
    | {"bool", "auto", "unsigned", "struct", "string", "using", "sizeof"},
    both="&&",
    either="||",
    negation="!{0}",
    huge=("2000000000", "1000000000000000000"),
    larger="max({0}, {1})",
    smaller="min({0}, {1})",
    greatest=("*max_element(begin({0}), end({0}))",),
    length="{0}.size()",
    last="{0}.size() - 1",
    choice="({0} ? {1} : {2})",
    guarded="if ({0}) {1}",
    has_items=("!{0}.empty()",),
    sorting=("sort({0}.begin(), {0}.end())",),
    array_sorting=("sort({0}, {0} + {1})", "sort({0} + 1, {0} + {1} + 1)"),
    emptying=("{0}.clear()",),
    truths=("true", "false"),
    end=";",
    exiting="exit(0)",
    nothing=";",
    wrappers={"abs({0})": reasons.ABSOLUTE},
    rewrites=_REWRITES,
)
