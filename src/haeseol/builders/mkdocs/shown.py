"""Giving a Markdown parser what the report of the page that it is converting carries.

Python-Markdown knows of no page. MkDocs registers a processor, `relpath`, that holds the page's
file, and so does Material's blog for an excerpt; this is the one place that relies on it.
"""

from collections.abc import Callable
from typing import Any

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor

from haeseol.site.exhibits import with_labels
from haeseol.site.state import State

_LAST = 0  # a postprocessor's priority


class Shown(Extension):
    def __init__(self, state: Callable[[], State]) -> None:
        """The state is asked for late, since the settings are made before it is."""
        super().__init__()
        self.state = state

    def uri_of(self, md: Markdown) -> str | None:
        if "relpath" not in md.treeprocessors:
            return None
        links: Any = md.treeprocessors["relpath"]
        uri: str = links.file.src_uri
        return uri if uri in self.state().pages else None

    def source_of(self, md: Markdown, file: str) -> str | None:
        uri = self.uri_of(md)
        return self.state().report(uri).exhibits.sources.get(file) if uri else None

    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_ExcerptLabels(md, self), "excerpt_labels", _LAST)


class _ExcerptLabels(Postprocessor):
    """An excerpt passes through none of MkDocs' page events, where a page gets its labels."""

    def __init__(self, md: Markdown, shown: Shown) -> None:
        super().__init__(md)
        self.shown = shown

    def run(self, text: str) -> str:
        if "excerpt" not in self.md.treeprocessors or not (uri := self.shown.uri_of(self.md)):
            return text
        state = self.shown.state()
        return with_labels(text, state.pages[uri], state.report(uri).exhibits)
