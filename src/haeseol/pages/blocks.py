"""The `///` blocks. What they show was computed by verification and is only laid out here."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import jinja2
from markdown import Markdown
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block

from haeseol.judge.lessons import lesson_anchor
from haeseol.problem.fault import excerpt

# What each block of a page shows, by "name" or "name:argument".
Exhibits = Mapping[str, Any]

# Blocks of pymdown-extensions, which a site may turn on.
FOREIGN_BLOCKS = {
    *("admonition", "attention", "caption", "caution", "danger", "define", "details", "error"),
    *("figure-caption", "html", "important", "note", "tab", "table-caption", "tip", "warning"),
}


@lru_cache(maxsize=256)
def _code_lines(code: str, language: str) -> list[Markup]:
    lexer = get_lexer_by_name(language, stripnl=False)
    html = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.split("\n")[: code.count("\n") + 1]]


def _show_spaces(text: str) -> Markup:
    """Spaces at either end of a line can be the point of an input, so they are made visible."""
    return Markup(re.sub(r"(?m)^ +| +$", r'<span class="hs-space">\g<0></span>', escape(text)))


@cache
def _templates() -> Any:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("haeseol.pages"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(code_lines=_code_lines, excerpt=excerpt, show_spaces=_show_spaces)
    return environment.get_template("blocks.html").module


class _Block(Block):
    def on_markdown(self) -> str:
        return "block"

    def exhibit(self) -> Any:
        """None where verification failed; the page then shows the fault."""
        return self.config["exhibits"]().get(":".join(filter(None, [self.NAME, self.argument])))

    def add_html(self, parent: Element, html: str) -> None:
        SubElement(parent, "p").text = self.md.htmlStash.store(html.strip())

    def number(self) -> int:
        self.tracker["count"] = self.tracker.get("count", 0) + 1
        return int(self.tracker["count"])


class Samples(_Block):
    NAME = "samples"

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "div", {"class": "hs-samples"})
        if samples := self.exhibit():
            self.add_html(box, _templates().samples(samples))
        return box


class Hint(_Block):
    NAME = "hint"
    ARGUMENT = None

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "details", {"class": "hs-hint"})
        title = [f"힌트 {self.number()}", self.argument]
        SubElement(box, "summary").text = ": ".join(filter(None, title))
        return box


class Untested(_Block):
    NAME = "untested"

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "div", {"class": "hs-untested"})
        SubElement(box, "p", {"class": "hs-label"}).text = "테스트하지 않은 코드"
        return box


class Figure(_Block):
    NAME = "figure"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        box = SubElement(parent, "figure", {"class": "hs-figure"})
        if figure := self.exhibit():
            layout = _templates().table if "rows" in figure else _templates().frames
            self.add_html(box, layout(figure))
        SubElement(box, "figcaption")
        return box

    def on_add(self, block: Element) -> Element:
        return block[-1]


class Mistake(_Block):
    NAME = "mistake"
    ARGUMENT = True

    def on_create(self, parent: Element) -> Element:
        box = SubElement(
            parent, "div", {"class": "hs-mistake", "id": lesson_anchor(self.argument or "")}
        )
        SubElement(box, "div")
        if lesson := self.exhibit():
            self.add_html(box, _templates().mistake(lesson))
        return box

    def on_add(self, block: Element) -> Element:
        return block[0]


BLOCKS: dict[str, type[Block]] = {
    block.NAME: block for block in (Samples, Hint, Untested, Figure, Mistake)
}


class Blocks(BlocksExtension):
    def __init__(self, exhibits: Callable[[], Exhibits]) -> None:
        """`exhibits` gives those of the page being converted."""
        super().__init__()
        self.exhibits = exhibits

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        for block in BLOCKS.values():
            block_mgr.register(block, {"exhibits": self.exhibits})
