"""The MkDocs plugin: it verifies the site, then hands MkDocs its pages."""

import gc
import logging
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import click
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from haeseol.builders.mkdocs.backlog import Backlog
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.findings import print_findings
from haeseol.builders.mkdocs.incremental import Incremental
from haeseol.builders.mkdocs.links import LinkWarnings
from haeseol.builders.mkdocs.logs import log, page_log
from haeseol.builders.mkdocs.preview import Preview
from haeseol.builders.mkdocs.rendering import KeptPage
from haeseol.builders.mkdocs.settings import (
    ADDRESS_MISSING,
    THEME,
    apply_settings,
    other_plugins,
    page_changers,
)
from haeseol.builders.mkdocs.shown import Shown
from haeseol.builders.mkdocs.staging import PARTIAL, Staging
from haeseol.builders.mkdocs.watching import keep_polling
from haeseol.checks.verifier import Verifier
from haeseol.content.blog import has_material_blog
from haeseol.content.extensions import site_extensions
from haeseol.content.kinds import NOTEBOOK
from haeseol.content.versions import CHOICES
from haeseol.markdown.dialect import SNIPPETS
from haeseol.markdown.excerpt import excerpt
from haeseol.markdown.facts import without_marks
from haeseol.markdown.outline import too_deep
from haeseol.markdown.slots import filled, slot
from haeseol.site.search import TEXT_INDEX
from haeseol.site.state import State

# Material prints a notice about MkDocs 2, which our version bounds rule out.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


class Options(base.Config):  # type: ignore[no-untyped-call]
    fast = config_options.Type(bool, default=True)
    no_practice = config_options.ListOfItems(config_options.Type(str), default=[])
    harmless_flags = config_options.ListOfItems(config_options.Type(str), default=[])


class HaeseolPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    state: State
    build: Build
    serving = _on_demand = False
    _incremental: Incremental | None = None
    _preview: Preview | None = None
    _backlog: Backlog | None = None
    _staging: Staging | None = None
    _link_warnings = logging.Filter()
    _indexing: Future[None] | None = None
    _notices: Sequence[str] = ()
    _said: frozenset[str] = frozenset()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        # Without live reload MkDocs never shows us its server, so nothing can wait for a request.
        context = click.get_current_context(silent=True)
        self._on_demand = bool(self.serving and context and context.params.get("livereload"))
        self._backlog = Backlog() if self._on_demand and self.config.fast else None
        gc.set_threshold(20_000)  # a build keeps nearly all that it makes

    @event_priority(200)  # before another plugin notes the site's folder, or the theme
    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).resolve().parent
        if Path(config.docs_dir).resolve() != (self.root / "docs").resolve():
            raise Abort("mkdocs.yml:1: 페이지는 docs/ 폴더에 둡니다. `docs_dir` 설정을 지우세요.")
        if not (self.serving or self._staging):
            self._staging = Staging(config)
        self._notices = apply_settings(config, self.root, Shown(lambda: self.state))

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        specs = [config.exclude_docs, None if self.serving else config.draft_docs]

        def excluded(uri: str) -> bool:
            return any(spec.match_file(uri) for spec in specs if spec)

        def may_wait(uri: str) -> bool:
            return bool(self._backlog and self._backlog.may_wait(uri))

        self.state = State(
            self.root,
            drafts=self.serving,
            excluded=excluded,
            own_blog=not has_material_blog(config.plugins),
            verifier=Verifier(self.root, log.info, may_wait),
        )
        page_log.removeFilter(self._link_warnings)
        self._link_warnings = LinkWarnings(self.state)
        page_log.addFilter(self._link_warnings)
        print_findings(self.state, self.state.pages)
        if self.state.faults() and not self.serving:
            raise Abort("사이트를 만들지 않았습니다.")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.build = Build(self.state, config, files, self.serving, self.config.no_practice)
        return self.build.files

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.build.settle(files)
        changers = page_changers(config)
        if SNIPPETS in site_extensions(self.root, "").options:
            changers.append(SNIPPETS)  # it may include files from anywhere, even the network
        all_pages_are_ours = self.build.documents.keys() <= self.state.pages.keys()
        self._incremental = None
        if self.config.fast and all_pages_are_ours and not changers:
            is_only_plugin = not other_plugins(config)
            self._incremental = Incremental(self.build, nav, is_only_plugin, self._on_demand)
        self._say_notices(changers)

    def _say_notices(self, changers: list[str]) -> None:
        """Each once, however often the preview rebuilds."""
        notices = [
            notice for notice in self._notices if not (self.serving and notice == ADDRESS_MISSING)
        ]
        if changers and self.config.fast:
            notices.append(f"{', '.join(changers)} 때문에 고칠 때마다 사이트 전체를 다시 만듭니다.")
        for notice in notices:
            if notice not in self._said:
                log.info(f"알림: mkdocs.yml: {notice}")
        self._said |= set(notices)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Our base.html extends Material's, which it hides, so that an override may extend either name.
        below = config.theme.dirs[config.theme.dirs.index(str(THEME)) + 1 :]
        env.loader = ChoiceLoader(
            [*filter(None, [env.loader]), PrefixLoader({"theme": FileSystemLoader(below)})]
        )
        env.filters.update(summary=excerpt, filled=filled)
        env.globals["slot"] = slot
        env.globals["last_modified"] = self.state.last_modified
        env.globals["choices"] = {language.key: language.name for language in CHOICES}
        env.globals["shared"] = self.build.shared_context()
        if self._incremental:
            self._incremental.use(env)
        self.build.write_cards()
        if not self._on_demand:
            # Pagefind works on another core while the pages are written; on_post_build waits.
            self._indexing = ThreadPoolExecutor(1).submit(self.build.write_text_index)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        if not (ours := self.state.pages.get(page.file.src_uri)):
            return None
        return "" if ours.kind == NOTEBOOK else ours.text

    @event_priority(100)  # other plugins then change our text, and not we theirs
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        if not (ours := self.state.pages.get(page.file.src_uri)):
            return markdown
        report = self.state.report(ours.uri)
        # Material writes these into HTML as they are.
        page.meta["title"] = escape(ours.meta.title or ours.id.rpartition("/")[2])
        page.meta["description"] = escape(ours.meta.description)
        if ours.uri in self.state.verifier.waiting:
            return ""
        if ours.kind == NOTEBOOK:
            return report.exhibits.notebook.markdown if report.exhibits.notebook else ""
        return "" if report.faults and too_deep(ours.body) else ours.body + report.exhibits.tabs

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return html if isinstance(page, KeptPage) else self.build.finish_content(html, page.file)

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, **_: Any
    ) -> TemplateContext:
        context["hs"] = self.build.context(page.file.src_uri)  # type: ignore[typeddict-unknown-key]
        return context

    def on_post_page(self, output: str, /, **_: Any) -> str:
        """Marks are left where another plugin rendered our Markdown, as a blog does its excerpts."""
        return filled(without_marks(output), {})

    def _write_the_rest(self, *, config: MkDocsConfig) -> None:
        self.build.write_shared()
        for uri in self.build.documents:
            self.build.write_companions(uri)
        if self._indexing:
            self._indexing.result()
            if not self._incremental:  # another plugin may have changed a page since
                self.build.write_text_index()
        self.build.cache.prune()
        if self._preview:
            self._preview.last = self._incremental

    @event_priority(-200)  # when every plugin has written what it had to
    def _publish(self, *, config: MkDocsConfig) -> None:
        if self._staging:
            self._staging.finish()
            self._staging = None

    on_post_build = CombinedEvent(_write_the_rest, _publish)

    def on_build_error(self, *, error: Exception) -> None:
        self._discard()
        if isinstance(error, OSError) and not self.serving:
            place = str(error.filename or "site").replace(f"{os.sep}{PARTIAL}", "")
            cause = f"{place}:1: {error.strerror or error}. 디스크의 남은 공간과 권한을 확인하세요."
            print(cause, file=sys.stderr)
            raise Abort("사이트를 만들지 않았습니다.")

    def _discard(self) -> None:
        if self._indexing:
            wait([self._indexing])
        if self._staging:
            self._staging.discard()
            self._staging = None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        if self.config.fast:
            self._preview = Preview(server, builder, self._incremental)
        for path in self.root / "snippets", self.root / "techniques.yml":
            if path.exists() or (self._preview and self._preview.watcher):
                server.watch(str(path))
        if not (self._preview and self._preview.watcher):
            keep_polling(server, [self.root / "docs", self.root / "snippets"])

        bring_forward = self._start_backlog(builder)

        # Indexing the text takes longer than all the rest of an edit, so it waits for a search.
        def serve(environ: dict[str, Any], respond: Any) -> Iterable[bytes]:
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
            if path.startswith("/livereload/"):
                return server.serve_request(environ, respond)
            path = path.removeprefix(server.mount_path)
            if path == f"{TEXT_INDEX}/pagefind.js":
                self.build.write_text_index()
            bring_forward(path)
            if self._preview:
                return self._preview.serve(path, environ, respond)
            return server.serve_request(environ, respond)

        server.set_app(serve)

    def _start_backlog(self, builder: Callable[..., Any]) -> Callable[[str], None]:
        """Gives what to do before a path of the site is served."""
        backlog, watcher = self._backlog, self._preview and self._preview.watcher
        if not (backlog and watcher and self._incremental and self.state.verifier.waiting):
            self._backlog = None
            if self.state.verifier.waiting:  # they cannot be built one by one
                builder()
            return lambda _: None
        backlog.start(self.state, watcher.touch)

        def bring_forward(path: str) -> None:
            if (uri := self.build.page_at(path)) in self.state.verifier.waiting:
                backlog.bring_forward(uri, lambda: self.state, watcher.touch)

        return bring_forward

    def on_shutdown(self) -> None:
        if self._backlog:
            self._backlog.stop()
        self._discard()  # after Ctrl-C
        if self._preview:
            self._preview.stop()
        gc.freeze()  # the process is about to end, and need not look through every page first
