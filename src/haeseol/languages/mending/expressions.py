"""Changes within an expression: a sign, a bound, a constant, a name, a call."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

from haeseol.languages.mending.dialect import COMMON, LIKELY, POSSIBLE, RARE, REMOTE, Edit
from haeseol.languages.mending.listing import ARITHMETIC, COMPARISONS, READS, Line, Listing, Span

_COMPARISONS = {
    "<": {"<=": LIKELY, ">": COMMON, ">=": RARE, "!=": RARE, "==": REMOTE},
    "<=": {"<": LIKELY, ">=": COMMON, ">": RARE, "==": RARE},
    ">": {">=": LIKELY, "<": COMMON, "<=": RARE, "!=": RARE, "==": RARE},
    ">=": {">": LIKELY, "<=": COMMON, "<": RARE, "==": RARE},
    "==": {"!=": POSSIBLE, ">=": COMMON, "<=": COMMON, ">": RARE, "<": RARE},
    "!=": {"==": POSSIBLE, ">": POSSIBLE, "<": POSSIBLE, ">=": RARE, "<=": RARE},
    "===": {"!==": POSSIBLE, ">=": COMMON, "<=": COMMON, "==": POSSIBLE, ">": RARE, "<": RARE},
    "!==": {"===": POSSIBLE, ">": POSSIBLE, "<": POSSIBLE, "!=": POSSIBLE},
}
_OPERATORS = {
    "+": {"-": POSSIBLE, "*": RARE},
    "-": {"+": POSSIBLE},
    "*": {"+": RARE},
    "/": {"%": RARE},
    "//": {"%": RARE},
    "+=": {"=": COMMON, "-=": POSSIBLE, "*=": POSSIBLE},
    "-=": {"+=": POSSIBLE, "%=": POSSIBLE, "=": RARE},
    "*=": {"+=": POSSIBLE, "=": POSSIBLE},
    "%=": {"-=": RARE},
    "++": {"--": REMOTE},
    "--": {"++": RARE},
    "&": {"|": RARE},
    "|": {"&": RARE},
}
NEAREST = 6  # of the program's names, how many are tried where any might do
_LARGE = 50  # a constant from here up is a size, a modulus or a stand-in for infinity
_SHORT = 12  # tokens of a value that may belong in another place too
_PRINTS = r"print|log|cout"
_BY_ONE = "값이 하나 어긋났습니다. 처음과 끝이 범위에 드는지 세어 보세요."
_START = "이 값으로는 맞지 않는 입력이 있습니다. 가장 작은 경우와 가장 큰 경우를 따져 보세요."


def signs(listing: Listing, line: Line) -> Iterator[Edit]:
    for index, token in enumerate(line.tokens):
        here = index, index + 1
        for other, cost in _COMPARISONS.get(token.text, {}).items():
            why = "비교하는 방법이 다릅니다. 어느 경우에 참이어야 하는지 따져 보세요."
            if other.rstrip("=") == token.text.rstrip("=") in ("<", ">"):
                why = "두 값이 같을 때가 갈립니다. `<`와 `>`는 그때 거짓, `<=`와 `>=`는 참입니다."
            yield line.edit(here, other, why, cost)
        if line.is_binary(index):
            for other, cost in _OPERATORS.get(token.text, {}).items():
                yield line.edit(here, other, f"`{token.text}` 대신 `{other}` 연산입니다.", cost)
    for old, new in ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"):
        alike = {(at, at + 1): new for at, token in enumerate(line.tokens) if token.text == old}
        if len(alike) > 1:
            yield Edit(line.number, line.replaced(alike), "경계의 값이 드는지가 다릅니다.", COMMON)


def bounds(listing: Listing, line: Line) -> Iterator[Edit]:
    shifted: dict[str, dict[Span, str]] = {"+": {}, "-": {}}
    for span in line.values:
        first, before, after = line.tokens[span[0]], line.word(span[0] - 1), line.word(span[1])
        is_alone = span[1] - span[0] == 1
        if first.kind == "text" or first.text == "[" or (is_alone and first.kind == "number"):
            continue
        if is_alone and (listing.depths.get(first.text) or first.text not in listing.places):
            continue
        is_bound = before in ("[", ":", "=", "*", *COMPARISONS) or after in ("]", ":")
        is_outermost = "range" in line.text or re.search(f"{_PRINTS}|return|new ", line.text)
        cost = COMMON + 0.5 if is_outermost else POSSIBLE if is_bound else RARE
        if re.search(READS, line.code(span)):
            cost = RARE
        for sign in "+-":
            new = _by_one(line.code(span), sign)
            is_undone = len(new) < len(line.code(span))
            yield line.edit(span, new, _BY_ONE, COMMON if is_undone else cost)
            if before == "[" and all(end <= span[0] for _, end in shifted[sign]):
                shifted[sign][span] = new
    for changes in shifted.values():
        if len(changes) > 1:
            yield Edit(line.number, line.replaced(changes), _BY_ONE, POSSIBLE)
    for index, token in enumerate(line.tokens):
        if line.is_variable(index) and "*" in (line.word(index - 1), line.word(index + 1)):
            yield line.edit((index, index + 1), f"({token.text} + 1)", _BY_ONE, COMMON)
            yield line.edit((index, index + 1), f"({token.text} - 1)", _BY_ONE, RARE)


def _by_one(code: str, sign: str) -> str:
    undone = re.sub(r"\s*-\s*1$" if sign == "+" else r"\s*\+\s*1$", "", code)
    return undone if undone and undone != code else f"{code} {sign} 1"


def constants(listing: Listing, line: Line, models: Sequence[Listing]) -> Iterator[Edit]:
    """`models` are right programs, whose constants are those of the problem."""
    dialect = listing.dialect
    numbers, texts = (
        list(dict.fromkeys(each for one in (listing, *models) for each in one.literals(kind)))
        for kind in ("number", "text")
    )
    large = [number for number in numbers if number.isdecimal() and int(number[:20]) >= _LARGE]
    for index, token in enumerate(line.tokens):
        here = index, index + 1
        if token.kind == "text":
            yield from _other_texts(line, index, texts)
        elif token.text in dialect.truths:
            other = dialect.truths[token.text == dialect.truths[0]]
            yield line.edit(here, other, "참과 거짓이 바뀌었습니다.", POSSIBLE)
        elif token.kind == "number":
            if line.word(index - 1) == "-" and not line.is_binary(index - 1):
                here = index - 1, index + 1
            for new, cost in _other_numbers(listing, line, here, large):
                yield line.edit(here, new, _START, cost)


def _other_numbers(
    listing: Listing, line: Line, span: Span, large: list[str]
) -> Iterator[tuple[str, float]]:
    code, before = line.code(span).replace("_", ""), line.word(span[0] - 1)
    value = int(code) if re.fullmatch(r"-?\d{1,19}", code) else None
    is_start = before == "=" or (before == "[" and not line.is_binary(span[0] - 1))
    is_start |= "fill" in line.text
    is_extreme = (
        is_start and line.word(0) != "for" and _is_compared(listing, line.word(span[0] - 2))
    )
    is_large = value is None or abs(value) >= _LARGE or "**" in line.text
    if value is not None:
        yield str(value + 1), COMMON if abs(value) <= 1 else POSSIBLE
        yield str(value - 1), COMMON if value == 1 or (is_start and not value) else POSSIBLE + 0.5
        yield from ((str(other), RARE) for other in (0, 1, -value))
        yield from ((str(other), REMOTE) for other in (value + 2, value - 2))
        if is_large:
            yield from ((str(other), COMMON + 0.5) for other in (value * 10, value * 2 + 1))
            yield str(value * 10 + 1), POSSIBLE
    if is_large:
        yield from ((number, COMMON + 0.5) for number in large)
    is_size = before == "[" and line.is_binary(span[0] - 1)
    if (is_start or is_large) and not is_size:
        for huge in listing.dialect.huge:
            cost = COMMON if is_extreme or (is_large and is_start) else RARE + 0.5
            if "int" not in map(line.word, range(span[0])) or not _is_wide(huge):
                yield from ((huge, cost), (f"-{huge}", cost))
    if is_start:
        yield from ((f"{name}[0]", RARE) for name in listing.known_at(line, lists=True)[:3])
    for rank, name in enumerate(listing.known_at(line, lists=False)[:NEAREST]):
        yield name, RARE + rank / NEAREST


def _is_wide(constant: str) -> bool:
    return constant.startswith("Long.") or (constant.isdecimal() and int(constant) >= 2**31)


def _is_compared(listing: Listing, name: str) -> bool:
    """As the best value so far is."""
    name = re.escape(name)
    sign = rf"\b{name} ?= ?(Math\.)?(max|min)\(|\bif\b.*(\b{name} ?[<>]|[<>]=? ?{name}\b)"
    return any(re.search(sign, line.text) for line in listing.lines)


def _other_texts(line: Line, index: int, texts: list[str]) -> Iterator[Edit]:
    here, token = (index, index + 1), line.tokens[index]
    quote, inner = token.text[-1], token.text[1:-1]
    if token.text[0] != quote or "/dev/" in inner:
        return
    why = "글자가 문제에 적힌 것과 다릅니다."
    for other in inner.upper(), inner.lower(), inner.capitalize():
        yield line.edit(here, quote + other + quote, why, COMMON)
    others = [text[1:-1] for text in texts if len(text) < 16 and text[0] == text[-1]]
    for other in dict.fromkeys([" ", "", "\\n", *others]):
        if quote not in other and "__" not in other:
            is_alike = other.isalpha() == inner.isalpha() and abs(len(other) - len(inner)) < 3
            yield line.edit(here, quote + other + quote, why, POSSIBLE if is_alike else REMOTE)
    if inner.isdecimal():
        yield line.edit(here, inner, "따옴표 안의 숫자는 글자여서 수와 같지 않습니다.", LIKELY)


def names(listing: Listing, line: Line) -> Iterator[Edit]:
    places: dict[str, list[Span]] = {}
    for index, token in enumerate(line.tokens):
        if line.is_variable(index) and token.text in listing.places:
            places.setdefault(token.text, []).append((index, index + 1))
    for name, spans in places.items():
        others = listing.known_at(line, lists=bool(listing.depths[name]))
        is_made_here = listing.places[name][0] == line.number and name not in listing.unread
        for rank, other in enumerate(other for other in others if other != name):
            cost = RARE + rank / NEAREST - _kinship(listing, name, other)
            why = f"`{name}` 자리에 `{other}` 값이 와야 합니다."
            for span in spans:
                if span != spans[0] or not is_made_here:
                    is_copied = span != spans[0] and other not in places
                    yield line.edit(
                        span, other, why, cost - is_copied, rf"\b{re.escape(name)}\b.*not defined"
                    )
            if len(spans) > 1 and not is_made_here:
                yield Edit(line.number, line.replaced(dict.fromkeys(spans, other)), why, cost + 0.5)
    for one, other in combinations(places, 2):
        made_here = {listing.places[name][0] == line.number for name in (one, other)}
        if listing.depths[one] == listing.depths[other] and len(made_here) == 1:
            swapped = dict.fromkeys(places[one], other) | dict.fromkeys(places[other], one)
            cost = POSSIBLE + 0.5 - _kinship(listing, one, other)
            why = f"`{one}`, `{other}` 둘의 자리가 바뀌었습니다."
            yield Edit(line.number, line.replaced(swapped), why, cost)


def _kinship(listing: Listing, one: str, other: str) -> float:
    """Names that were made together or are spelled alike are the ones that get mixed up."""
    together = abs(listing.places[one][0] - listing.places[other][0]) <= 1
    alike = one in other or other in one or (len(one) == len(other) and one[:-1] == other[:-1])
    is_left_over = other in listing.unread
    unlike = abs(listing.depths[one] - listing.depths[other])
    is_inner = listing.places[other][0] > listing.places[one][0]
    return is_inner / 2 + together + alike / 2 + 2 * is_left_over - 2 * unlike


def others(listing: Listing, line: Line) -> Iterator[Edit]:
    """A whole value for another: one that the program has elsewhere, or a list's cell or length."""
    dialect, why = listing.dialect, "여기에는 다른 값이 와야 합니다."
    lists = [name for name in listing.known_at(line, lists=True) if listing.depths[name] == 1][:3]
    near = listing.known_at(line, lists=False)[:4]
    pool = dict.fromkeys(listing.pieces_at(line, _compound_values)[:8], REMOTE + 1)
    pool |= dict.fromkeys(("0", "1", "-1", *near), REMOTE + 0.5)
    pool |= {listing.length_of(name): REMOTE + 1 for name in lists}
    for span in line.values:
        code, before = line.code(span), line.word(span[0] - 1)
        if re.search(READS, code) or line.tokens[span[0]].kind == "text" or code in listing.depths:
            continue
        is_whole = before in ("=", "+=", "return") or bool(
            re.search(_PRINTS, before + line.word(span[0] - 2))
        )
        if is_whole:
            indices = dict.fromkeys(
                [*near, *re.findall(r"\[(\w+)\]", line.text), "0", dialect.last]
            )
            for name, index in product(lists, indices):
                cell = f"{name}[{index.format(name)}]"
                yield line.edit(span, cell, why, RARE if name in code else REMOTE + 1.5)
        if before in ("=", "return") and not code.isdecimal():
            own = [line.code(term) for term in line.split(span, ("+", "-")) if term != span]
            for other in *own, *listing.pieces_at(line, _compound_values)[:4]:
                for template in dialect.larger, dialect.smaller, "{0} + {1}":
                    new = template.format(code, other)
                    yield line.edit(span, new, "함께 따져야 할 값이 빠졌습니다.", REMOTE + 1)
        if is_whole or before in COMPARISONS:
            yield from (line.edit(span, new, why, cost) for new, cost in pool.items())
    for index, token in enumerate(line.tokens):
        if token.kind == "number" and token.text not in ("0", "1"):
            for name in lists:
                yield line.edit((index, index + 1), listing.length_of(name), why, REMOTE)
        elif token.text == "[" and line.word(index + 1) == "]" and line.word(index - 1) == "=":
            for new in pool:
                yield line.edit(
                    (index, index + 2), f"[{new}]", "비어 있으면 안 됩니다.", REMOTE + 1.5
                )


