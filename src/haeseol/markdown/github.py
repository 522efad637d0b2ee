"""Blocks as GitHub reads them, where Python-Markdown needs them laid out otherwise."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor
from markdown.extensions import Extension
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

_ITEM = re.compile(r"( *)([-*+]|\d{1,9}[.)])( {1,4})(?=\S)")
_RULE = re.compile(r" *([-*])( *\1){2,} *")
_INTERRUPTS = re.compile(r" *(#{1,6} |///|=== |\?\?\?|!!!|\x02)")
_OPENER = re.compile(r"([ >]*)((?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?!.*`)|~{3,})")
_DELIMITERS = re.compile(r"(?=.*\|) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *")
_QUOTE = re.compile(r" *> ?")
# Stands for the text of an item that begins with a fence, until the fence is a placeholder.
_FENCE_FOLLOWS = "\ue000"


class _Fences(Preprocessor):
    """A fence may open on a list marker's line, and close with a longer run than it opened with."""

    def run(self, lines: list[str]) -> list[str]:
        result, lead, ticks = [], "", ""
        for line in lines:
            if ticks:
                bare = line.lstrip(" >").rstrip()
                near = abs(len(line.rstrip()) - len(bare) - len(lead)) < 4
                if bare.startswith(ticks) and not bare.strip(ticks[0]) and near:
                    same_quote = line.count(">") == lead.count(">")
                    line, ticks = (lead + ticks, "") if same_quote else (line, ticks)
            elif match := _OPENER.match(line):
                lead, ticks = match[1] + " " * len(match[2] or ""), match[3]
                if match[2]:
                    result.append(line[: match.start(3)] + _FENCE_FOLLOWS)
                    line = lead + line[match.start(3) :]
            result.append(line)
        return result


class _Containers(Preprocessor):
    """Markdown after a blank line in `<details>` or `<div>` is Markdown."""

    _OPEN = re.compile(r"(?m)^( {0,3}<(details|div|center)\b)(?![^>]*\bmarkdown\b)(?=[^>]*>)")

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)

        def opened(match: re.Match[str]) -> str:
            inside = text[match.end() : text.find(f"</{match[2]}>", match.end())]
            return match[1] + (' markdown="1"' if re.search(r"\n\n {0,3}[^<\s]", inside) else "")

        return self._OPEN.sub(opened, text).split("\n")


class _Layout(Preprocessor):
    """Fences are placeholders by now, so code is never touched."""

    def run(self, lines: list[str]) -> list[str]:
        text = re.sub(f"{_FENCE_FOLLOWS}\n[ >]*(?=\x02)", "", "\n".join(lines))
        return _laid_out(text.replace(_FENCE_FOLLOWS, "").split("\n"))


def _laid_out(lines: list[str]) -> list[str]:
    result: list[str] = []
    for indent, group in groupby(lines, lambda line: line.find(">") if _QUOTE.match(line) else -1):
        if indent < 0:
            result += _tables(_formulas(list(group)))
            continue
        quoted = list(group)
        inner = [_QUOTE.sub("", line, count=1) for line in quoted]
        changed = _laid_out(inner) if indent < 4 or result[-1:] != [""] else inner
        result += (
            quoted
            if changed == inner
            else [
                f"{' ' * indent}> {line}".rstrip(" ") if not line else f"{' ' * indent}> {line}"
                for line in changed
            ]
        )
    return _lists(result)


def _formulas(lines: list[str]) -> list[str]:
    """A formula's lines become one, or `+ b` would begin a list."""
    block = r"(?m)^ *\$\$[^$\n]*\n[^$\x02]{0,4000}\$\$ *$"
    text = re.sub(
        block, lambda match: re.sub(r"(?:(?<!\\)%.*)?\n *", " ", match[0]), "\n".join(lines)
    )
    return text.split("\n")


def _tables(lines: list[str]) -> Iterator[str]:
    """A table needs a blank line before it, and before a block that follows it."""
    inside = False
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if not inside and "|" in line and _DELIMITERS.fullmatch(following):
            inside = True
            yield from [""] * bool(previous.strip() and not _INTERRUPTS.match(previous))
        elif inside and (
            not line.strip() or _INTERRUPTS.match(line) or ("|" not in line and _ITEM.match(line))
        ):
            inside = False
            yield from [""] * bool(line.strip())
        yield line


