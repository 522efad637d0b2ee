"""The addresses that a page links to or loads."""

from html import unescape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from haeseol.markdown.raw import ON_FINISHED_TREE, raw_html

_ATTRIBUTES = ("href", "src", "srcset", "poster", "data")


class Addresses(Treeprocessor):
    """`found` holds those of the text that the parser converted last."""

    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        self.found: set[str] = set()
        md.treeprocessors.register(self, "addresses", ON_FINISHED_TREE)
        md.registerExtension(self)  # type: ignore[arg-type]  # so that it is reset

    def reset(self) -> None:
        self.found = set()

    def run(self, root: Element) -> None:
        for name in _ATTRIBUTES:
            self.found |= {unescape(node.attrib[name]) for node in root.iterfind(f".//*[@{name}]")}
        for html in raw_html(self.md, _ATTRIBUTES):
            for tag in html.find_all(True):
                self.found |= {str(tag[name]) for name in _ATTRIBUTES if tag.has_attr(name)}
