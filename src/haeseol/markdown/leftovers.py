"""A block's header or a fence that is still in the text did not become what its author meant."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from bs4.element import NavigableString
from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor

from haeseol.base.faults import suggest
from haeseol.markdown.blocks import BLOCKS
from haeseol.markdown.facts import Flaw, mark
from haeseol.markdown.raw import ON_FINISHED_TREE, raw_html

_SIGNS = ("///", "```", "~~~")
# Up to the line's end, or to \x02, which begins the placeholder of a tag or a formula.
_LEFTOVER = re.compile(r"\n[ \t]*(/{3,}[^\x02\n]+|(?:`{3,}[^`\x02\n]*|~{3,}\w*)(?=[\x02\n]|$))")
_HEADER = re.compile(r"/+\s*(?P<name>[-\w]+)(?P<separator>[\s:|]*)(?P<argument>.*)")
_VERBATIM = ["pre", "code", "script", "style"]
_BEGINS_A_LINE = ("p", "li")
_AFTER_RAW_HTML = 5  # a postprocessor's priority

_UNCLOSED_FENCE = "코드 블록이 닫히지 않았습니다. 여는 줄과 같은 개수의 `로 닫으세요."


class Leftovers(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        finder = _Finder(md)
        md.treeprocessors.register(finder, "leftovers", ON_FINISHED_TREE)
        md.postprocessors.register(_Marks(md, finder), "leftovers", _AFTER_RAW_HTML)


class _Finder(Treeprocessor):
    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        self.flaws: list[Flaw] = []

    def run(self, root: Element) -> None:
        texts = [*_texts_of(root), *_raw_texts(self.md)]
        lines = [line.strip() for text in texts for line in _LEFTOVER.findall(text)]
        self.flaws = [Flaw(line, why, starts_line=True) for line in lines if (why := _why(line))]


class _Marks(Postprocessor):
    def __init__(self, md: Markdown, finder: _Finder) -> None:
        super().__init__(md)
        self.finder = finder

    def run(self, text: str) -> str:
        flaws, self.finder.flaws = self.finder.flaws, []
        return text + "".join(map(mark, flaws))


def _texts_of(node: Element) -> Iterator[str]:
    """The stretches of text outside code. One that begins a line is led by a newline."""
    if node.tag in _VERBATIM:
        return
    if node.text:
        yield f"\n{node.text}" if node.tag in _BEGINS_A_LINE else node.text
    for child in node:
        yield from _texts_of(child)
        yield child.tail or ""


def _raw_texts(md: Markdown) -> Iterator[str]:
    for html in raw_html(md, _SIGNS):
        for text in html.descendants:
            # Its subclasses are comments, scripts and styles.
            if type(text) is NavigableString and not text.find_parent(_VERBATIM):
                is_first = text.parent is not None and text.previous_sibling is None
                begins_a_line = is_first and getattr(text.parent, "name", "") in _BEGINS_A_LINE
                yield f"\n{text}" if begins_a_line else str(text)


def _why(line: str) -> str | None:
    """What to tell the author. None for a line that was never meant as a header."""
    if not line.startswith("/"):
        return _UNCLOSED_FENCE
    if not (header := _HEADER.fullmatch(line)):
        return None
    name, argument = header["name"].lower(), header["argument"]
    if name not in BLOCKS:
        if argument and header["separator"].strip() != "|":
            return None  # such as a documentation comment: /// Returns the sum
        return f"`{name}` 블록은 없거나 잘못 적었습니다. {suggest(name, BLOCKS)}"
    if BLOCKS[name].ARGUMENT and not argument:
        return f"`/// {name} | 이름`처럼 무엇을 보일지 적으세요."
    if BLOCKS[name].ARGUMENT is False and argument:
        return f"`{name}` 블록에는 인자가 없습니다. `|` 뒤를 지우세요."
    form = f"/// {name} | {argument}" if argument else f"/// {name}"
    return (
        f"이 줄은 블록이 되지 못하고 글자 그대로 보입니다. HTML 태그 밖에 `{form}` 꼴로 적으세요."
    )
