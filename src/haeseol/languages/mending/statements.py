"""Changes to a condition, and to which statements there are and where they stand."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise, product

from haeseol.languages.mending.dialect import COMMON, LIKELY, POSSIBLE, RARE, REMOTE, Edit
from haeseol.languages.mending.listing import READS, Line, Listing, Span

_NOT_SIMPLE = (
    *("if", "elif", "else", "for", "while", "do", "def", "class", "try", "except", "with"),
    *("import", "from", "using", "function", "static", "public", "global", "nonlocal", "#", "@"),
)
_JUMPS = ("return", "break", "continue")
_NEAR = 8  # lines between a statement and the place where it may belong as well
_MISSING = "조건이 하나 빠져서, 걸러야 할 경우가 그대로 지나갑니다."
_MISSING_ITEM = r"Index|Bounds|Empty|NoSuch|NullPointer|undefined|SIG|KeyError"


def conditions(listing: Listing, line: Line) -> Iterator[Edit]:
    dialect = listing.dialect
    joints = dialect.both, dialect.either
    why = "모두 맞아야 하는 조건인지, 하나만 맞아도 되는 조건인지가 바뀌었습니다."
    for old, new in joints, joints[::-1]:
        alike = {(at, at + 1): new for at, token in enumerate(line.tokens) if token.text == old}
        yield from (line.edit(span, new, why, COMMON) for span in alike)
        yield Edit(line.number, line.replaced(alike), why, COMMON)
    for span in line.conditions:
        parts = line.split(span, joints)
        for left, right in pairwise(parts):
            both, why = (left[0], right[1]), "없어야 할 조건이 맞는 경우까지 가릅니다."
            yield line.edit(both, line.code(left), why, POSSIBLE)
            yield line.edit(both, line.code(right), why, POSSIBLE)
            text = line.replaced({left: line.code(right), right: line.code(left)})
            why = "조건은 왼쪽부터 계산됩니다. 범위를 먼저 확인해야 합니다."
            yield Edit(line.number, text, why, RARE, _MISSING_ITEM)
            if len(parts) > 2 and dialect.either in line.code(span):
                why = "`그리고`가 `또는`보다 먼저 묶입니다. 괄호가 필요합니다."
                yield line.edit(both, f"({line.code(both)})", why, POSSIBLE)
        yield from _relaxed(listing, line, parts)
        code = line.code(span)
        yield line.edit(span, dialect.negation.format(f"({code})"), "조건이 반대입니다.", RARE)
        yield line.edit(span, dialect.truths[0], "이 조건은 없어야 합니다.", RARE)
        yield line.edit(span, dialect.truths[1], "이 갈래는 없어야 합니다.", RARE)
        grouped = f"({code})" if len(line.split(span, (dialect.either,))) > 1 else code
        for guard, opposite, cost in _guards(listing, line, span):
            yield line.edit(span, guard, "확인해야 하는 것이 다릅니다.", max(cost + 1, REMOTE))
            new = f"{guard} {dialect.both} {grouped}"
            yield line.edit(span, new, _MISSING, cost, _MISSING_ITEM)
            new = f"{opposite} {dialect.either} {code}"
            yield line.edit(span, new, _MISSING, cost + 0.5, _MISSING_ITEM)
            if "[" in guard:  # it may rely on the bounds that are checked already
                yield line.edit(span, f"{grouped} {dialect.both} {guard}", _MISSING, cost)
                yield line.edit(span, f"{code} {dialect.either} {opposite}", _MISSING, cost + 0.5)


def _relaxed(listing: Listing, line: Line, parts: list[Span]) -> Iterator[Edit]:
    """A cell that is only asked whether it is set may also be bettered."""
    why = "이미 값이 있어도, 더 나은 값이면 바꾸어야 합니다."
    for each in listing.lines:
        if not each.assignment or not 0 <= each.number - line.number <= 3:
            continue
        target, value = each.code(each.assignment[0]), each.code(each.assignment[2])
        for part, sign in product(parts, "><"):
            if "[" in target and target in line.code(part):
                new = f"({line.code(part)} {listing.dialect.either} {target} {sign} {value})"
                yield line.edit(part, new, why, RARE)


def narrowed(listing: Listing, line: Line) -> Iterator[Edit]:
    """An `else` that takes more cases than it should."""
    for index, token in enumerate(line.tokens[:2]):
        if token.text == "else" and line.word(index + 1) != "if":
            for guard, _, cost in _guards(listing, line, (0, 0)):
                new = listing.dialect.otherwise_if.format(guard)
                yield line.edit((index, index + 1), new, "남은 경우 모두가 아닙니다.", cost + 1)


def _guards(listing: Listing, line: Line, span: Span) -> Iterator[tuple[str, str, float]]:
    """Conditions that might be missing, each with its opposite."""
    dialect, negated = listing.dialect, listing.dialect.negation.format
    body = [each for each in listing.lines if 0 < each.number - line.number <= 3]
    own = [line.word(at) for at in range(*span) if line.word(at) in listing.places]
    for part in listing.pieces_at(line, partial(_parts, joints=(dialect.both, dialect.either)))[:6]:
        yield part, negated(f"({part})"), RARE + 0.5
        yield negated(f"({part})"), part, REMOTE
    for name in listing.known_at(line, lists=True)[:3]:
        for template in dialect.has_items:
            guard = template.format(name)
            opposite = guard[1:] if guard[0] == "!" else negated(guard)
            is_stack = any(f"{name}.p" in each.text for each in listing.lines)
            yield guard, opposite, POSSIBLE if is_stack else REMOTE + 1
            yield opposite, guard, POSSIBLE + 0.5 if is_stack else REMOTE + 1
        size = listing.length_of(name)
        is_here = any(token.text == name for token in line.tokens)
        yield f"{size} > 1", f"{size} <= 1", RARE if is_here else REMOTE + 1
        for index in re.findall(rf"\b{re.escape(name)}\[([^\[\]:]*[a-z][^\[\]:]*)\]", line.text):
            yield f"{index} < {size}", f"{index} >= {size}", RARE
            if "-" in index:
                yield f"{index} >= 0", f"{index} < 0", POSSIBLE + 0.5
    for each in body:
        if each.assignment and each.word(each.assignment[0][1] - 1) == "]":
            target, value = each.code(each.assignment[0]), each.code(each.assignment[2])
            yield negated(target), target, COMMON + 0.5
            for unset in "0", "-1":
                yield f"{target} == {unset}", f"{target} != {unset}", POSSIBLE + 0.5
            yield f"{target} > {value}", f"{target} <= {value}", RARE
    plain = list(dict.fromkeys(name for name in own if not listing.depths[name]))
    near = listing.known_at(line, lists=False)[:5]
    for name in plain[:3] or near[:2]:
        yield f"{name} >= 0", f"{name} < 0", POSSIBLE + 0.5
        yield f"{name} > 0", f"{name} == 0", RARE
        for other in listing.known_at(line, lists=False)[:10]:
            if other != name:
                yield f"{name} < {other}", f"{name} >= {other}", REMOTE
                yield f"{name} <= {other}", f"{name} > {other}", REMOTE + 0.5
    for name in near:
        yield f"{name} > 0", f"{name} == 0", REMOTE
        yield f"{name} == 0", f"{name} != 0", REMOTE + 0.5
        yield name, negated(name), REMOTE + 0.5
    for one, other in combinations(near[:4], 2):
        yield f"{one} != {other}", f"{one} == {other}", REMOTE
        yield f"{one} == {other}", f"{one} != {other}", REMOTE + 0.5
        for low, high in (one, other), (other, one):
            yield f"{low} < {high}", f"{low} >= {high}", REMOTE + 1
            yield f"{low} <= {high}", f"{low} > {high}", REMOTE + 1
    indices = dict.fromkeys(re.findall(r"\w((?:\[[^\[\]]+\])+)", line.text))
    for name in listing.known_at(line, lists=True)[:5]:
        for index in [*indices, *(f"[{each}]" for each in near[:2])]:
            if index.count("[") == listing.depths[name] and name + index not in line.text:
                cell = name + index
                yield negated(cell), cell, RARE
                yield f"{cell} == 1", f"{cell} != 1", REMOTE
                yield f"{cell} != 0", f"{cell} == 0", REMOTE


def _parts(line: Line, joints: tuple[str, ...]) -> list[Span]:
    return [part for span in line.conditions for part in line.split(span, joints)]


def guarded(listing: Listing, line: Line) -> Iterator[Edit]:
    """A statement that should not always run."""
    if not is_simple(listing, line) or _declares(listing, line) or re.search(READS, line.text):
        return
    for guard, _, cost in _guards(listing, line, line.whole):
        new = listing.dialect.guarded.format(guard, line.code(line.whole))
        yield line.edit(line.whole, new, _MISSING, cost + 1.5, _MISSING_ITEM)


def replaced(listing: Listing, line: Line) -> Iterator[Edit]:
    """A statement for another that is near it."""
    if not is_simple(listing, line) or _declares(listing, line):
        return

    def statement(other: Line) -> list[Span]:
        return [other.whole] if is_simple(listing, other) and not _declares(listing, other) else []

    cost = RARE if line.word(0) in _JUMPS else REMOTE + 1.5
    for code in listing.pieces_at(line, statement)[:6]:
        yield line.edit(line.whole, code, "여기서 해야 하는 일이 다릅니다.", cost)


def is_simple(listing: Listing, line: Line) -> bool:
    """Whether it is whole statements, beside which another can stand."""
    opened = sum((token.text in "([{") - (token.text in ")]}") for token in line.tokens)
    last = line.tokens[-1].text
    is_ended = last == listing.dialect.end or last not in (":", ",", "{", "}", "\\")
    return line.word(0) not in _NOT_SIMPLE and line.word(0) != "}" and not opened and is_ended


def removed(listing: Listing, line: Line) -> Iterator[Edit]:
    is_one_line_branch = line.word(0) == "if" and line.tokens[-1].text not in (":", "{", ")")
    if is_one_line_branch or (is_simple(listing, line) and not _declares(listing, line)):
        cost = POSSIBLE if line.word(0) in _JUMPS or "print" in line.text else RARE
        yield line.edit(line.whole, listing.dialect.nothing, "이 줄은 없어야 합니다.", cost)


def _declares(listing: Listing, line: Line) -> bool:
    names = [token.text for token in line.tokens if token.text in listing.places]
    is_typed = len(line.tokens) > 1 and line.tokens[1].kind == "name" and line.word(0) != "return"
    return is_typed or any(listing.places[name][0] == line.number for name in names[:1])


def indented(listing: Listing, line: Line) -> Iterator[Edit]:
    if not listing.dialect.is_indented:
        return
    earlier = [each for each in listing.lines if each.number < line.number]
    indents = [earlier[-1].indent + "    "] if earlier and earlier[-1].text.endswith(":") else []
    for each in reversed(earlier):
        if not indents or len(each.indent) < len(indents[-1]):
            indents.append(each.indent)
    why = "들여쓰기가 달라서, 이 줄이 실행되는 때와 횟수가 다릅니다."
    for indent in indents or [""]:
        cost = COMMON if abs(len(indent) - len(line.indent)) <= 4 else POSSIBLE
        yield Edit(line.number, indent + line.text.lstrip(), why, cost, "Indentation|TabError")


def added(listing: Listing, line: Line) -> Iterator[Edit]:
    """A statement that is missing here, or stands elsewhere."""
    dialect = listing.dialect
    opens_block = line.tokens[-1].text == "{" and line.word(0) in ("for", "while", "if", "}")
    if not is_simple(listing, line) and not opens_block:
        return
    code = line.code(line.whole)
    joint = " " if code[-1] in ";{" else "; "
    for statement, why, cost, sign in _missing(listing, line):
        if statement.rstrip(";") == code.rstrip(";"):
            continue
        ended = statement.rstrip(";") + dialect.end
        if line.word(0) not in _JUMPS:
            yield line.edit(line.whole, code + joint + ended, why, cost, sign)
        if ended.rstrip(";") not in _JUMPS:
            before = f"{statement.rstrip(';')}; {code}"
            yield line.edit(line.whole, before, why, cost + 0.5, sign)


def _missing(listing: Listing, line: Line) -> Iterator[tuple[str, str, float, str]]:
    dialect = listing.dialect
    words = {token.text for token in line.tokens}
    numbers = listing.known_at(line, lists=False)
    count = min(numbers, key=list(listing.places).index, default="0")
    for name in listing.known_at(line, lists=True)[:3]:
        is_here = name in words
        for template in dialect.array_sorting if name in listing.arrays else dialect.sorting:
            yield (
                template.format(name, count),
                "먼저 정렬해야 합니다.",
                RARE if is_here else REMOTE + 1,
                "",
            )
        is_older = listing.places[name][0] < _head_above(listing, line) < listing.places[name][-1]
        for template in dialect.emptying:
            cost = RARE if is_older and _is_first_in_loop(listing, line) else REMOTE + 1
            yield template.format(name), "앞에서 쓴 값이 남아 있습니다.", cost, ""
        if line.word(1) == "." and not is_here:
            twin = name + line.code((1, len(line.tokens)))
            yield twin, "짝이 되는 리스트도 함께 바꾸어야 합니다.", REMOTE, ""
    if line.indent:
        yield "break", "여기서 반복을 끝내야 합니다.", RARE, ""
        yield "continue", "여기서 다음 차례로 넘어가야 합니다.", REMOTE, ""
        yield "return", "여기서 함수를 끝내야 합니다.", REMOTE, ""
        if re.search(r"print|cout", line.text):
            yield dialect.exiting, "답을 출력했으면 여기서 끝내야 합니다.", POSSIBLE + 0.5, ""
        for name in _left_over(listing, line):
            is_beginning = _is_first_in_block(listing, line)
            why = "앞에서 센 값이 남아 있습니다."
            yield f"{name} = 0", why, POSSIBLE if is_beginning else RARE + 0.5, ""
    if mirrored := _mirrored(listing, line):
        yield mirrored, "양쪽 방향을 모두 이어야 합니다.", LIKELY, ""
    pushed = re.search(
        r"(?:append|add|offer|push|deque|dfs|bfs)\w*\W+(?:new \w+\W+)?(.*)", line.text
    )
    keys = re.findall(r"\w+", pushed[1]) if pushed else []
    for other in listing.lines:
        if not is_simple(listing, other) or other.word(0) in _JUMPS:
            continue
        if other.word(0) in listing.places and other.word(0) not in listing.visible_at(line):
            continue
        distance = abs(other.number - line.number)
        code = other.code(other.whole)
        if not other.assignment:
            if keys and other.word(2) in ("add", "insert") and other.word(0) not in words:
                why = "넣을 때 표시하지 않으면 같은 곳을 다시 넣습니다."
                yield f"{other.code((0, 3))}({keys[0]})", why, RARE, "^(TLE|MLE)"
            if 0 < distance <= _NEAR and "." in code and not re.search("input|read", code):
                yield code, "이 일이 여기서도 일어나야 합니다.", REMOTE + 1 + distance / _NEAR, ""
            continue
        target, sign, value = other.assignment
        name, code = other.word(target[0]), other.code((target[0], value[1]))
        depth = other.code(target).count("[")
        if depth and len(keys) >= depth:
            cell = name + "".join(f"[{key}]" for key in keys[:depth])
            why = "넣을 때 표시하지 않으면 같은 곳을 다시 넣습니다."
            if value[1] - value[0] == 1:
                yield f"{cell} = {other.code(value)}", why, COMMON + 0.5, "^(TLE|MLE)"
            else:
                yield from ((f"{cell} = {first}", why, RARE, "") for first in (0, 1))
        if distance and distance <= 2 * _NEAR and not re.search("input|read|next", code):
            is_reset = other.number < line.number and len(other.indent) < len(line.indent)
            why = "이 값을 여기서 다시 정해야 합니다."
            cost = RARE if is_reset and _is_first_in_loop(listing, line) else REMOTE + 0.5
            yield code, why, cost + distance / (2 * _NEAR), ""
        if 0 < line.number - other.number <= 4 and (undone := _undone(listing, other)):
            yield undone, "돌아온 뒤에는 바꾼 것을 되돌려야 합니다.", POSSIBLE, ""


def _left_over(listing: Listing, line: Line) -> list[str]:
    """The counters and sums that are older than the loop around it."""
    loops = [head for head in listing.heads_around(line) if head.word(0) in ("for", "while")]
    return [
        name
        for name in listing.known_at(line, lists=False)
        if loops
        and listing.places[name][0] < loops[0].number
        and re.search(rf"\b{re.escape(name)} ?(\+\+;|\+=)", listing.source)
        and name not in (token.text for token in line.tokens)
    ]


def _mirrored(listing: Listing, line: Line) -> str:
    """`edges[b].add(a)` for `edges[a].add(b)`, unless the program has that."""
    places = [at for at in range(len(line.tokens)) if listing.depths.get(line.word(at)) == 0]
    lists = [at for at, token in enumerate(line.tokens) if listing.depths.get(token.text)]
    if len(places) != 2 or lists != [0]:
        return ""
    one, other = ((at, at + 1) for at in places)
    if line.code(one) == line.code(other) or listing.places[line.word(0)][0] == line.number:
        return ""
    text = line.replaced({one: line.code(other), other: line.code(one)})
    code = text[line.tokens[0].start : line.tokens[-1].end]
    is_pair = abs(listing.places[line.code(one)][0] - listing.places[line.code(other)][0]) <= 1
    return code if is_pair and code not in listing.source else ""


def _head_above(listing: Listing, line: Line) -> int:
    """The line of the head of the block that it is in, or 0."""
    return next((head.number for head in listing.heads_around(line)), 0)


def _is_first_in_block(listing: Listing, line: Line) -> bool:
    return _head_above(listing, line) == line.number - 1


def _is_first_in_loop(listing: Listing, line: Line) -> bool:
    """Where what the last round left behind is reset."""
    index = listing.lines.index(line)
    return index > 0 and listing.lines[index - 1].word(0) in ("for", "while")


def _undone(listing: Listing, line: Line) -> str:
    assert line.assignment
    target, sign, value = line.assignment
    true, false = listing.dialect.truths
    if line.word(sign) in ("+=", "-="):
        opposite = "-=" if line.word(sign) == "+=" else "+="
        return f"{line.code(target)} {opposite} {line.code(value)}"
    opposite = {true: false, false: true, "1": "0", "0": "1"}.get(line.code(value), "")
    return opposite and f"{line.code(target)} = {opposite}"
