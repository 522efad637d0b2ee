"""The anchors that stock MkDocs gives headings, so that links into an older site still land."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.extensions.toc import render_inner_html, slugify, strip_tags, unique
from markdown.treeprocessors import Treeprocessor

from haeseol.content.kinds import Typed
from haeseol.markdown.headings import PageOf


class _Aliases(Treeprocessor):
    """Runs before the contents are made, while only the ids that were typed are there."""

    def __init__(self, md: Markdown, page_of: PageOf) -> None:
        super().__init__(md)
        self.page_of = page_of

    def run(self, root: Element) -> None:
        page = self.page_of(self.md)
        if page and page.kind.typed != Typed.FREE:  # a kind that no stock site had
            return
        taken = {node.attrib["id"] for node in root.iter() if "id" in node.attrib}
        for heading in [node for node in root.iter() if re.fullmatch(r"h[1-6]", str(node.tag))]:
            if "id" not in heading.attrib:
                name = strip_tags(render_inner_html(heading, self.md))
                old = unique(slugify(name, "-"), taken)
                if not name.isascii():  # or ours is the same
                    heading.append(Element("span", {"class": "hs-alias", "id": old}))


class StockAnchors(Extension):
    def __init__(self, page_of: PageOf) -> None:
        super().__init__()
        self.page_of = page_of

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Aliases(md, self.page_of), "stock_anchors", 6)
