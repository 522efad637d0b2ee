"""The MkDocs plugin: it verifies the site, then hands MkDocs its pages."""

import gc
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from haeseol.pages.blocks import Exhibits
from haeseol.pages.rules import too_deep
from haeseol.problem.page import body_of
from haeseol.site.context import split_at_answer, summary
from haeseol.site.edition import Edition
from haeseol.site.fast import FastBuild
from haeseol.site.links import link_warnings
from haeseol.site.preview import Preview
from haeseol.site.search import TEXT_INDEX
from haeseol.site.settings import apply_settings
from haeseol.site.state import State

# Material prints a notice about MkDocs 2, which our version bounds rule out.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


class Options(base.Config):  # type: ignore[no-untyped-call]
    fast = config_options.Type(bool, default=True)


class HaeseolPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    state: State
    edition: Edition
    serving = False
    _fast: FastBuild | None = None
    _preview: Preview | None = None
    _index_on_demand = False
    _exhibits: Exhibits = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self._index_on_demand = False
        gc.set_threshold(20_000)  # a build keeps nearly all that it makes

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).resolve().parent
        if Path(config.docs_dir).resolve() != (self.root / "docs").resolve():
            raise Abort("mkdocs.yml:1: 페이지는 docs/ 폴더에 둡니다. `docs_dir` 설정을 지우세요.")
        apply_settings(config, self.root, lambda: self._exhibits)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Before MkDocs empties the site folder, so that a failed build leaves the last one."""
        self.state = State(self.root, drafts=self.serving)
        link_warnings.pages = self.state.pages
        self.state.print_findings()
        if self.state.faults() and not self.serving:
            raise Abort("사이트를 만들지 않았습니다.")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.edition = Edition(self.state, config, files, self.serving)
        return self.edition.files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        # What another plugin or a hook does to a page is not in our cache keys.
        alone = set(config.plugins) <= {"haeseol", "mkdocs-jupyter"}
        ours = self.edition.documents.keys() <= self.state.pages.keys()
        self._fast = FastBuild(self.edition, nav) if self.config.fast and alone and ours else None

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.filters.update(summary=summary, split_at_answer=split_at_answer)
        env.globals["shared"] = self.edition.shared_context()
        if self._fast:
            self._fast.use(env)
        if not self._index_on_demand:
            # Pagefind works on another core while the pages are written; on_post_build waits.
            threading.Thread(target=self.edition.write_text_index).start()

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        if not (ours := self.state.pages.get(page.file.src_uri)):
            return None
        return "" if ours.uri.endswith(".ipynb") else ours.text

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        self._exhibits = {}
        if not (ours := self.state.pages.get(page.file.src_uri)):
            return markdown
        report = self.state.reports[ours.uri]
        self._exhibits = report.exhibits
        # Material writes these into HTML as they are.
        page.meta["title"] = escape(self.edition.catalog.entries[ours.uri].title)
        page.meta["description"] = escape(ours.meta.description)
        if ours.uri.endswith(".ipynb"):
            return str(report.exhibits.get("notebook", {}).get("markdown", ""))
        body = body_of(ours)[1]
        return "" if report.faults and too_deep(body) else body

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, **_: Any
    ) -> TemplateContext:
        context["hs"] = self.edition.context(page.file.src_uri)  # type: ignore[typeddict-unknown-key]
        return context

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.edition.write_shared()
        for uri in self.edition.documents:
            self.edition.write_companions(uri)
        if not self._index_on_demand:
            self.edition.write_text_index()
        self.edition.cache.prune()
        if self._preview:
            self._preview.last = self._fast

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        for name in "snippets", "techniques.yml":
            if (self.root / name).exists():
                server.watch(str(self.root / name))

        # Indexing the text takes longer than all the rest of an edit, so it waits for a search.
        def serve(environ: dict[str, Any], respond: Any) -> Iterable[bytes]:
            if environ["PATH_INFO"].endswith(f"/{TEXT_INDEX}/pagefind.js"):
                self.edition.write_text_index()
            return server.serve_request(environ, respond)

        server.set_app(serve)
        self._index_on_demand = True
        if self.config.fast:
            self._preview = Preview(server, builder, self._fast)
            if self._preview.watcher:
                self._preview.watcher.watch(self.root / "techniques.yml")  # should it be made later

    def on_shutdown(self) -> None:
        if self._preview:
            self._preview.stop()
        gc.freeze()  # the process is about to end, and need not look through every page first
