"""Named places in a page's HTML, at which templates and the search index add their own.

They are found in the parsed tree, so that nobody has to look for them in finished HTML.
"""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

LEAD = "lead"  # after the first paragraph
PRACTICE = "practice"  # before the section that follows the samples, or else right after them
PAUSE = "pause"  # before the section that follows the hints
# A mistake has one too, named by its anchor. No page can forge one, as typed comments are dropped.
SLOT = re.compile(r"<!--hs-slot (.*?)-->")


def slot(name: str) -> str:
    return f"<!--hs-slot {name}-->"


def filled(html: str, contents: Mapping[str, str]) -> str:
    """The slots that are not named are left empty."""
    return SLOT.sub(lambda found: contents.get(found[1], ""), html)


class _Slots(Treeprocessor):
    def run(self, root: Element) -> None:
        blocks = list(root)
        lead = next(filter(_is_paragraph, blocks), None)
        if lead is not None:
            lead.tail = self._stashed(LEAD) + (lead.tail or "")

        samples, hints = _holding(blocks, "hs-samples"), _holding(blocks, "hs-hint")
        answer = (_next_section(blocks, samples[0]) or samples[0] + 1) if samples else 0
        if answer:
            self._add_after(blocks[answer - 1], PRACTICE)
        if hints and hints[-1] >= answer and (solution := _next_section(blocks, hints[-1])):
            self._add_after(blocks[solution - 1], PAUSE)

        for mistake in root.iterfind(".//div[@class='hs-mistake'][@id]/div/.."):
            self._add_after(mistake[0], mistake.attrib["id"])

    def _add_after(self, element: Element, name: str) -> None:
        element.tail = (element.tail or "") + self._stashed(name)

    def _stashed(self, name: str) -> str:
        return self.md.htmlStash.store(slot(name))


def _is_paragraph(block: Element) -> bool:
    """Raw HTML and fences wait in a `<p>` as well."""
    return block.tag == "p" and not HTML_PLACEHOLDER_RE.fullmatch(block.text or "")


def _holding(blocks: list[Element], css_class: str) -> list[int]:
    return [
        index
        for index, block in enumerate(blocks)
        if any(element.get("class") == css_class for element in block.iter())
    ]


def _next_section(blocks: list[Element], after: int) -> int:
    """0 if there is none."""
    return next((at for at in range(after + 1, len(blocks)) if blocks[at].tag == "h2"), 0)


class Slots(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Slots(md), "slots", 9)  # once `prettify` has set the tails
