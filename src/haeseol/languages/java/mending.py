"""Java's tokens and slips, for the search for the faulty line."""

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

_OPERAND = r"[\w.]+(?:\[[^\]]*\]|\([^()]*\)|\.\w+)*"
_BY_CONTENT = "객체에 쓴 `==`는 값이 아니라 같은 객체인지를 봅니다."
_HAS_OBJECTS = (
    r"\b(String|Integer|Long|Character)([ >,]|\[\] (?!args))|[=!]= \"|\.(next|readLine)\("
)
_CLOCK = """
class LoopClock {
    static long rounds, end;
    static boolean isLate() {
        if (++rounds < %d || rounds %% 256 != 0) return false;
        if (end == 0) end = System.currentTimeMillis() + %d;
        return System.currentTimeMillis() > end;
    }
}
"""

_REWRITES = (
    *braced.REWRITES,
    *rewrites_among("MAX_VALUE MIN_VALUE", reasons.EXTREME),
    *rewrites_among("pollFirst pollLast", reasons.END),
    *rewrites_among("peekFirst peekLast", reasons.END),
    *rewrites_among("addFirst addLast", reasons.END),
    *rewrites_among("offerFirst offerLast", reasons.END),
    *rewrites_among("removeFirst removeLast", reasons.END),
    *rewrites_among("print println", reasons.SEPARATOR, POSSIBLE),
    *rewrites_among("next nextLine", "`nextLine`은 앞서 읽다 만 줄의 나머지를 읽습니다."),
    *rewrites_among("contains startsWith", "어디에든 있는지, 맨 앞에 있는지가 다릅니다."),
    *rewrites_among("HashSet TreeSet", "`Hash`로 시작하는 것은 순서를 지키지 않습니다.", POSSIBLE),
    *rewrites_among("HashMap TreeMap", "`Hash`로 시작하는 것은 순서를 지키지 않습니다.", POSSIBLE),
    *rewrites_among("toUpperCase toLowerCase", reasons.CASE),
    *rewrites_among("indexOf lastIndexOf", reasons.FINDING, POSSIBLE),
    *rewrites_among(
        "replace replaceFirst", "모두 바꾸는지, 처음 것만 바꾸는지가 다릅니다.", POSSIBLE
    ),
    Rewrite(
        r"\b\w*Set(<\w+> \w+ = new )\w+Set",
        (
            r"java.util.PriorityQueue\1java.util.PriorityQueue",
            r"java.util.List\1java.util.ArrayList",
        ),
        reasons.DUPLICATES,
        POSSIBLE,
    ),
    Rewrite(
        r"(Arrays\.sort\((\w+))\)",
        (r"\1, 1, \2.length)", r"\1, 0, {name})"),
        "쓰지 않는 칸까지 함께 정렬됩니다.",
        POSSIBLE + 0.5,
    ),
    Rewrite(
        r"\.split\(\"([+*.|?])\"\)",
        (r'.split("[\1]")',),
        "`split`은 정규식을 받습니다.",
        LIKELY - 1,
    ),
    Rewrite(
        r"^(\s*)(\w+)(\.(?:replace\w*|trim|substring|to\w+Case)\(.*)",
        (r"\1\2 = \2\3",),
        "문자열의 메서드는 새 문자열을 돌려줄 뿐입니다.",
        LIKELY,
    ),
    Rewrite(
        r"(\w+)\.nextInt\(\);$",
        (r"\g<0> \1.nextLine();",),
        "`nextLine`은 앞서 읽다 만 줄의 나머지를 읽습니다.",
        context=r"\.nextLine\(",
    ),
    Rewrite(r"(\[\] \w+ = \w+);", (r"\1.clone();",), reasons.SHARED, LIKELY),
    Rewrite(r"\.(pop|poll)\(\)", (".peek()", ".pollLast()", ".pollFirst()"), reasons.END, POSSIBLE),
    Rewrite(
        r"\.peek\(\)", (".pop()", ".poll()"), "`peek`은 보기만 하고 꺼내지 않습니다.", POSSIBLE
    ),
    Rewrite(
        r"\bInteger(?= \w+ =)", ("int",), "`Integer`는 객체여서 `==`와 `remove`의 뜻이 다릅니다."
    ),
    Rewrite(r"(?<=[=!]= )\w+\.(?:pop|peek|poll|get)\(", (r"(int) \g<0>",), _BY_CONTENT),
    Rewrite(r"\b\w+\.(?:pop|peek|poll|get)\([^()]*\) [=!]=", (r"(int) \g<0>",), _BY_CONTENT),
    Rewrite(r"(\blong\b.*\w [-+*] \d+)\b", (r"\1L",), reasons.WIDER, POSSIBLE, reasons.OVERFLOWS),
    Rewrite(
        r"(?<=ceil\()",
        ("(double) ",),
        "정수끼리 나누면 올리기 전에 이미 소수 부분을 버립니다.",
        LIKELY,
    ),
    Rewrite(r"\.push\(", (".add(",), reasons.END),
    Rewrite(r"\.(add|offer)\(", (".push(", ".addFirst("), reasons.END, RARE),
    Rewrite(
        r"\bint\b(?! \w+ = \w+;.*\+\+)(?!.*(?:nextInt|parseInt))",
        ("long",),
        reasons.WIDER,
        POSSIBLE,
        reasons.OVERFLOWS,
    ),
    Rewrite(
        r"\bint\b(.*)\b(?:nextInt)\b",
        (r"long\1nextLong",),
        reasons.WIDER,
        RARE,
        reasons.OVERFLOWS + "|Mismatch",
    ),
    Rewrite(
        r"\bint\b(.*)Integer\.parseInt",
        (r"long\1Long.parseLong",),
        reasons.WIDER,
        RARE,
        reasons.OVERFLOWS + "|NumberFormat",
    ),
    Rewrite(
        rf"(?<![\w.\])]){_OPERAND} ?\* ",
        (r"(long) \g<0>",),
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
    Rewrite(
        rf"(?<![\w.\])]){_OPERAND} / ",
        (r"(double) \g<0>",),
        "정수끼리 나누면 소수 부분을 버립니다.",
        POSSIBLE,
    ),
    Rewrite(r"Integer\.(M\w+_VALUE)", (r"Long.\1", r"Integer.\1 / 2"), reasons.WIDER),
    Rewrite(
        rf"({_OPERAND}) == (\"[^\"]*\"|{_OPERAND}(?<=[)\]]))",
        (r"\1.equals(\2)",),
        _BY_CONTENT,
        COMMON,
        context=_HAS_OBJECTS,
    ),
    Rewrite(
        rf"({_OPERAND}) != (\"[^\"]*\"|{_OPERAND}(?<=[)\]]))",
        (r"!\1.equals(\2)",),
        _BY_CONTENT,
        COMMON,
        context=_HAS_OBJECTS,
    ),
    Rewrite(
        r"\.charAt\([^()]*\)(?! ?[-=!])", (r"\g<0> - '0'", r"\g<0> - 'a'"), reasons.AS_TEXT, COMMON
    ),
    Rewrite(
        r"(PriorityQueue<\w*>)\(\)",
        (r"\1(java.util.Collections.reverseOrder())",),
        reasons.ORDER,
        POSSIBLE,
    ),
    Rewrite(r"(Collections|Comparator)\.reverseOrder\(\)", ("",), reasons.ORDER, POSSIBLE),
    Rewrite(
        r"(\w+)\[1\] - (\w+)\[1\]", (r"\1[1] != \2[1] ? \g<0> : \1[0] - \2[0]",), reasons.ORDER
    ),
    Rewrite(
        r"(\w+)\[0\] - (\w+)\[0\]", (r"\1[0] != \2[0] ? \g<0> : \1[1] - \2[1]",), reasons.ORDER
    ),
    Rewrite(
        r"(\w+)\.length\(\) - (\w+)\.length\(\)",
        (r"\1.length() != \2.length() ? \g<0> : \1.compareTo(\2)",),
        reasons.ORDER,
    ),
    Rewrite(
        r"(\w+)\.put\(([^,]+), 1\)",
        (r"\1.put(\2, \1.getOrDefault(\2, 0) + 1)",),
        "같은 키가 여러 번 나올 수 있습니다.",
        LIKELY,
    ),
    Rewrite(
        r"\.get\(([^()]+)\)",
        (r".getOrDefault(\1, 0)",),
        "없는 키일 수 있습니다.",
        POSSIBLE,
        "NullPointer",
        needs_sign=True,
    ),
    Rewrite(
        r"\.remove\((\w+)\)",
        (r".remove(Integer.valueOf(\1))",),
        "`remove(int)`는 값이 아니라 자리로 지웁니다.",
    ),
    Rewrite(r"= (\w+);", (r"= \1.clone();",), reasons.SHARED, RARE + 1),
    Rewrite(
        r"(\w+)\.write\(.*\);",
        (r"\g<0> \1.flush();",),
        "`flush()`해야 출력됩니다.",
        LIKELY,
        "flush",
        needs_sign=True,
    ),
    Rewrite(
        r"^(?=import |(?:public )?class )",
        ("import java.util.*; import java.io.*; ",),
        "쓰기 전에 `import`해야 합니다.",
        LIKELY,
        "cannot find symbol",
        needs_sign=True,
    ),
    Rewrite(
        r"\) ?\{$",
        (") throws Exception {",),
        "던질 수 있는 예외를 밝혀야 합니다.",
        LIKELY,
        "unreported exception",
        needs_sign=True,
    ),
    Rewrite(
        r"\.(length\(\)|length|size\(\))",
        (".length", ".length()", ".size()"),
        "길이를 묻는 방법이 타입마다 다릅니다.",
        LIKELY,
        reasons.UNCOMPILED,
        needs_sign=True,
    ),
)


def _bounded(source: str, seconds: float) -> str:
    checked = braced.before_each_round(source, "if (LoopClock.isLate()) throw new Error();")
    return checked + _CLOCK % (braced.FREE_ROUNDS, 1000 * seconds)


DIALECT = Dialect(
    tokens=braced.TOKENS,
    keywords=braced.KEYWORDS
    | braced.TYPES
    | {"boolean", "public", "private", "final", "throws", "null"},
    both="&&",
    either="||",
    negation="!{0}",
    huge=("1000000000", "Integer.MAX_VALUE", "Long.MAX_VALUE"),
    larger="Math.max({0}, {1})",
    smaller="Math.min({0}, {1})",
    greatest=("java.util.Arrays.stream({0}).max().getAsInt()",),
    length="{0}.length",
    last="{0}.length - 1",
    choice="({0} ? {1} : {2})",
    guarded="if ({0}) {1}",
    has_items=("!{0}.isEmpty()",),
    sorting=("java.util.Collections.sort({0})",),
    array_sorting=("java.util.Arrays.sort({0})",),
    emptying=("{0}.clear()",),
    truths=("true", "false"),
    end=";",
    exiting="System.exit(0)",
    nothing=";",
    wrappers={"Math.abs({0})": reasons.ABSOLUTE},
    rewrites=_REWRITES,
    typed_lengths=((">", "{0}.size()"), (r"\bString(?:Builder|Buffer)?", "{0}.length()")),
    bounded=_bounded,
)
