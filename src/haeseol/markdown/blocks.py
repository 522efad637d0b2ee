"""The `///` blocks. Those that show what was run leave a mark where it goes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block

from haeseol.base.faults import suggest
from haeseol.judge.lessons import lesson_anchor
from haeseol.markdown import facts

UNTESTED_LABEL = "테스트하지 않은 코드"


class _Block(Block):
    def on_markdown(self) -> str:
        return "block"

    def leave_mark(self, parent: Element) -> None:
        self.fact = facts.Block(self.NAME, self.argument or "", closed=False)
        self.stashed = self.md.htmlStash.html_counter
        SubElement(parent, "p").text = self.md.htmlStash.store(facts.mark(self.fact))

    def on_end(self, block: Element) -> None:
        self.md.htmlStash.rawHtmlBlocks[self.stashed] = facts.mark(replace(self.fact, closed=True))


class Samples(_Block):
    NAME = "samples"

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "div", {"class": "hs-samples"})
        self.leave_mark(box)
        return box


class Hint(_Block):
    NAME = "hint"
    ARGUMENT = None

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "details", {"class": "hs-hint"})
        self.tracker["count"] = self.tracker.get("count", 0) + 1
        title = [f"힌트 {self.tracker['count']}", self.argument]
        SubElement(box, "summary").text = ": ".join(filter(None, title))
        self.leave_mark(box)
        return box


class Untested(_Block):
    NAME = "untested"

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "div", {"class": "hs-untested"})
        SubElement(box, "p", {"class": "hs-label"}).text = UNTESTED_LABEL
        self.leave_mark(box)
        return box

    def on_end(self, block: Element) -> None:
        super().on_end(block)
        SubElement(block, "p").text = self.md.htmlStash.store(facts.mark(facts.End(self.NAME)))


class Figure(_Block):
    NAME = "figure"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "figure", {"class": "hs-figure"})
        self.leave_mark(box)
        SubElement(box, "figcaption")
        return box

    def on_add(self, block: Element) -> Element:
        return block[1]


class Mistake(_Block):
    NAME = "mistake"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        anchor = lesson_anchor(self.argument or "")
        box = SubElement(parent, "div", {"class": "hs-mistake", "id": anchor})
        SubElement(box, "div")
        self.leave_mark(box)
        return box

    def on_add(self, block: Element) -> Element:
        return block[0]


BLOCKS: dict[str, type[Block]] = {
    block.NAME: block for block in (Samples, Hint, Untested, Figure, Mistake)
}


class _Leftovers(Postprocessor):
    """A header or a fence that is still in the text did not become what its author meant."""

    _LINE = re.compile(
        r"(?m)(?:^|<p>|<li>)[ \t]*(/{3,}[^<\n]+|`{3,}[^`<\n]*(?=<|$)|~{3,}\w*(?=<|$))"
    )
    _VERBATIM = re.compile(r"(?s)<(pre|code|script|style)\b.*?</\1>|<!--.*?-->")

    def run(self, text: str) -> str:
        if not any(sign in text for sign in ("///", "```", "~~~")):
            return text
        lines = self._LINE.findall(self._VERBATIM.sub("", text))
        found = (flaw for line in lines for flaw in _flaws(unescape(line).strip()))
        return text + "".join(map(facts.mark, found))


def _flaws(line: str) -> Iterator[facts.Flaw]:
    if not line.startswith("/"):
        yield facts.Flaw(
            line, "코드 블록이 닫히지 않았습니다. 여는 줄과 같은 개수의 `로 닫으세요.", True
        )
    elif header := re.fullmatch(r"/+\s*([-\w]+)([\s:|]*)(.*)", line):
        name, argument = header[1].lower(), header[3]
        well_formed = not argument or header[2].strip() == "|"
        if name not in BLOCKS:
            message = (
                f"`{name}` 블록은 없거나 잘못 적었습니다. {suggest(name, BLOCKS)}" * well_formed
            )
        elif BLOCKS[name].ARGUMENT and not argument:
            message = f"`/// {name} | 이름`처럼 무엇을 보일지 적으세요."
        elif BLOCKS[name].ARGUMENT is False and argument:
            message = f"`{name}` 블록에는 인자가 없습니다. `|` 뒤를 지우세요."
        else:
            form = f"/// {name} | {argument}".removesuffix(" | ")
            message = f"이 줄은 블록이 되지 못하고 글자 그대로 보입니다. HTML 태그 밖에 `{form}` 꼴로 적으세요."
        if message:
            yield facts.Flaw(line, message, True)


class Blocks(BlocksExtension):
    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        for block in BLOCKS.values():
            block_mgr.blocks.pop(block.NAME, None)  # pymdownx has an admonition named `hint`
            block_mgr.register(block, {})
        md.postprocessors.register(_Leftovers(md), "leftovers", 5)
