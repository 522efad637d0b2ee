"""Markdown rendered on every core, and kept by content."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, get_toc

from haeseol.base.cache import digest, environment
from haeseol.base.packed import Packed, pack
from haeseol.builders.mkdocs import internals
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.logs import page_log
from haeseol.checks.parallel import forked

Message = tuple[int, str]  # with its level


@dataclass(frozen=True)
class Rendered:
    """All that MkDocs makes of a page's Markdown."""

    content: Packed[str]
    toc: list[Any] = field(default_factory=list)  # as Python-Markdown's tokens
    anchors: set[str] = field(default_factory=set)
    links_to_anchors: dict[str, dict[str, str]] = field(default_factory=dict)
    targets: dict[str, str] = field(default_factory=dict)  # the `address` of each path looked up
    messages: list[Message] = field(default_factory=list)


_WAITING = Rendered(
    pack("<p>아직 검증하지 않은 페이지입니다. 검증이 끝나면 여기에 나타납니다.</p>")
)
_NO_PART_IN_MARKDOWN = ("site_dir", "plugins", "nav")


class KeptPage(Page):
    """A page whose Markdown is rendered already. Its HTML stays packed until it is read."""

    rendered: Rendered
    _changed: str | None = None  # by a plugin

    def render(self, config: MkDocsConfig, files: Files) -> None:
        kept = self.rendered
        self._changed = None
        self.toc = get_toc(kept.toc)
        self.present_anchor_ids = kept.anchors
        self.links_to_anchors = {
            files.src_uris[path]: links for path, links in kept.links_to_anchors.items()
        }
        for level, message in kept.messages:
            page_log.log(level, message)

    @property
    def content(self) -> str:
        return self._changed or _opened(self.rendered.content)

    @content.setter
    def content(self, html: str | None) -> None:
        self._changed = None if html == _opened(self.rendered.content) else html


@lru_cache(maxsize=16)
def _opened(content: Packed[str]) -> str:
    """MkDocs and the templates each read a page's content several times in a row."""
    return content.open()


class Renderer:
    def __init__(self, build: Build) -> None:
        self._build = build
        self._setup = digest(
            _settings(build.config), environment("site", "builders"), page_log.getEffectiveLevel()
        )
        self.versions: dict[str, str] = {}  # each changes whenever its page's HTML may have

    def load(self, uris: Iterable[str]) -> None:
        """Make each a `KeptPage`, from the cache or by rendering it."""
        missing = []
        for uri in uris:
            if kept := self._recall(uri):
                self._install(uri, kept)
            else:
                missing.append(uri)
        for index, rendered in forked(self._render, missing):
            self._install(missing[index], rendered)

    def page(self, uri: str) -> Any:
        file = self._build.documents[uri]
        return file.page or Page(None, file, self._build.config)  # no menu made one of `draft_docs`

    def _recall(self, uri: str) -> Rendered | None:
        if uri in self._build.state.verifier.waiting:
            return _WAITING
        kept: Rendered | None = self._build.cache.get(self._key(uri))
        if kept and kept.targets == self._addresses(kept.targets):
            return kept
        return None

    def _key(self, uri: str) -> str:
        report = self._build.state.verifier.versions[uri]
        return digest("page", self._setup, report, self._addresses([uri]))

    def _addresses(self, paths: Iterable[str]) -> dict[str, str]:
        return {path: address(self._build.files.src_uris.get(path)) for path in sorted(paths)}

    def _install(self, uri: str, rendered: Rendered) -> None:
        page = self.page(uri)
        internals.change_class(page, KeptPage)
        page.rendered = rendered
        self.versions[uri] = digest(self._key(uri), rendered.targets)

    def _render(self, uri: str) -> Rendered:
        page, files = self.page(uri), self._build.files
        internals.change_class(page, Page)
        with internals.noting_lookups(files) as paths, _holding_messages() as messages:
            internals.render_markdown(page, self._build.config, files)
        rendered = Rendered(
            pack(page.content),
            [_toc_token(item) for item in page.toc],
            page.present_anchor_ids,
            {file.src_uri: links for file, links in (page.links_to_anchors or {}).items()},
            self._addresses(paths),
            messages,
        )
        self._build.cache.put(self._key(uri), rendered)
        page.content = None
        return rendered


def address(file: File | None) -> str:
    """All that a link to this file depends on."""
    return f"{file.url} {file.inclusion.name}" if file else ""


@contextmanager
def _holding_messages() -> Iterator[list[Message]]:
    """They are said whenever the page is used, from the cache too."""
    messages = []

    def hold(record: logging.LogRecord) -> bool:
        messages.append((record.levelno, record.getMessage()))
        return False

    page_log.addFilter(hold)
    try:
        yield messages
    finally:
        page_log.removeFilter(hold)


def _settings(config: MkDocsConfig) -> str:
    """As a text that is the same in every process, so without objects' places in memory."""

    def describe(value: Any) -> object:
        if hasattr(value, "keys"):
            return dict(value)
        return repr(getattr(value, "patterns", value))  # `exclude_docs` has no repr of its own

    settings = {name: value for name, value in config.items() if name not in _NO_PART_IN_MARKDOWN}
    return re.sub(r" at 0x[0-9a-fA-F]+", "", json.dumps(settings, default=describe))


def _toc_token(item: AnchorLink) -> dict[str, object]:
    children = [_toc_token(child) for child in item.children]
    return {"name": item.title, "id": item.id, "level": item.level, "children": children}
