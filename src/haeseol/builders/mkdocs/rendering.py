"""Markdown rendered on every core by MkDocs' internal functions, and kept by content."""

import json
import logging
import re
from collections.abc import Iterable
from typing import Any

from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from haeseol.base.cache import digest, environment
from haeseol.base.packed import pack
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.logs import page_log
from haeseol.checks.parallel import forked

Rendered = dict[str, Any]

_WAITING: Rendered = {
    "content": pack("<p>아직 검증하지 않은 페이지입니다. 검증이 끝나면 여기에 나타납니다.</p>"),
    "toc": [],
    "anchors": [],
    "links": {},
    "targets": {},
    "log": [],
}


class KeptPage(Page):
    """A page whose Markdown is rendered already. Its HTML stays packed until it is read."""

    rendered: Rendered
    _changed: str | None = None

    def render(self, config: MkDocsConfig, files: Files) -> None:
        kept, self._changed = self.rendered, None
        self.toc, self.present_anchor_ids = get_toc(kept["toc"]), set(kept["anchors"])
        links = kept["links"].items()
        self.links_to_anchors = {files.src_uris[path]: found for path, found in links}
        for level, message in kept["log"]:
            page_log.log(level, message)

    @property
    def content(self) -> str:
        return self._changed or self.rendered["content"].open()

    @content.setter
    def content(self, html: str | None) -> None:
        self._changed = None if html == self.rendered["content"].open() else html


class Renderer:
    def __init__(self, site: Build) -> None:
        self.site, self.config, self.files, self.cache = site, site.config, site.files, site.cache
        settings = {k: v for k, v in self.config.items() if k not in ("site_dir", "plugins", "nav")}
        plain = re.sub(r" at 0x[0-9a-fA-F]+", "", json.dumps(settings, default=_describe))
        self.key = digest(plain, environment("site", "builders"), page_log.getEffectiveLevel())
        self.versions: dict[str, str] = {}

    def load(self, uris: Iterable[str]) -> None:
        missing = []
        for uri in uris:
            if not (file := self.site.documents[uri]).page:
                Page(None, file, self.config)  # one of `draft_docs`, which no menu has made
            kept = _WAITING if uri in self.site.state.waiting else self.cache.get(self._key(uri))
            if kept and all(self._target(path) == was for path, was in kept["targets"].items()):
                self._install(uri, kept)
            else:
                missing.append(uri)
        for index, made in forked(self._render, missing):
            self._install(missing[index], made)

    def _key(self, uri: str) -> str:
        return digest("page", self.key, self.site.state.keys[uri], self._target(uri))

    def _target(self, path: str) -> str:
        return address(self.files.src_uris.get(path))

    def _install(self, uri: str, rendered: Rendered) -> None:
        page = page_of(self.site.documents[uri])
        self.versions[uri] = digest(self._key(uri), rendered["targets"])
        page.__class__, page.rendered = KeptPage, rendered

    def _render(self, uri: str) -> Rendered:
        """MkDocs' own rendering, with a note of each file that it looked up and all that it logged."""
        files = self.files
        page = page_of(self.site.documents[uri])
        targets, log = {}, []

        def look_up(path: str) -> File | None:
            targets[path] = self._target(path)
            return files.src_uris.get(path)

        def hold(record: logging.LogRecord) -> bool:
            log.append((record.levelno, record.getMessage()))
            return False

        page.__class__ = Page
        vars(files)["get_file_from_path"] = look_up
        page_log.addFilter(hold)
        try:
            build._populate_page(page, self.config, files)
        finally:
            page_log.removeFilter(hold)
            del vars(files)["get_file_from_path"]
        rendered = {
            "content": pack(page.content),
            "toc": [_toc_token(item) for item in page.toc],
            "anchors": sorted(page.present_anchor_ids),
            "links": {file.src_uri: found for file, found in (page.links_to_anchors or {}).items()},
            "targets": targets,
            "log": log,
        }
        self.cache.put(self._key(uri), rendered)
        page.content = None
        return rendered


def address(file: File | None) -> str:
    """All that a link to this file depends on."""
    return f"{file.url} {file.inclusion.name}" if file else ""


def page_of(file: File) -> Any:
    return file.page


def _describe(value: Any) -> object:
    return dict(value) if hasattr(value, "keys") else repr(getattr(value, "patterns", value))


def _toc_token(item: Any) -> dict[str, Any]:
    children = [_toc_token(child) for child in item.children]
    return {"name": item.title, "id": item.id, "level": item.level, "children": children}
