"""A post has one title, however many of its sections begin with a single `#`."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor

from haeseol.content.kinds import POST
from haeseol.content.page import Page

# The page that a parser is converting, where that is known.
PageOf = Callable[[Markdown], Page | None]

_ONE_LOWER = {f"h{level}": f"h{level + 1}" for level in range(1, 6)}
_BEFORE_ANCHORS = 7  # a tree processor's priority


class _Sections(Treeprocessor):
    def __init__(self, md: Markdown, page_of: PageOf) -> None:
        super().__init__(md)
        self.page_of = page_of

    def run(self, root: Element) -> None:
        page = self.page_of(self.md)
        if not page or page.kind != POST:
            return
        headings = [node for node in root.iter() if node.tag in _ONE_LOWER]
        sections = headings[1:] if page.opens_with_title else headings
        if any(node.tag == "h1" for node in sections):
            for node in sections:
                node.tag = _ONE_LOWER[node.tag]


class PostSections(Extension):
    def __init__(self, page_of: PageOf) -> None:
        super().__init__()
        self.page_of = page_of

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Sections(md, self.page_of), "post_sections", _BEFORE_ANCHORS)
