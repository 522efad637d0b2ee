"""The quick path of `mkdocs serve`: after an edit, only the pages that it touches are built."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from mkdocs.livereload import LiveReloadServer

from haeseol.checks.verify import cached_report, fingerprint, tools, verify_and_keep
from haeseol.problem.page import Page
from haeseol.site.edits import touched_pages
from haeseol.site.fast import FastBuild, watch_natively
from haeseol.site.state import State


class Preview:
    def __init__(
        self, server: LiveReloadServer, build_all: Callable[[], None], last: FastBuild | None
    ) -> None:
        self.last = last  # the build on show, if it ran to its end and can be patched
        self._build_all = build_all
        self._background = ThreadPoolExecutor(1)
        self._ran: dict[str, str] = {}  # the key with which each notebook last ran there
        self.watcher = watch_natively(server, self._rebuild)

    def _rebuild(self, paths: set[str]) -> None:
        build, self.last = self.last, None
        if build is None:
            return self._build_all()
        edition, state = build.edition, build.edition.state
        if (pages := touched_pages(state, edition.files.src_uris, paths)) is None:
            return self._build_all()
        # A notebook takes seconds to run, and must not hold up the page being edited.
        later = [page for page in pages if self._can_wait(page, state)]
        state.update(now := [page for page in pages if page not in later])
        state.print_findings()
        uris = [page.uri for page in now if page.uri in edition.documents]
        build.refresh(uris)
        for uri in uris:
            edition.write_companions(uri)
        for page in later:
            self._background.submit(self._run_notebook, page)
        self.last = build

    def _can_wait(self, page: Page, state: State) -> bool:
        """Whether this is a notebook that has yet to run on snippets that changed under it."""
        unedited = page.uri.endswith(".ipynb") and page.text == state.pages[page.uri].text
        return unedited and fingerprint(page, tools()) != self._ran.get(page.uri)

    def _run_notebook(self, page: Page) -> None:
        key = fingerprint(page, tools())
        if key != self._ran.get(page.uri) and self.watcher:
            if not cached_report(page, key):
                verify_and_keep((page, key))
            self._ran[page.uri] = key
            self.watcher.touch(str(page.path))

    def stop(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        if self.watcher:
            self.watcher.stop()
