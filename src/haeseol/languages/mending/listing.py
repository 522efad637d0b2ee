"""A program as lines of tokens. No parser is asked, since the program may not even compile."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from haeseol.languages.mending.dialect import Dialect, Edit

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=")
ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^")
READS = r"\b(input|read\w*|next[A-Z]?\w*(?=\()|split|scanf|cin|stdin|Scanner|\w+Reader|StringTokenizer)\b"
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_BRANCHES = ("if", "elif", "while")

Span = tuple[int, int]  # of tokens: the first, and the one after the last


class Token(NamedTuple):
    kind: str  # name, keyword, type, number, text or sign
    text: str
    start: int  # in its line
    end: int


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    tokens: tuple[Token, ...]

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip())]

    @property
    def whole(self) -> Span:
        return 0, len(self.tokens)

    def word(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def code(self, span: Span) -> str:
        return self.text[self.tokens[span[0]].start : self.tokens[span[1] - 1].end]

    def replaced(self, changes: dict[Span, str]) -> str:
        text = self.text
        for (first, after), new in sorted(changes.items(), reverse=True):
            text = text[: self.tokens[first].start] + new + text[self.tokens[after - 1].end :]
        return text

    def edit(self, span: Span, new: str, why: str, cost: float, sign: str = "") -> Edit:
        return Edit(self.number, self.replaced({span: new}), why, cost, sign)

    @cached_property
    def closer(self) -> dict[int, int]:
        """Where each bracket that is closed on this line is."""
        found, opened = {}, []
        for index, token in enumerate(self.tokens):
            if token.text in _CLOSERS:
                opened.append(index)
            elif opened and token.text == _CLOSERS[self.word(opened[-1])]:
                found[opened.pop()] = index
        return found

    def outermost(self, span: Span) -> Iterator[int]:
        """The tokens that lie in no bracket within the span."""
        index = span[0]
        while index < span[1]:
            yield index
            index = self.closer.get(index, index) + 1

    def split(self, span: Span, separators: tuple[str, ...]) -> list[Span]:
        cuts = [index for index in self.outermost(span) if self.word(index) in separators]
        starts, ends = [span[0], *(cut + 1 for cut in cuts)], [*cuts, span[1]]
        return [(start, end) for start, end in zip(starts, ends, strict=True) if start < end]

    @cached_property
    def levels(self) -> list[Span]:
        """The line, and what each pair of brackets holds."""
        return [self.whole, *((start + 1, end) for start, end in self.closer.items())]

    def is_variable(self, index: int) -> bool:
        is_member_or_call = self.word(index - 1) in (".", "::", "->") or self.word(index + 1) == "("
        return self.tokens[index].kind == "name" and not is_member_or_call

    def is_binary(self, index: int) -> bool:
        before = self.tokens[index - 1]
        is_operand = before.kind in ("name", "number", "text") or before.text in (")", "]")
        return index > 0 and is_operand

    def operand_end(self, index: int) -> int:
        """Past the members, calls and indices that follow a token."""
        end = self.closer.get(index, index) + 1
        while True:
            if end in self.closer and self.word(end) != "{":
                end = self.closer[end] + 1
            elif self.word(end) in (".", "::", "->") and self.word(end + 1):
                end += 2
            else:
                return end

    @cached_property
    def values(self) -> list[Span]:
        """Each whole piece of arithmetic: an argument, an index, a side of a comparison."""
        found = []
        for level in self.levels:
            start, expects = None, True
            index = level[0]
            while index <= level[1]:
                token = self.tokens[index] if index < level[1] else None
                if token and expects and self._starts_operand(index):
                    start = index if start is None else start
                    index, expects = min(self.operand_end(index), level[1]), False
                    continue
                if token and token.text in ARITHMETIC and (not expects or token.text == "-"):
                    start, expects = index if start is None else start, True
                    index += 1
                    continue
                if start is not None and not expects and self._is_read((start, index)):
                    found.append((start, index))
                start, expects = None, True
                index = self.closer.get(index, index) + 1
        return found

    def _starts_operand(self, index: int) -> bool:
        if self.word(index) in ("(", "["):
            return index in self.closer and self.word(index - 1) not in ("for", *_BRANCHES)
        is_call = self.tokens[index].kind == "keyword" and self.word(index + 1) == "("
        if is_call and self.word(index) == "int":
            return True
        return self.tokens[index].kind in ("name", "number", "text")

    def _is_read(self, span: Span) -> bool:
        """As against a statement, a declaration, or what is assigned to."""
        before, after = self.word(span[0] - 1), self.word(span[1])
        if after in (*ASSIGNMENTS, "++", "--") or span[0] < self.assigned_until:
            return False
        if span[0] == 0 or before in ("for", "def", "function", "class", "import", "new", "++"):
            return False
        is_named = self.tokens[span[0] - 1].kind in ("keyword", "type", "name")
        return not is_named or before in ("return", "in", "of", "else", "and", "or", *_BRANCHES)

    @cached_property
    def assigned_until(self) -> int:
        """Where `a, b = …` has its sign, or 0 if its targets are not plain names."""
        for index, token in enumerate(self.tokens):
            if token.text == "=":
                return index
            if token.kind != "name" and token.text != ",":
                break
        return 0

    @cached_property
    def assignment(self) -> tuple[Span, int, Span] | None:
        """The target, the sign and the value, if that is what the line ends with."""
        end = len(self.tokens) - (self.word(len(self.tokens) - 1) == ";")
        signs = [index for index in self.outermost((0, end)) if self.word(index) in ASSIGNMENTS]
        if len(signs) != 1 or signs[0] + 1 == end:
            return None
        [sign] = signs
        for start in range(sign):
            if self.tokens[start].kind == "name" and self.operand_end(start) == sign:
                return (start, sign), sign, (sign + 1, end)
        return None

    @cached_property
    def conditions(self) -> list[Span]:
        found = []
        for index, token in enumerate(self.tokens):
            if token.text not in _BRANCHES:
                continue
            level = max(level for level in self.levels if level[0] <= index < level[1])
            rest = self.outermost((index + 1, level[1]))
            stops = [at for at in rest if self.word(at) in (":", "else", "for")]
            closer = self.closer.get(index + 1, 0)
            goes_on = self.word(closer + 1) in ("and", "or", "in", *COMPARISONS, *ARITHMETIC)
            if self.word(index + 1) == "(" and closer and not goes_on:
                found.append((index + 2, closer))
            else:
                found.append((index + 1, stops[0] if stops else level[1]))
        return [(start, end) for start, end in found if start < end]


class Listing:
    def __init__(self, source: str, dialect: Dialect) -> None:
        self.source, self.dialect = source, dialect
        self.lines = list(_lines(source, dialect))
        self._visible: dict[int, list[str]] = {}  # by line

    def _uses(self) -> Iterator[tuple[Line, int]]:
        for line in self.lines:
            if line.word(0) not in ("import", "from", "using", "package", "#"):
                yield from ((line, at) for at in range(len(line.tokens)) if line.is_variable(at))

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """The lines that each variable is on."""
        found = defaultdict(list)
        readers = re.findall(_READER, self.source)
        for line, index in self._uses():
            if (
                not re.fullmatch(_LIBRARY_NAME, line.word(index))
                and line.word(index) not in readers
            ):
                found[line.word(index)].append(line.number)
        return dict(found)

    @cached_property
    def depths(self) -> dict[str, int]:
        """How many indices each variable takes at most. One that has members counts as a list."""
        found = dict.fromkeys(self.places, 0)
        for line, index in self._uses():
            if (name := line.word(index)) not in found:
                continue
            depth, at = 0, index + 1
            while line.word(at) == "[" and at in line.closer:
                depth, at = depth + 1, line.closer[at] + 1
            is_walked = line.word(index - 1) in ("in", "of") or line.word(index + 1) == "."
            is_made = line.word(index + 1) == "=" and line.word(index + 2) in ("[", "list", "new")
            found[name] = max(found[name], depth, int(is_walked or is_made))
        return found

    @cached_property
    def arrays(self) -> set[str]:
        """Those that are declared with brackets, as in C and Java."""
        declared = re.findall(r"(?m)^\s*(?:int|long|char|bool|double) ([^=(\n]*)", self.source)
        after_the_type = re.findall(r"\w(?:\[\])+ (\w+)", self.source)
        return {*after_the_type, *re.findall(r"(\w+)\[", " ".join(declared))}

    def changed(self, edit: Edit) -> Line:
        keywords = self.dialect.keywords
        tokens = [
            Token("keyword" if match[0] in keywords else kind, match[0], *match.span())
            for match in re.finditer(self.dialect.tokens, edit.text)
            if (kind := match.lastgroup) and kind != "skip"
        ]
        return Line(edit.line, edit.text, tuple(tokens))

    def length_of(self, name: str) -> str:
        """As the program asks for it, or as its type would."""
        word = re.escape(name)
        if asked := re.search(rf"\b{word}\.(length|size)\b(\(\))?", self.source):
            return asked[0]
        for declared, template in self.dialect.typed_lengths:
            if re.search(rf"{declared} {word}\b", self.source):
                return template.format(name)
        return self.dialect.length.format(name)

    def heads_around(self, line: Line) -> list[Line]:
        """Of the blocks that it is in, from the innermost."""
        heads = [line]
        for each in reversed(self.lines):
            if each.number < line.number and len(each.indent) < len(heads[-1].indent):
                heads.append(each)
        return heads[1:]

    def known_at(self, line: Line, lists: bool) -> list[str]:
        """The lists, or the other variables, that mean something on a line: the nearest first."""
        return [name for name in self.visible_at(line) if bool(self.depths[name]) == lists]

    def visible_at(self, line: Line) -> list[str]:
        if line.number not in self._visible:
            words = {token.text for each in self._in_sight(line) for token in each.tokens}
            distances = {
                name: min(abs(number - line.number) for number in numbers)
                for name, numbers in self.places.items()
                if name in words
            }
            self._visible[line.number] = sorted(distances, key=distances.__getitem__)
        return self._visible[line.number]

    def _in_sight(self, line: Line) -> Iterator[Line]:
        """The lines whose variables it can use. Indentation is taken to show the blocks."""
        depth = len(line.indent)
        closed: list[Line] = []  # the lines of a block that has ended, while its head is sought
        for each in reversed([each for each in self.lines if each.number <= line.number]):
            if len(each.indent) > depth:
                closed.append(each)
                continue
            is_over = each.word(0) == "for" and each.number < line.number  # with its counter
            if not closed and (not is_over or len(each.indent) < depth or self.dialect.is_indented):
                yield each
            elif self.dialect.is_indented and each.word(0) not in ("def", "class"):
                yield from (each, *closed)  # where blocks have no variables of their own
            depth, closed = len(each.indent), []
        if self.dialect.is_indented and line.indent:  # a function may use what is assigned below
            yield from (each for each in self.lines if not each.indent and each.assigned_until)

    @cached_property
    def unread(self) -> set[str]:
        """Variables that are made and never used, which a slip often leaves behind."""
        return {name for name, numbers in self.places.items() if len(numbers) == 1}

    def pieces_at(self, line: Line, spans: Callable[[Line], Iterable[Span]]) -> list[str]:
        """Those of other lines that would mean something on this one: the nearest first."""
        hidden = self.places.keys() - set(self.visible_at(line))
        found = (
            other.code(span)
            for other in sorted(self.lines, key=lambda other: abs(other.number - line.number))
            for span in spans(other)
            if not any(other.word(at) in hidden for at in range(*span))
        )
        return [code for code in dict.fromkeys(found) if not re.search(READS, code)]

    def literals(self, kind: str) -> list[str]:
        tokens = (token for line in self.lines for token in line.tokens)
        return list(dict.fromkeys(token.text for token in tokens if token.kind == kind))


_READER = r"\b(?:Scanner|Buffered(?:Reader|Writer)|StringTokenizer) (\w+)"
_LIBRARY_NAME = (
    r"[A-Z][a-z]{2,}\w*|_|__\w+__|sys|math|heapq|std|cin|cout|endl|console|args|fs|input"
)


def _lines(source: str, dialect: Dialect) -> Iterator[Line]:
    """Those that hold code. A token that runs over several lines is left out."""
    texts = source.split("\n")
    tokens: defaultdict[int, list[Token]] = defaultdict(list)
    number, position = 1, 0
    for match in re.finditer(dialect.tokens, source):
        number += source.count("\n", position, match.start())
        position = match.start()
        if match.lastgroup and match.lastgroup != "skip" and "\n" not in match[0]:
            kind = "keyword" if match[0] in dialect.keywords else match.lastgroup
            start = position - source.rfind("\n", 0, position) - 1
            tokens[number].append(Token(kind, match[0], start, start + len(match[0])))
    for number, found in tokens.items():
        yield Line(number, texts[number - 1], tuple(found))
