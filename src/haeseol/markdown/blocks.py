"""The `///` blocks. Those that show what was run leave a mark where it goes."""

from contextlib import suppress
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block

from haeseol.content.versions import parse_choices
from haeseol.judge.lessons import lesson_anchor
from haeseol.markdown import facts

UNTESTED_LABEL = "테스트하지 않은 코드"


class _Block(Block):
    """Its mark says that it is unclosed, until its closing line is read."""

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
    ARGUMENT = None  # it may have one

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "details", {"class": "hs-hint"})
        self.tracker["count"] = self.tracker.get("count", 0) + 1
        title = f"힌트 {self.tracker['count']}"
        SubElement(box, "summary").text = f"{title}: {self.argument}" if self.argument else title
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
    ARGUMENT: bool | None = True

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "figure", {"class": "hs-figure"})
        self.leave_mark(box)
        SubElement(box, "figcaption")
        return box

    def on_add(self, block: Element) -> Element:
        return block[1]  # the caption


class Steps(Figure):
    NAME = "steps"
    ARGUMENT = None  # it may name a case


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
        return block[0]  # the prose, which stands above the lesson


class Only(_Block):
    NAME = "only"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "div", {"class": "hs-only"})
        with suppress(ValueError):  # reported by the checks
            languages = parse_choices(self.argument or "")
            box.set("data-for", " ".join(language.key for language in languages))
            box.set("data-name", ", ".join(language.name for language in languages))
        self.leave_mark(box)
        return box


BLOCKS: dict[str, type[Block]] = {
    block.NAME: block for block in (Samples, Hint, Untested, Figure, Steps, Mistake, Only)
}


class Blocks(BlocksExtension):
    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        for block in BLOCKS.values():
            block_mgr.blocks.pop(block.NAME, None)  # pymdownx has an admonition named `hint`
            block_mgr.register(block, {})
