"""The quick path of `mkdocs serve`: after an edit, only the pages that it touches are built."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from mkdocs.livereload import LiveReloadServer

from haeseol.checks.verify import cached_report, fingerprint, tools, verify_and_keep
from haeseol.problem.page import Page
from haeseol.site.edits import touched_pages
from haeseol.site.fast import FastBuild, watch_natively


class Preview:
    def __init__(
        self, server: LiveReloadServer, build_all: Callable[[], None], last: FastBuild | None
    ) -> None:
        self.last = last  # the build on show, if it ran to its end and can be patched
        self._build_all = build_all
        self._background = ThreadPoolExecutor(1)
        self.watcher = watch_natively(server, self._rebuild)

    def _rebuild(self, paths: set[str]) -> None:
        build, self.last = self.last, None
        if build is None:
            return self._build_all()
        edition, state = build.edition, build.edition.state
        if (pages := touched_pages(state, edition.files.src_uris, paths)) is None:
            return self._build_all()
        # A notebook takes seconds to run, and must not hold up the page being edited.
        later = [p for p in pages if p.uri.endswith(".ipynb") and str(p.path) not in paths]
        state.update(now := [page for page in pages if page not in later])
        state.print_findings()
        uris = [page.uri for page in now if page.uri in edition.documents]
        build.refresh(uris)
        for uri in uris:
            edition.write_companions(uri)
        for page in later:
            self._background.submit(self._run_notebook, page, state.keys[page.uri])
        self.last = build

    def _run_notebook(self, page: Page, shown_key: str) -> None:
        key = fingerprint(page, tools())
        if key != shown_key and self.watcher:
            if not cached_report(page, key):
                verify_and_keep((page, key))
            self.watcher.touch(str(page.path))

    def stop(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        if self.watcher:
            self.watcher.stop()
