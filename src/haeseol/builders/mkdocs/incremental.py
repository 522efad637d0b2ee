"""Everything that reaches into MkDocs' internals, all of it for speed. `fast: false` skips it.

Pages are rendered by MkDocs' own functions and kept by content, and the preview is patched in place.
"""

import json
import logging
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, Template
from jinja2.bccache import Bucket
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from haeseol.base.cache import Cache, digest, environment
from haeseol.base.packed import pack
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.files import admitted, generated
from haeseol.builders.mkdocs.logs import page_log
from haeseol.builders.mkdocs.watching import Watcher
from haeseol.checks.parallel import forked
from haeseol.site.state import Change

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


class Incremental:
    def __init__(self, site: Build, nav: Navigation, alone: bool, on_demand: bool) -> None:
        """`alone` if no other plugin may add files or read what is written."""
        self.site, self.nav, self.alone = site, nav, alone
        self.config, self.files, self.cache = site.config, site.files, site.cache
        settings = {k: v for k, v in self.config.items() if k not in ("site_dir", "plugins", "nav")}
        plain = re.sub(r" at 0x[0-9a-fA-F]+", "", json.dumps(settings, default=_describe))
        self.key = digest(plain, environment("site", "builders"), page_log.getEffectiveLevel())
        self.versions: dict[str, str] = {}
        # What the preview writes when it is asked for: some pages, and the files that all share.
        self._unwritten = set(site.documents if alone and on_demand else ())
        self._shared_is_written = True
        self._load(site.documents)

    def use(self, env: Environment) -> None:
        """Keep whole pages too, unless a site's own templates may depend on anything at all."""
        self.env = env
        env.bytecode_cache = _CompiledTemplates(self.cache)
        self._share()
        owner = self

        class Kept(Template):
            def render(self, *args: Any, **kwargs: Any) -> str:
                return owner._html(args[0], partial(super().render, *args, **kwargs))

        env.template_class = Kept

    def _share(self) -> None:
        shared = self.env.globals["shared"] = self.site.shared_context()
        self._shared = digest([_outline(item) for item in self.nav], shared)

    def _html(self, context: dict[str, Any], render: Callable[[], str]) -> str:
        if (page := context.get("page")) and page.file.src_uri in self._unwritten:
            return "…"  # MkDocs wants something to write
        if not page or self.config.theme.custom_dir:
            return render()
        key = digest("html", self._shared, self.versions[page.file.src_uri], context["hs"])
        if (html := self.cache.get_bytes(key)) is None:
            self.cache.put_bytes(key, html := render().encode(errors="xmlcharrefreplace"))
        return html.decode()

    def refresh(self, change: Change, assets: list[str]) -> bool:
        """Follow an edit, if that can be done without a whole build."""
        moved: set[str] = set()
        if change.rearranged or assets:
            if not self.alone:
                return False
            moved = self._move_files([*change.verified, *change.gone, *assets])
            self.site.set_nav()
            for page in self.nav.pages:
                page.parent = page.previous_page = page.next_page = None
            self.nav = get_navigation(self.files, self.config)
            self.site.settle(self.files)
            self._shared_is_written = False
        documents = self.site.documents
        if len(self.site.uri_at) < len(documents):  # two files for one address
            return False
        uris = [uri for uri in change.verified if uri in documents]
        uris += [
            uri
            for uri, file in documents.items()
            if moved and uri not in uris and not moved.isdisjoint(_page(file).rendered["targets"])
        ]
        self._load(uris)
        for uri in uris:
            build._populate_page(_page(documents[uri]), self.config, self.files)
            self.site.write_companions(uri)
        self._share()
        self._unwritten = set(documents)
        level = self.config.validation.links.anchors
        for file in documents.values():
            _page(file).validate_anchor_links(files=self.files, log_level=level)
        return True

    def _move_files(self, names: list[str]) -> set[str]:
        """Bring these files in line with the disk. Gives those to which a link now leads elsewhere."""
        config, state = self.config, self.site.state
        own = {name for name in names if (state.root / "docs" / name).is_file()}
        where = config.docs_dir, config.site_dir, config.use_directory_urls
        found = [File(name, *where) for name in own]
        set_exclusions(found, config)
        found += [generated(config, n) for n in names if n not in own and n in state.pages]
        now = {file.src_uri: file for file in admitted(state, found, own)}
        moved = set()
        for name in {*names, *now}:
            old, new = self.files.src_uris.get(name), now.get(name)
            if _address(old) != _address(new) or (old and new and old.src_dir != new.src_dir):
                moved.add(name)
                if old:
                    self.files.remove(old)
                    Path(old.abs_dest_path).unlink(missing_ok=True)
                if new:
                    self.files.append(new)
            if new and not new.is_documentation_page() and new.inclusion.is_in_serve():  # type: ignore[no-untyped-call]
                new.copy_file()
        return moved

    def write(self, path: str) -> None:
        """Before the preview serves this path of the site."""
        config, documents = self.config, self.site.documents
        if uri := self.site.page_at(path):
            if uri in self._unwritten:
                self._unwritten.remove(uri)
                page, excluded = _page(documents[uri]), documents[uri].inclusion.is_excluded()  # type: ignore[no-untyped-call]
                if page.markdown is None:  # `--dirty` passed it over
                    build._populate_page(page, config, self.files)
                everything = list(documents.values())
                build._build_page(page, config, everything, self.nav, self.env, excluded=excluded)
                page.content = None  # without the draft's marker that MkDocs has just added
        elif not (self._shared_is_written or path.startswith("assets/")):
            self._shared_is_written = True
            self.site.write_shared()
            for name in config.theme.static_templates:
                build._build_theme_template(name, self.env, self.files, config, self.nav)
            for name in config.extra_templates:
                build._build_extra_template(name, self.files, config, self.nav)

    def _load(self, uris: Iterable[str]) -> None:
        missing = []
        for uri in uris:
            if not (file := self.site.documents[uri]).page:
                Page(None, file, self.config)  # one of `draft_docs`, which no menu has made
            kept = _WAITING if uri in self.site.state.waiting else self.cache.get(self._key(uri))
            if kept and all(self._target(path) == was for path, was in kept["targets"].items()):
                self._install(uri, kept)
            else:
                missing.append(uri)
        for index, made in forked(partial(_render, self), missing):
            self._install(missing[index], made)

    def _key(self, uri: str) -> str:
        return digest("page", self.key, self.site.state.keys[uri], self._target(uri))

    def _target(self, path: str) -> str:
        return _address(self.files.src_uris.get(path))

    def _install(self, uri: str, rendered: Rendered) -> None:
        page = _page(self.site.documents[uri])
        self.versions[uri] = digest(self._key(uri), rendered["targets"])
        page.__class__, page.rendered = KeptPage, rendered


def _address(file: File | None) -> str:
    """All that a link to this file depends on."""
    return f"{file.url} {file.inclusion.name}" if file else ""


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

    page.__class__ = Page
    vars(files)["get_file_from_path"] = look_up
    page_log.addFilter(hold)
    try:
        build._populate_page(page, owner.config, files)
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
    except OSError:  # out of watches: polling still works, though it cannot say what changed
        watcher.stop()
        vars(server).update(builder=lambda: rebuild({""}))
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
