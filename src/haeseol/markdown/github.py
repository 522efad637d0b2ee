"""Blocks as GitHub reads them, where Python-Markdown needs them laid out otherwise."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor
from markdown.extensions import Extension
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX, AtomicString

from haeseol.markdown.layout import LIST_MARKER, NO_TEXT, laid_out

_OPENER = re.compile(
    rf"(?P<lead>[ >]*)(?P<item>(?:{LIST_MARKER}) +)?(?P<ticks>`{{3,}}(?!.*`)|~{{3,}})"
)
_CLOSER_LEEWAY = 3  # columns by which a closing fence may stand off from the opening one
# Stands for the text of an item that begins with a fence, until the fence is a placeholder.
_FENCE_FOLLOWS = "\ue000"
# The lines of these are no Markdown, so they pass through the layout as one.
_VERBATIM = re.compile(r"(?ims)^ {0,3}<(pre|script|style|textarea)\b.*?(?:</\1>|\Z)")
_KEPT_BREAK = "\ue002"


@dataclass(frozen=True)
class _Fence:
    lead: str  # the spaces and quote signs before it
    ticks: str

    def is_closed_by(self, line: str) -> bool:
        bare = line.lstrip(" >").rstrip()
        column = len(line.rstrip()) - len(bare)
        return (
            bare.startswith(self.ticks)
            and not bare.strip(self.ticks[0])
            and abs(column - len(self.lead)) <= _CLOSER_LEEWAY
            and line.count(">") == self.lead.count(">")
        )


class _Fences(Preprocessor):
    """A fence may open on a list marker's line, and close with a longer run than it opened with."""

    def run(self, lines: list[str]) -> list[str]:
        result: list[str] = []
        fence: _Fence | None = None
        for line in lines:
            if fence and fence.is_closed_by(line):
                line, fence = fence.lead + fence.ticks, None
            elif not fence and (opener := _OPENER.match(line)):
                item, start = opener["item"] or "", opener.start("ticks")
                fence = _Fence(opener["lead"] + " " * len(item), opener["ticks"])
                if item:
                    result.append(line[:start] + _FENCE_FOLLOWS)
                    line = fence.lead + line[start:]
            result.append(line)
        return result


class _Containers(Preprocessor):
    """Markdown after a blank line in `<details>` or `<div>` is Markdown."""

    _OPENING = re.compile(r"(?m)^ {0,3}<(details|div|center)\b(?![^>]*\bmarkdown\b)(?=[^>]*>)")
    _PARAGRAPH = re.compile(r"\n\n {0,3}[^<\s]")

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)

        def opened(tag: re.Match[str]) -> str:
            inside = text[tag.end() : text.find(f"</{tag[1]}>", tag.end())]
            return f'{tag[0]} markdown="1"' if self._PARAGRAPH.search(inside) else tag[0]

        return self._OPENING.sub(opened, text).split("\n")


class _Layout(Preprocessor):
    """First puts a fence's placeholder back on the line of its list marker."""

    def run(self, lines: list[str]) -> list[str]:
        text = re.sub(f"{_FENCE_FOLLOWS}\n[ >]*(?={STX})", "", "\n".join(lines))
        text = _VERBATIM.sub(lambda raw: raw[0].replace("\n", _KEPT_BREAK), text)
        lines = laid_out(text.replace(_FENCE_FOLLOWS, "").split("\n"))
        return "\n".join(lines).replace(_KEPT_BREAK, "\n").split("\n")


class _Headings(HashHeaderProcessor):
    """`#include` is no heading, and the `#` of `C#` closes none."""

    RE = re.compile(r"(?:^|\n) {0,3}(?P<level>#{1,6})(?P<header> [^\n]*?|)(?: +#+)? *(?:\n|$)")

    def test(self, parent: Element, block: str) -> bool:
        return "#" in block and bool(self.RE.search(block))


_ATTRIBUTE_NAMES = (
    r"id|class|style|title|width|height|align|target|rel|lang|dir|loading|alt|name|type|role|start"
    r"|download|tabindex|colspan|rowspan|srcset|sizes|on\w{4,}|[a-z]+-[-\w]+"
)
_ATTRIBUTE = (
    rf"""(?:#[-\w.:]+|\.[^\W\d][-\w.]*|(?:{_ATTRIBUTE_NAMES})=(?:"[^"\n]*"|'[^'\n]*'|[^\s}}]+)"""
    r"|download|open|hidden|controls|autoplay|loop|muted)"
)


class _Attributes(AttrListTreeprocessor):
    """Braces hold attributes only if all of it reads as some: `{1, 2, 3}` is a set."""

    BASE_RE = rf"\{{(?::|(?= *{_ATTRIBUTE}(?: +{_ATTRIBUTE})* *\}})) *([^}}\n ][^\n]*)\}}"  # type: ignore[misc]
    HEADER_RE = re.compile(rf" +{BASE_RE} *$")  # type: ignore[misc]
    BLOCK_RE = re.compile(rf"\n *{BASE_RE} *$")  # type: ignore[misc]
    INLINE_RE = re.compile(f"^{BASE_RE}")  # type: ignore[misc]


class _CellPipes(Treeprocessor):
    """A bar in a table's code is typed with a backslash, which is not shown."""

    def run(self, root: Element) -> None:
        for code in root.iterfind(".//table//code"):
            code.text = AtomicString((code.text or "").replace("\\|", "|"))


class _EmptyItems(Treeprocessor):
    def run(self, root: Element) -> None:
        for node in root.iter():
            if node.text and NO_TEXT in node.text:  # in indented code too
                node.text = type(node.text)(node.text.replace(NO_TEXT, ""))


class GitHubBlocks(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Fences become placeholders at 25, and raw HTML at 20.
        md.preprocessors.register(_Fences(md), "github_fences", 26)
        md.preprocessors.register(_Containers(md), "github_containers", 21)
        md.preprocessors.register(_Layout(md), "github_layout", 22)
        # These two take the names and the places of the stock ones.
        md.parser.blockprocessors.register(_Headings(md.parser), "hashheader", 70)
        md.treeprocessors.register(_Attributes(md), "attr_list", 8)
        md.treeprocessors.register(_EmptyItems(md), "empty_items", 25)
        md.treeprocessors.register(_CellPipes(md), "cell_pipes", 15)
