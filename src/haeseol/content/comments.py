"""The comments in a page's Markdown. They are the author's notes, and are never published."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

# Ends a post's summary. It says nothing, and Material's blog looks for it in the HTML.
MORE = re.compile(r"<!--\s*more\s*-->")

_OPENING = re.compile(
    r"""
    ^[ \t>]*+(?:(?:[-*+]|\d+[.)])[ ]+)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)
    | (?P<span>`+)
    | <(?P<element>script|pre)\b
    | (?P<escape>\\[\\`<{%])
    | (?P<html><!--)
    | (?P<liquid>\{%-?\s*comment\b)
    | (?P<liquid_line>\{%-?\s*\#)
    | (?P<kramdown>\{::comment\})
    | (?P<obsidian>(?<!\d)%%)  # but `100%%` is a percentage
    """,
    re.M | re.X,
)
_COMMENT_CLOSINGS = {
    "html": r"-->",
    "liquid": r"\{%-?\s*endcomment\s*-?%\}",
    "liquid_line": r"%\}",
    "kramdown": r"\{:/(?:comment)?\}",
    "obsidian": r"%%",
}
# A diagram inside an Obsidian comment has `%%` comments of its own, which do not end it.
_PAST_FENCES = re.compile(r"(?ms)(?>^[ >]*(`{3,}|~{3,}).*?^[ >]*\1|.)*?%%")
_SIGNS = ("<!--", "{%", "{::", "%%")  # without one of these a page has no comment
# A code span ends with its paragraph: at a blank line, a comment, an item or a heading.
_PARAGRAPH_END = r"\n[ \t>]*(?:\n|<!--|%%|[-*+#]+ )"
# A line whose indented followers are its content, and not code: an item, a box, a tab, a footnote.
_CONTAINER = re.compile(r"[-*+:] |\d+[.)] |!!!|\?\?\?|===|\[\^")
_CODE_INDENT = 4


class _Kind(Enum):
    CODE = auto()
    COMMENT = auto()
    UNCLOSED = auto()  # the opening of a comment


@dataclass(frozen=True)
class _Piece:
    kind: _Kind
    start: int
    end: int


def without_comments(markdown: str) -> str:
    kept, position = [], 0
    for comment in _comments(markdown, _Kind.COMMENT):
        if not MORE.fullmatch(markdown, comment.start, comment.end):
            start, end = _with_its_line(markdown, comment)
            kept.append(markdown[position:start])
            position = end
    return "".join([*kept, markdown[position:]])


def unclosed_comment(markdown: str) -> int | None:
    """The offset of a comment that never ends."""
    return next((piece.start for piece in _comments(markdown, _Kind.UNCLOSED)), None)


def prose_only(markdown: str) -> str:
    """With spaces in place of all code and comments, so that offsets stay as they are."""
    letters = list(markdown)
    spans = [(piece.start, piece.end) for piece in _pieces(markdown)]
    for start, end in [*spans, *_indented_code(markdown).items()]:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _comments(markdown: str, kind: _Kind) -> list[_Piece]:
    if not any(sign in markdown for sign in _SIGNS):
        return []
    return [piece for piece in _pieces(markdown) if piece.kind == kind]


def _pieces(markdown: str) -> Iterator[_Piece]:
    """From left to right, so that a comment may hold code, and code may hold a comment."""
    indented, closings = _indented_code(markdown), _Closings(markdown)
    position = 0
    while opening := _OPENING.search(markdown, position):
        position, form = opening.end(), str(opening.lastgroup)
        line_start = markdown.rfind("\n", 0, opening.start()) + 1
        if form == "escape" or (line_start in indented and form != "fence"):
            continue
        is_comment = form in _COMMENT_CLOSINGS
        if end := closings.end_of(opening):
            position = end
            yield _Piece(_Kind.COMMENT if is_comment else _Kind.CODE, opening.start(), end)
        elif is_comment:
            # As on GitHub, a lone `<!--` inside a sentence is text.
            is_text = form == "html" and markdown[line_start : opening.start()].strip(" \t>")
            if not is_text:
                yield _Piece(_Kind.UNCLOSED, opening.start(), position)


class _Closings:
    """Remembers where each sign comes next, or many openings would each read the whole page."""

    def __init__(self, markdown: str) -> None:
        self._markdown = markdown
        self._next: dict[str, re.Match[str] | None] = {}

    def end_of(self, opening: re.Match[str]) -> int | None:
        form, start = str(opening.lastgroup), opening.end()
        if form == "fence":
            closing = self._find(rf"(?m)^[ \t>]*+{opening[form]}[`~]*+[ \t]*$", start)
        elif form == "element":
            closing = self._find(f"</{opening[form]}>", start)
        elif form == "obsidian":
            closing = _PAST_FENCES.match(self._markdown, start)
        elif form == "span":
            closing = self._find(f"`(?<!``)`{{{len(opening[form]) - 1}}}(?!`)", start)
            paragraph_end = self._find(_PARAGRAPH_END, start)
            if closing and paragraph_end and paragraph_end.start() < closing.start():
                return None
        else:
            closing = self._find(_COMMENT_CLOSINGS[form], start)
        return closing.end() if closing else None

    def _find(self, pattern: str, start: int) -> re.Match[str] | None:
        known = self._next.get(pattern)
        if pattern not in self._next or (known and known.start() < start):
            self._next[pattern] = re.compile(pattern).search(self._markdown, start)
        return self._next[pattern]


@dataclass
class _Parent:
    """A line under which others may be indented."""

    indent: int
    code_indent: float  # from which its followers are code
    is_paragraph_open: bool = True  # no blank line follows it, so its followers continue it


def _indented_code(markdown: str) -> dict[int, int]:
    """From the start to the end of each such line."""
    lines = {}
    parents = [_Parent(0, _CODE_INDENT, is_paragraph_open=False)]
    for line in re.finditer(r"(?m)^([ \t]*)(.*)$", markdown):
        indent, text = len(line[1].expandtabs(_CODE_INDENT)), line[2]
        if not text:
            parents[-1].is_paragraph_open = False
            continue
        while parents and parents[-1].indent >= indent:
            parents.pop()
        if parents and indent >= parents[-1].code_indent and not parents[-1].is_paragraph_open:
            lines[line.start()] = line.end()
        elif text.startswith("<"):  # indenting means nothing inside HTML
            parents.append(_Parent(indent, float("inf")))
        else:
            content = indent + _CODE_INDENT if _CONTAINER.match(text) else indent
            parents.append(_Parent(indent, content + _CODE_INDENT))
    return lines


def _with_its_line(markdown: str, comment: _Piece) -> tuple[int, int]:
    """A comment alone on its line takes the line along: a blank one would end a list or a table."""
    line_start = markdown.rfind("\n", 0, comment.start) + 1
    line_end = markdown.find("\n", comment.end) + 1 or len(markdown)
    if markdown[line_start : comment.start].strip() or markdown[comment.end : line_end].strip():
        return comment.start, comment.end
    return line_start, line_end
