"""The comments in a page's Markdown. They are the author's notes, and are never published."""

import re
from collections.abc import Iterator

# Ends a post's summary. It says nothing, and Material's blog looks for it in the HTML.
MORE = re.compile(r"<!--\s*more\s*-->")

# From left to right, so that a comment may hold code, and code may hold a comment.
_PIECE = re.compile(
    r"""
    (?P<code>
        ^[ \t>]*+(?:(?:[-*+]|\d+[.)])[ ]+)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)
            .*?\n[ \t>]*+(?P=fence)[`~]*[ \t]*$
        | (?<!`)(?P<ticks>`++)(?:(?!\n[ \t>]*(?:\n|<!--|[-*+\#]+[ ])).)+?(?<!`)(?P=ticks)(?!`)
        | <script\b.*?</script>
        | \\[\\`<{]
    )
    | (?P<comment>
        <!--.*?-->
        | \{%-?\s*comment\b.*?\{%-?\s*endcomment\s*-?%\}
        | \{%-?\s*\#.*?%\}
        | \{::comment\}.*?\{:/(?:comment)?\}
    )
    | (?P<unclosed> ^[ \t>]*<!--(?!.*?-->) | \{%-?\s*comment\b | \{::comment\} )
    """,
    re.S | re.M | re.X,
)
_SIGNS = ("<!--", "{%", "{::")
# A line whose indented followers are its content, and not code: an item, a box, a tab, a footnote.
_CONTAINER = re.compile(r"[-*+:] |\d+[.)] |!!!|\?\?\?|===|\[\^|<")
_CODE_INDENT = 4


def without_comments(markdown: str) -> str:
    kept, position = [], 0
    for comment in _pieces(markdown, "comment"):
        if not MORE.fullmatch(comment[0]):
            start, end = _with_its_line(markdown, *comment.span())
            kept.append(markdown[position:start])
            position = end
    return "".join([*kept, markdown[position:]])


def unclosed_comment(markdown: str) -> int | None:
    """The offset of a comment that never ends."""
    return next((piece.start() for piece in _pieces(markdown, "unclosed")), None)


def is_prose(markdown: str, offset: int) -> bool:
    """Whether this place is outside all code and comments."""
    covered = any(piece.start() <= offset < piece.end() for piece in _PIECE.finditer(markdown))
    return not covered and not _is_indented_code(markdown, offset)


def _pieces(markdown: str, kind: str) -> Iterator[re.Match[str]]:
    if not any(sign in markdown for sign in _SIGNS):
        return
    position = 0
    while piece := _PIECE.search(markdown, position):
        position = piece.end()
        if piece["code"]:
            continue
        if _is_indented_code(markdown, piece.start()):
            position = piece.start() + 1
        elif piece[kind]:
            yield piece


def _with_its_line(markdown: str, start: int, end: int) -> tuple[int, int]:
    """A comment alone on its line takes the line along: a blank one would end a list or a table."""
    line_start = markdown.rfind("\n", 0, start) + 1
    line_end = markdown.find("\n", end) + 1 or len(markdown)
    if markdown[line_start:start].strip() or markdown[end:line_end].strip():
        return start, end
    return line_start, line_end


def _is_indented_code(markdown: str, offset: int) -> bool:
    line_start = markdown.rfind("\n", 0, offset) + 1
    indent = _indent(markdown[line_start:].partition("\n")[0])
    if indent < _CODE_INDENT:
        return False
    below = ""
    for line in reversed(markdown[:line_start].splitlines()):
        if line.strip() and _indent(line) <= indent - _CODE_INDENT:
            margin = _indent(line) + (_CODE_INDENT if _CONTAINER.match(line.lstrip()) else 0)
            continues_paragraph = bool(below.strip()) or markdown[:line_start].endswith(f"{line}\n")
            return indent >= margin + _CODE_INDENT and not continues_paragraph
        below = line
    return True


def _indent(line: str) -> int:
    spaced = line.expandtabs(_CODE_INDENT)
    return len(spaced) - len(spaced.lstrip(" "))