def lookups(listing: Listing, line: Line) -> Iterator[Edit]:
    """A number for what it stands for: its cell in a list, or what a function gives for it."""
    lists = [name for name in listing.known_at(line, lists=True) if listing.depths[name] == 1][:3]
    source = "\n".join(each.text for each in listing.lines)
    functions = re.findall(r"\b(?:def|function|int|long) (\w+) ?\((?:int )?\w+\)", source)[:3]
    why = "번호와, 그 번호로 찾은 값은 다릅니다."
    for span in line.values:
        code = line.code(span)
        if code in listing.places and not listing.depths[code]:
            yield from (line.edit(span, f"{name}[{code}]", why, REMOTE + 1) for name in lists)
            yield from (line.edit(span, f"{name}({code})", why, RARE + 0.5) for name in functions)
    cells = {
        (start - 1, end + 1): line.code((start + 1, end))
        for start, end in line.closer.items()
        if line.word(start) == "[" and line.word(start - 1) in lists and start + 1 < end
    }
    yield from (line.edit(span, index, why, REMOTE) for span, index in cells.items())
    outer = {span: index for span, index in cells.items() if line.word(span[0] - 1) != "["}
    for name in functions:
        called = {span: f"{name}({index})" for span, index in outer.items()}
        yield from (line.edit(span, new, why, RARE) for span, new in called.items())
        if all(left[1] <= right[0] for left, right in pairwise(sorted(called))):
            yield Edit(line.number, line.replaced(called), why, POSSIBLE)