@dataclass(frozen=True)
class _Item:
    marker: int  # the column as typed
    moved_to: int  # and as Python-Markdown needs it
    ordered: bool


def _lists(lines: list[str]) -> list[str]:
    """A list needs a blank line before it, and four spaces for each level."""
    result: list[str] = []
    items: list[_Item] = []
    spaced = False  # whether the item in hand has had a blank line
    for line in lines:
        indent = len(line) - len(line.lstrip(" "))
        after_text = bool(result and result[-1].strip())
        match = None if _RULE.fullmatch(line) else _ITEM.match(line)
        if match and not items and after_text and match[2][:-1] not in ("", "1"):
            match = None  # "2026. 12. 25" in the middle of a paragraph
        if match:
            ordered, base = match[2][0].isdigit(), items[0].moved_to if items else indent
            starts_list = not items
            while items and indent < items[-1].marker + 2:
                starts_list = items.pop().ordered != ordered
            column = items[-1].moved_to + 4 if items else min(base, indent)
            items.append(_Item(indent, column, ordered))
            if after_text and (spaced or starts_list):
                result.append("")
            spaced = False
            line = f"{' ' * column}{match[2].replace(')', '.')} {line[match.end() :]}"
        elif items and line.strip() and (not after_text or _INTERRUPTS.match(line)):
            while items and indent < items[-1].marker + 2:
                items.pop()
            if items:
                typed = items[-1].marker + 4 if indent >= items[-1].marker + 4 else indent
                line = " " * (items[-1].moved_to + 4) + line[typed:]
            if after_text and (not items or "\x02" in line):
                result.append("")
            spaced = True
        result.append(line)
    return result


class _Headings(HashHeaderProcessor):
    """`#include` is no heading, and the `#` of `C#` closes none."""

    RE = re.compile(r"(?:^|\n) {0,3}(?P<level>#{1,6})(?P<header> [^\n]*?|)(?: +#+)? *(?:\n|$)")

    def test(self, parent: Element, block: str) -> bool:
        return "#" in block and bool(self.RE.search(block))


_KNOWN = (
    r"id|class|style|title|width|height|align|target|rel|lang|dir|loading|alt|name|type|role|start"
    r"|download|tabindex|colspan|rowspan|srcset|sizes|on\w{4,}|[a-z]+-[-\w]+"
)
_ATTRIBUTE = (
    rf"""(?:#[-\w.:]+|\.[^\W\d][-\w.]*|(?:{_KNOWN})=(?:"[^"\n]*"|'[^'\n]*'|[^\s}}]+)"""
    r"|download|open|hidden|controls|autoplay|loop|muted)"
)


class _Attributes(AttrListTreeprocessor):
    """Braces hold attributes only if all of it reads as some: `{1, 2, 3}` is a set."""

    BASE_RE = rf"\{{(?::|(?= *{_ATTRIBUTE}(?: +{_ATTRIBUTE})* *\}})) *([^}}\n ][^\n]*)\}}"  # type: ignore[misc]
    HEADER_RE = re.compile(rf" +{BASE_RE} *$")  # type: ignore[misc]
    BLOCK_RE = re.compile(rf"\n *{BASE_RE} *$")  # type: ignore[misc]
    INLINE_RE = re.compile(f"^{BASE_RE}")  # type: ignore[misc]


class _CellPipes(Treeprocessor):
    def run(self, root: Element) -> None:
        for code in root.iterfind(".//table//code"):
            code.text = AtomicString((code.text or "").replace("\\|", "|"))


class GitHubBlocks(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Fences(md), "github_fences", 26)
        md.preprocessors.register(_Containers(md), "github_containers", 21)
        md.preprocessors.register(_Layout(md), "github_layout", 22)
        md.parser.blockprocessors.register(_Headings(md.parser), "hashheader", 70)
        md.treeprocessors.register(_Attributes(md), "attr_list", 8)
        md.treeprocessors.register(_CellPipes(md), "cell_pipes", 15)
