"""The HTML that was typed into a page. Python-Markdown keeps it out of its tree, as text."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from bs4 import BeautifulSoup
from markdown import Markdown

# A tree processor's priority. Python-Markdown's own last one, at 0, restores escaped characters.
ON_FINISHED_TREE = -1


def raw_html(md: Markdown, holding: tuple[str, ...]) -> Iterator[BeautifulSoup]:
    """Each piece that holds one of these texts. The rest, mostly formulas, is not worth parsing."""
    for piece in md.htmlStash.rawHtmlBlocks:
        html = tostring(piece, "unicode") if isinstance(piece, Element) else piece
        if "<" in html and any(map(html.lower().__contains__, holding)):
            yield BeautifulSoup(html, "html.parser")