def _compound_values(line: Line) -> list[Span]:
    return [(start, end) for start, end in line.values if 1 < end - start <= _SHORT]


def special_cases(listing: Listing, line: Line) -> Iterator[Edit]:
    """An answer that is right but for the smallest inputs, or for those that have none."""
    if not re.search(_PRINTS, line.text) and line.word(0) != "return":
        return
    dialect, why = listing.dialect, "따로 다루어야 하는 경우가 있습니다."
    near = listing.known_at(line, lists=False)
    inputs = sorted(near, key=listing.places.__getitem__)[:3]
    tests = [f"{name} == {value}" for name in inputs for value in (0, 1)]
    tests += [f"{one} == {other}" for one, other in combinations(inputs, 2)]
    for span in line.values[-1:] if len(line.values) == 1 else sorted(line.values)[:1]:
        code = line.code(span)
        own = [f"{code} == 0", *(f"{code} >= {size}" for size in ("100000", "1000000000"))]
        for test, answer in product([*tests, *own], ("0", "1", "-1")):
            yield line.edit(span, dialect.choice.format(test, answer, code), why, REMOTE + 1.5)


def orders(listing: Listing, line: Line) -> Iterator[Edit]:
    pairs = [pair for level in line.levels[1:] for pair in pairwise(line.split(level, (",",)))]
    for start, end in line.closer.items():
        if line.word(start) == line.word(end + 1) == "[" and end + 1 in line.closer:
            pairs.append(((start + 1, end), (end + 2, line.closer[end + 1])))
    for span in line.values:
        if len(sides := line.split(span, ("-", "/", "//", "%", "+"))) == 2:
            pairs.append((sides[0], sides[1]))
    for left, right in pairs:
        if left[0] < left[1] and right[0] < right[1]:
            text = line.replaced({left: line.code(right), right: line.code(left)})
            yield Edit(line.number, text, "두 값의 순서가 바뀌었습니다.", POSSIBLE)


