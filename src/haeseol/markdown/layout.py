"""Lines as GitHub reads them, laid out again so that Python-Markdown reads them alike.

Fences are placeholders by the time that this runs, so code is never touched.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from markdown.util import STX

from haeseol.markdown.formulas import IN_BRACKETS, IN_DOLLARS, is_tex

LIST_MARKER = r"[-*+]|\d{1,9}[.)]"
# Stands for the text of an empty item, which Python-Markdown would take for an underline.
NO_TEXT = "\ue001"

_LEVEL = 4  # the indentation that Python-Markdown needs for each level, and that makes code
_NESTS = 2  # the least by which a line is indented past an item's marker to belong to the item

_ITEM = re.compile(rf" *(?P<marker>{LIST_MARKER}) {{1,4}}(?=\S)")
_EMPTY_ITEM = re.compile(rf" *({LIST_MARKER}) *")
_RULE = re.compile(r" *([-*_])( *\1){2,} *")
_UNDERLINE = re.compile(r"(-+|=+) *")
_HEADING_OR_FENCE = re.compile(rf" *(#{{1,6}} |{STX})")
_CONTAINERS = re.compile(rf"( *(>|({LIST_MARKER})( |$)))*")
# A line that begins a block of its own, even straight after text. STX begins a fence's placeholder.
_BLOCK_START = re.compile(rf" *(#{{1,6}} |///|=== |\?\?\?|!!!|{STX})")
_TABLE_DELIMITERS = re.compile(r"(?=.*\|) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *")
_QUOTE = re.compile(r" *> ?")
_BLOCK_FORMULA = re.compile(
    rf"(?m)^ *(?:\$\$[^$\n]*\n[^${STX}]{{0,4000}}\$\$|\\\[ *\n(?:(?!\\\])[^{STX}]){{0,4000}}\\\]) *$"
)
_CODE_SPAN = r"(?P<ticks>`++).+?(?P=ticks)"
_BAR = re.compile(r"(?<!\\)\|")
_FORMULA_LINE_END = re.compile(r"(?:(?<!\\)%.*)?\n *")  # with its TeX comment


def laid_out(lines: list[str]) -> list[str]:
    result: list[str] = []
    for column, group in groupby(lines, _quote_column):
        if column is None:
            result += _spaced_tables(_joined_formulas(list(group)))
        elif column >= _LEVEL and result[-1:] == [""] and not _is_in_list(result):  # code
            result += group
        else:
            result += _laid_out_quote(list(group), column)
    return _Blocks().rewrite(result)


def _is_in_list(before: list[str]) -> bool:
    outermost = next((line for line in reversed(before) if line[:1].strip()), "")
    return bool(_ITEM.match(outermost))


def _quote_column(line: str) -> int | None:
    return line.find(">") if _QUOTE.match(line) else None


def _laid_out_quote(quoted: list[str], column: int) -> list[str]:
    inner = [_QUOTE.sub("", line, count=1) for line in quoted]
    changed = laid_out(inner)
    if changed == inner:
        return quoted
    sign = " " * column + ">"
    return [f"{sign} {line}" if line else sign for line in changed]


def _joined_formulas(lines: list[str]) -> list[str]:
    """A formula's lines become one, or `+ b` would begin a list."""
    text = "\n".join(lines)
    return _BLOCK_FORMULA.sub(lambda found: _FORMULA_LINE_END.sub(" ", found[0]), text).split("\n")


def _spaced_tables(lines: list[str]) -> Iterator[str]:
    """A table needs a blank line before it, and before a block that follows it."""
    in_table, columns = False, 0
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if not in_table and "|" in line and _TABLE_DELIMITERS.fullmatch(following):
            in_table, columns = True, _cells(following)
            if previous.strip() and not _BLOCK_START.match(previous):
                yield ""
        elif in_table and not line.strip():
            in_table = False
        elif in_table and _ends_table(line):
            in_table = False
            yield ""
        yield _with_formulas_whole(line, columns) if in_table else line


def _ends_table(line: str) -> bool:
    is_item = "|" not in line and (_ITEM.match(line) or _EMPTY_ITEM.fullmatch(line))
    return bool(is_item or _BLOCK_START.match(line) or _RULE.fullmatch(line))


def _cells(row: str) -> int:
    return len(_BAR.split(row.strip().strip("|")))


def _with_formulas_whole(row: str, columns: int) -> str:
    """Escapes the bars of `$|V|$`. Those of `|5$|x$|` or `| $a | b | c$ |` may part cells, and are
    escaped only in a row that has cells to spare."""
    has_cells_to_spare = _cells(re.sub(_CODE_SPAN, "code", row)) > columns

    def escaped(found: re.Match[str]) -> str:
        text = found[0]
        if found["ticks"] or (text.startswith("\\") and not is_tex(found)):
            return text
        are_its_own = len(_BAR.findall(text)) % 2 == 0 and " | " not in text
        return _BAR.sub(r"\\|", text) if are_its_own or has_cells_to_spare else text

    for formula in IN_DOLLARS, IN_BRACKETS:
        row = re.sub(f"{_CODE_SPAN}|{formula}", escaped, row)
    return row


@dataclass(frozen=True)
class _Item:
    typed_at: int  # the column of its marker
    moved_to: int  # and the one that Python-Markdown needs
    ordered: bool
    width: int  # of its marker, with a space


