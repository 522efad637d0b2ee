"""Giving a Markdown parser what the report of the page that it is converting carries."""

from collections.abc import Callable

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor

from haeseol.builders.mkdocs import internals
from haeseol.content.page import Page
from haeseol.site.exhibits import with_labels
from haeseol.site.state import State

_LAST = 0  # a postprocessor's priority


class Shown(Extension):
    def __init__(self, state: Callable[[], State]) -> None:
        """The state is asked for late, since the settings are made before it is."""
        super().__init__()
        self.state = state

    def uri_of(self, md: Markdown) -> str | None:
        uri = internals.page_being_converted(md)
        return uri if uri in self.state().pages else None

    def page_of(self, md: Markdown) -> Page | None:
        uri = self.uri_of(md)
        return self.state().pages[uri] if uri else None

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
        if not internals.is_excerpt(self.md) or not (uri := self.shown.uri_of(self.md)):
            return text
        state = self.shown.state()
        return with_labels(text, state.pages[uri], state.report(uri).exhibits)