def terms(listing: Listing, line: Line) -> Iterator[Edit]:
    """A term too many or too few, and brackets that are missing."""
    near = listing.known_at(line, lists=False)[:NEAREST]
    for span in line.values:
        cuts = [at for at in line.outermost(span) if line.word(at) in ARITHMETIC and at > span[0]]
        edges = [span[0] - 1, *cuts, span[1]]
        for at, (start, cut, end) in enumerate(zip(edges, edges[1:], edges[2:], strict=False)):
            if start + 1 == cut or cut + 1 == end:
                continue
            both, why = (start + 1, end), "식에 없어야 할 항이 있습니다."
            yield line.edit(both, line.code((start + 1, cut)), why, POSSIBLE)
            yield line.edit(both, line.code((cut + 1, end)), why, RARE)
            if len(cuts) > 1 and line.word(cut) in "+-":
                why = "곱셈과 나눗셈, 나머지는 덧셈보다 먼저 계산됩니다. 괄호로 묶으세요."
                for group in {both, (span[0], end), (edges[at] + 1, span[1])} - {span}:
                    yield line.edit(group, f"({line.code(group)})", why, COMMON)
        if line.word(span[0] - 1) in ("=", "return", "+=", *COMPARISONS):
            for rank, name in enumerate(near):
                for sign in "+-*%":
                    new = f"{line.code(span)} {sign} {name}"
                    yield line.edit(span, new, "식에 빠진 항이 있습니다.", REMOTE + 1 + rank / 4)
    for level in line.levels[1:]:
        items = line.split(level, (",",))
        for left, right in pairwise(items):
            why = "없어야 할 값이 들어 있습니다."
            yield line.edit((left[0], right[1]), line.code(left), why, RARE)
            yield line.edit((left[0], right[1]), line.code(right), why, RARE + 0.5)