class _Line(Enum):
    BLANK = auto()
    TEXT = auto()  # which the next line may continue
    WHOLE = auto()  # a block of one line: a heading, a rule, or a fence's placeholder
    QUOTE = auto()
    OPENER = auto()  # of a box or a tab, which knows itself where its content begins


def _kind_of(line: str) -> _Line:
    if not line.strip():
        return _Line.BLANK
    if _QUOTE.match(line):
        return _Line.QUOTE
    if _HEADING_OR_FENCE.match(line) or _RULE.fullmatch(line):
        return _Line.WHOLE
    return _Line.OPENER if _BLOCK_START.match(line) else _Line.TEXT


def _ends_in_paragraph(line: str) -> bool:
    """If so, text on the next line continues it, though it lacks the signs of a quote or an item."""
    if _RULE.fullmatch(line.lstrip("> ")):
        return False
    inner = _CONTAINERS.sub("", line, count=1).lstrip()
    is_quoted_row = _QUOTE.match(line) and inner.startswith("|")
    return _kind_of(inner) in (_Line.TEXT, _Line.OPENER) and not (is_quoted_row or inner == NO_TEXT)


class _Blocks:
    """Blocks need blank lines between them, and a list four spaces for each level."""

    def __init__(self) -> None:
        self._result: list[str] = []
        self._open: list[_Item] = []  # the outermost first
        self._item_has_blocks = False  # if so, the next item must be set apart from them
        self._stretch_column = 0  # of the item that followed the last blank line
        self._previous = ""  # the last line, as it was typed

    def rewrite(self, lines: list[str]) -> list[str]:
        for line in lines:
            if self._open and _EMPTY_ITEM.fullmatch(line):
                line = f"{line.rstrip()} {NO_TEXT}"
            if item := self._item_in(line):
                self._add_item(item["marker"], _indent_of(line), line[item.end() :])
            elif self._is_underline(line):
                self._result += [line, ""]
                line = ""
            elif self._goes_on(line):
                self._result.append(self._in_its_item(line) if _is_row(line) else line)
            else:
                self._add_block(line)
            self._previous = line
        return self._result

    @property
    def _after_text(self) -> bool:
        return bool(self._previous.strip())

    def _item_in(self, line: str) -> re.Match[str] | None:
        item = _ITEM.match(line)
        if not item or _RULE.fullmatch(line):
            return None
        number = item["marker"][:-1]  # empty for a bullet
        in_paragraph = _kind_of(self._previous) == _Line.TEXT
        if in_paragraph and not self._open and number not in ("", "1"):
            return None  # "2026. 12. 25" in the middle of a paragraph
        return item

    def _is_underline(self, line: str) -> bool:
        is_under_text = _kind_of(self._previous) == _Line.TEXT and not self._open
        return is_under_text and bool(_UNDERLINE.fullmatch(line))

    def _goes_on(self, line: str) -> bool:
        """Whether it belongs to the block of the line before it."""
        match _kind_of(line):
            case _Line.BLANK:
                return True
            case _Line.QUOTE:
                return _quote_column(line) == _quote_column(self._previous)
            case _Line.TEXT:
                return _ends_in_paragraph(self._previous)
        return False

    def _add_item(self, marker: str, indent: int, text: str) -> None:
        ordered = marker[0].isdigit()
        margin = min(self._open[0].moved_to, indent) if self._open else indent
        starts_list = not self._open
        if closed := self._close_items_outside(indent):
            starts_list = closed[-1].ordered != ordered
        column = self._open[-1].moved_to + _LEVEL if self._open else margin
        self._open.append(_Item(indent, column, ordered, len(marker) + 1))
        is_apart = self._item_has_blocks or starts_list or column < self._stretch_column
        if self._after_text and is_apart:
            self._result.append("")
        if is_apart or not self._after_text:
            self._stretch_column = column
        self._item_has_blocks = False
        self._result.append(f"{' ' * column}{marker.replace(')', '.')} {text}")

    def _add_block(self, line: str) -> None:
        was_in_list = bool(self._open)
        self._close_items_outside(_indent_of(line))
        if self._after_text and self._needs_gap(line, was_in_list):
            self._result.append("")
        self._item_has_blocks = True
        self._result.append(self._in_its_item(line))

    def _needs_gap(self, line: str, was_in_list: bool) -> bool:
        if _kind_of(line) == _Line.OPENER:
            return was_in_list and not self._open
        if STX in line + self._previous and was_in_list:
            return True
        # A gap would part indented code, or make code of a line that only stands further in.
        margin = self._open[-1].typed_at + self._open[-1].width if self._open else 0
        if _indent_of(line) < margin + _LEVEL:
            return True
        return STX in line + self._previous and _indent_of(line) <= _indent_of(self._previous)

    def _in_its_item(self, line: str) -> str:
        if not self._open:
            return line
        item = self._open[-1]
        own_margin = min(_indent_of(line), item.typed_at + _LEVEL)  # any more is the block's own
        return " " * (item.moved_to + _LEVEL) + line[own_margin:]

    def _close_items_outside(self, indent: int) -> list[_Item]:
        """Those that a line so indented does not belong to, the innermost first."""
        closed = []
        while self._open and indent < self._open[-1].typed_at + _NESTS:
            closed.append(self._open.pop())
        return closed


def _is_row(line: str) -> bool:
    """Of a table or a quote, whose lines must all stand in one column."""
    return line.lstrip().startswith(("|", ">"))


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
