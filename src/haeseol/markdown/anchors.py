"""The anchors that stock MkDocs gives headings, so that links into an older site still land."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.extensions.toc import render_inner_html, slugify, strip_tags, unique
from markdown.treeprocessors import Treeprocessor

_ALIAS = re.compile(r'<span class="hs-alias" id="[^"]*"></span>')


def without_aliases(html: str) -> str:
    """For a kind of page that no stock site had."""
    return _ALIAS.sub("", html)


class _Aliases(Treeprocessor):
    """Runs before the contents are made, while only the ids that were typed are there."""

    def run(self, root: Element) -> None:
        taken = {node.attrib["id"] for node in root.iter() if "id" in node.attrib}
        for heading in [node for node in root.iter() if re.fullmatch(r"h[1-6]", str(node.tag))]:
            if "id" not in heading.attrib:
                name = strip_tags(render_inner_html(heading, self.md))
                old = unique(slugify(name, "-"), taken)
                if not name.isascii():  # or ours is the same
                    heading.append(Element("span", {"class": "hs-alias", "id": old}))


class StockAnchors(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Aliases(md), "stock_anchors", 6)