def calls(listing: Listing, line: Line) -> Iterator[Edit]:
    """A call that is missing around a value, or should not be there."""
    dialect = listing.dialect
    for span in line.values:
        code, first = line.code(span), line.tokens[span[0]]
        if first.kind in ("number", "text") and span[1] - span[0] == 1:
            continue
        is_result = bool(re.search(r"\b(print\w*|return|log|cout)\b", line.text))
        is_outer = line.word(span[0] - 1) in ("=", "return", "in")
        is_operand = line.operand_end(span[0]) == span[1]
        for template, why in dialect.wrappers.items():
            cost = RARE if is_result or is_outer else REMOTE
            if is_operand or "({0}" in template:
                yield line.edit(span, template.format(code), why, cost)
        if is_result or is_outer:
            for name in listing.known_at(line, lists=True)[:3]:
                for template in dialect.greatest:
                    cost = COMMON if is_result and first.text == name else REMOTE
                    why = "구하는 값은 한 칸이 아니라 전체에서 나옵니다."
                    yield line.edit(span, template.format(name), why, cost)
        if is_result or line.word(span[0] - 1) == "=":
            yield from _remainders(listing, line, span)
    for start, end in line.closer.items():
        if start and line.word(start) == "(" and line.word(end + 1) == "%":
            modulus, inner = line.word(end + 2), line.code((start, end + 1))[1:-1]
            why = "음수의 나머지는 음수입니다."
            if "-" in inner and not dialect.is_indented:
                yield line.edit((start, end + 1), f"({inner} + {modulus})", why, LIKELY)
        if start and line.word(start) == "(" and line.tokens[start - 1].kind == "name":
            first_name = start - 3 if line.word(start - 2) == "." else start - 1
            for argument in line.split((start + 1, end), (",",)) if first_name > 0 else ():
                why = f"`{line.word(start - 1)}` 호출이 없어야 합니다."
                yield line.edit((first_name, end + 1), line.code(argument), why, RARE)
    if line.assignment and line.word(line.assignment[1]) == "=" and line.indent:
        target, sign, value = line.assignment
        if listing.places.get(line.word(target[0]), [line.number])[0] < line.number:
            why = "앞서 구한 값을 덮어씁니다. 그 값과 함께 계산해야 합니다."
            yield line.edit((sign, sign + 1), "+=", why, COMMON)
            for template in dialect.larger, dialect.smaller:
                new = template.format(line.code(target), line.code(value))
                yield line.edit(value, new, why, COMMON + 0.5)


