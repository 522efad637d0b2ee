"""Lines as GitHub reads them, laid out again so that Python-Markdown reads them alike.

Fences are placeholders by the time that this runs, so code is never touched.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from markdown.util import STX

LIST_MARKER = r"[-*+]|\d{1,9}[.)]"

_LEVEL = 4  # the indentation that Python-Markdown needs for each level, and that makes code
_NESTS = 2  # the least by which a line is indented past an item's marker to belong to the item

_ITEM = re.compile(rf" *(?P<marker>{LIST_MARKER}) {{1,4}}(?=\S)")
_RULE = re.compile(r" *([-*])( *\1){2,} *")
# A line that begins a block of its own, even straight after text. STX begins a fence's placeholder.
_BLOCK_START = re.compile(rf" *(#{{1,6}} |///|=== |\?\?\?|!!!|{STX})")
_TABLE_DELIMITERS = re.compile(r"(?=.*\|) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *")
_QUOTE = re.compile(r" *> ?")
_BLOCK_FORMULA = re.compile(rf"(?m)^ *\$\$[^$\n]*\n[^${STX}]{{0,4000}}\$\$ *$")
_FORMULA_LINE_END = re.compile(r"(?:(?<!\\)%.*)?\n *")  # with its TeX comment


def laid_out(lines: list[str]) -> list[str]:
    result: list[str] = []
    for column, group in groupby(lines, _quote_column):
        if column is None:
            result += _spaced_tables(_joined_formulas(list(group)))
        elif column >= _LEVEL and result[-1:] == [""]:  # indented code, and no quote
            result += group
        else:
            result += _laid_out_quote(list(group), column)
    return _Lists().rewrite(result)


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
    in_table = False
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if not in_table and "|" in line and _TABLE_DELIMITERS.fullmatch(following):
            in_table = True
            if previous.strip() and not _BLOCK_START.match(previous):
                yield ""
        elif in_table and not line.strip():
            in_table = False
        elif in_table and (_BLOCK_START.match(line) or ("|" not in line and _ITEM.match(line))):
            in_table = False
            yield ""
        yield line


@dataclass(frozen=True)
class _Item:
    typed_at: int  # the column of its marker
    moved_to: int  # and the one that Python-Markdown needs
    ordered: bool


class _Lists:
    """A list needs a blank line before it, and four spaces for each level."""

    def __init__(self) -> None:
        self._result: list[str] = []
        self._open: list[_Item] = []  # the outermost first
        self._item_has_blocks = False  # if so, the next item must be set apart from them

    def rewrite(self, lines: list[str]) -> list[str]:
        for line in lines:
            if item := self._item_in(line):
                self._add_item(item["marker"], _indent_of(line), line[item.end() :])
            elif self._open and self._begins_block(line):
                self._add_block(line)
            else:
                self._result.append(line)
        return self._result

    @property
    def _after_text(self) -> bool:
        return bool(self._result and self._result[-1].strip())

    def _item_in(self, line: str) -> re.Match[str] | None:
        item = _ITEM.match(line)
        if not item or _RULE.fullmatch(line):
            return None
        number = item["marker"][:-1]  # empty for a bullet
        if self._after_text and not self._open and number not in ("", "1"):
            return None  # "2026. 12. 25" in the middle of a paragraph
        return item

    def _begins_block(self, line: str) -> bool:
        return bool(line.strip()) and (not self._after_text or bool(_BLOCK_START.match(line)))

    def _add_item(self, marker: str, indent: int, text: str) -> None:
        ordered = marker[0].isdigit()
        margin = min(self._open[0].moved_to, indent) if self._open else indent
        starts_list = not self._open
        if closed := self._close_items_outside(indent):
            starts_list = closed[-1].ordered != ordered
        column = self._open[-1].moved_to + _LEVEL if self._open else margin
        self._open.append(_Item(indent, column, ordered))
        if self._after_text and (self._item_has_blocks or starts_list):
            self._result.append("")
        self._item_has_blocks = False
        self._result.append(f"{' ' * column}{marker.replace(')', '.')} {text}")

    def _add_block(self, line: str) -> None:
        indent = _indent_of(line)
        self._close_items_outside(indent)
        if self._open:
            item = self._open[-1]
            own_margin = min(indent, item.typed_at + _LEVEL)  # any more is the block's own
            line = " " * (item.moved_to + _LEVEL) + line[own_margin:]
        if self._after_text and (not self._open or STX in line):
            self._result.append("")
        self._item_has_blocks = True
        self._result.append(line)

    def _close_items_outside(self, indent: int) -> list[_Item]:
        """Those that a line so indented does not belong to, the innermost first."""
        closed = []
        while self._open and indent < self._open[-1].typed_at + _NESTS:
            closed.append(self._open.pop())
        return closed


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
