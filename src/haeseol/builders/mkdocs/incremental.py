"""Everything that reaches into MkDocs' internals, all of it for speed. `fast: false` skips it.

Pages are rendered by MkDocs' own functions and kept by content; the preview rebuilds only the
pages that an edit touches.
"""

import json
import logging
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from jinja2 import BytecodeCache, Environment, Template
from jinja2.bccache import Bucket
from mkdocs.commands import build
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File
from mkdocs.structure.nav import Navigation
from mkdocs.structure.toc import get_toc

from haeseol.base.cache import Cache, digest, environment
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.logs import page_log
from haeseol.builders.mkdocs.watching import Watcher
from haeseol.checks.parallel import CAN_FORK, in_parallel

Rendered = dict[str, Any]


class Incremental:
    def __init__(self, site: Build, nav: Navigation) -> None:
        self.site, self.nav = site, nav
        self.config, self.files, self.cache = site.config, site.files, site.cache
        settings = {k: v for k, v in self.config.items() if k not in ("site_dir", "plugins", "nav")}
        plain = re.sub(r" at 0x[0-9a-fA-F]+", "", json.dumps(settings, default=_describe))
        self.key = digest(plain, environment("site", "builders"), page_log.getEffectiveLevel())
        self.versions: dict[str, str] = {}
        self._load(site.documents)

    def use(self, env: Environment) -> None:
        """Keep whole pages too, unless a site's own templates may depend on anything at all."""
        self.env = env
        env.bytecode_cache = _CompiledTemplates(self.cache)
        shared = digest([_outline(item) for item in self.nav], env.globals["shared"])
        versions, cache = self.versions, self.cache

        class Kept(Template):
            def render(self, *args: Any, **kwargs: Any) -> str:
                if not (page := args[0].get("page")):
                    return super().render(*args, **kwargs)
                key = digest("html", shared, versions[page.file.src_uri], args[0]["hs"])
                if (html := cache.get_bytes(key)) is None:
                    html = super().render(*args, **kwargs).encode(errors="xmlcharrefreplace")
                    cache.put_bytes(key, html)
                return html.decode()

        if not self.config.theme.custom_dir:
            env.template_class = Kept

    def refresh(self, uris: list[str]) -> None:
        """Build these pages again, in a site whose other pages and front matter are unchanged."""
        documents = self.site.documents
        self._load(uris)
        for uri in uris:
            page, excluded = _page(documents[uri]), documents[uri].inclusion.is_excluded()  # type: ignore[no-untyped-call]
            build._populate_page(page, self.config, self.files)
            everything = list(documents.values())
            build._build_page(page, self.config, everything, self.nav, self.env, excluded=excluded)
        level = self.config.validation.links.anchors
        for file in documents.values():
            _page(file).validate_anchor_links(files=self.files, log_level=level)

    def _load(self, uris: Iterable[str]) -> None:
        missing = []
        for uri in uris:
            kept = self.cache.get(self._key(uri))
            if kept and all(self._target(path) == was for path, was in kept["targets"].items()):
                self._install(uri, kept)
            else:
                missing.append(uri)
        many = CAN_FORK and len(missing) > 16
        render = partial(_render, self)
        for index, made in (
            in_parallel(render, missing) if many else enumerate(map(render, missing))
        ):
            self._install(missing[index], made)

    def _key(self, uri: str) -> str:
        return digest("page", self.key, self.site.state.keys[uri], self._target(uri))

    def _target(self, path: str) -> str:
        """All that a link to this path depends on."""
        file = self.files.src_uris.get(path)
        return f"{file.url} {file.inclusion.name}" if file else ""

    def _install(self, uri: str, rendered: Rendered) -> None:
        page = _page(self.site.documents[uri])
        self.versions[uri] = digest(self._key(uri), rendered["targets"])

        def restore(*_: object) -> None:
            page.content, page.toc = rendered["content"], get_toc(rendered["toc"])
            page.present_anchor_ids = set(rendered["anchors"])
            links = rendered["links"].items()
            page.links_to_anchors = {self.files.src_uris[path]: found for path, found in links}
            for level, message in rendered["log"]:
                page_log.log(level, message)

        page.render = restore


class _CompiledTemplates(BytecodeCache):
    def __init__(self, cache: Cache) -> None:
        self.cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        if data := self.cache.get_bytes(self._key(bucket)):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.cache.put_bytes(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return digest("template", environment(), bucket.key, bucket.checksum)


def _render(owner: Incremental, uri: str) -> Rendered:
    """MkDocs' own rendering, with a note of each file that it looked up and all that it logged."""
    files = owner.files
    page = _page(owner.site.documents[uri])
    targets, log = {}, []

    def look_up(path: str) -> File | None:
        targets[path] = owner._target(path)
        return files.src_uris.get(path)

    def hold(record: logging.LogRecord) -> bool:
        log.append((record.levelno, record.getMessage()))
        return False

    vars(page).pop("render", None)
    vars(files)["get_file_from_path"] = look_up
    page_log.addFilter(hold)
    try:
        build._populate_page(page, owner.config, files)
    finally:
        page_log.removeFilter(hold)
        del vars(files)["get_file_from_path"]
    rendered = {
        "content": page.content,
        "toc": [_toc_token(item) for item in page.toc],
        "anchors": sorted(page.present_anchor_ids),
        "links": {file.src_uri: found for file, found in (page.links_to_anchors or {}).items()},
        "targets": targets,
        "log": log,
    }
    owner.cache.put(owner._key(uri), rendered)
    page.content = None
    return rendered


def watch_natively(server: LiveReloadServer, rebuild: Callable[[set[str]], None]) -> Watcher | None:
    """Swap polling for the system's notifications, and tell `rebuild` which paths changed."""

    def wake() -> None:
        with server._rebuild_cond:
            server._want_rebuild = True
            server._rebuild_cond.notify_all()

    watcher = Watcher(wake)
    try:
        for path in server._watched_paths:
            watcher.watch(path)
    except OSError:  # out of watches: polling still works
        watcher.stop()
        return None
    server.observer.unschedule_all()
    vars(server).update(watch=watcher.watch, builder=lambda: rebuild(watcher.take()))
    server.build_delay = 0.02
    return watcher


def _page(file: File) -> Any:
    return file.page


def _describe(value: Any) -> object:
    return dict(value) if hasattr(value, "keys") else repr(getattr(value, "patterns", value))


def _outline(item: Any) -> object:
    return item.title, getattr(item, "url", ""), [_outline(child) for child in item.children or []]


def _toc_token(item: Any) -> dict[str, Any]:
    children = [_toc_token(child) for child in item.children]
    return {"name": item.title, "id": item.id, "level": item.level, "children": children}