def _remainders(listing: Listing, line: Line, span: Span) -> Iterator[Edit]:
    moduli = {
        each.word(at + 1)
        for each in listing.lines
        for at, token in enumerate(each.tokens[:-1])
        if token.text in ("%", "%=") and each.tokens[at + 1].kind in ("name", "number")
    }
    code = line.code(span)
    if len(line.split(span, ("+", "-"))) > 1:
        code = f"({code})"
    for modulus in sorted(moduli):
        yield line.edit(span, f"{code} % {modulus}", "여기서도 나머지를 구해야 합니다.", POSSIBLE)


def rewritten(listing: Listing, line: Line, symptom: str) -> Iterator[Edit]:
    """By the language's own rules."""
    code = line.text[: line.tokens[-1].end]
    texts = [range(token.start + 1, token.end) for token in line.tokens if token.kind == "text"]
    for rule in listing.dialect.rewrites:
        if rule.needs_sign and not re.search(rule.sign, symptom):
            continue
        if rule.context and not re.search(rule.context, listing.source):
            continue
        matches = [
            match
            for match in re.finditer(rule.pattern, code)
            if not any(match.start() in text for text in texts)
        ]
        for into in _filled(listing, line, rule.into) if matches else ():
            for chosen in [*([match] for match in matches), matches]:
                text = line.text
                for match in reversed(chosen):
                    text = text[: match.start()] + match.expand(into) + text[match.end() :]
                yield Edit(line.number, text, rule.why, rule.cost, rule.sign)


def _filled(listing: Listing, line: Line, templates: tuple[str, ...]) -> Iterator[str]:
    for template in templates:
        if hole := re.search(r"\{(name|list)\}", template):
            known = listing.known_at(line, lists=hole[1] == "list")[:NEAREST]
            yield from (template.replace(hole[0], name) for name in known)
        else:
            yield template
