"""The quick path of `mkdocs serve`: after an edit, only the pages that it touches are built."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from mkdocs.livereload import LiveReloadServer

from haeseol.builders.mkdocs.edits import touched_pages
from haeseol.builders.mkdocs.findings import print_findings
from haeseol.builders.mkdocs.incremental import Incremental, watch_natively
from haeseol.checks.verify import recall, report_key, tools, verify_and_keep
from haeseol.content.kinds import NOTEBOOK
from haeseol.content.page import Page
from haeseol.site.state import State


class Preview:
    def __init__(
        self, server: LiveReloadServer, build_all: Callable[[], None], last: Incremental | None
    ) -> None:
        self.last = last  # the build on show, if it ran to its end and can be patched
        self._build_all = build_all
        self._background = ThreadPoolExecutor(1)
        self._ran: set[str] = set()  # the notebooks that have run there, and are yet to be shown
        self.watcher = watch_natively(server, self._rebuild)

    def _rebuild(self, paths: set[str]) -> None:
        last, self.last = self.last, None
        if last is None:
            return self._build_all()
        build, state = last.site, last.site.state
        if (pages := touched_pages(state, build.files.src_uris, paths)) is None:
            return self._build_all()
        # A notebook takes seconds to run, and must not hold up the page being edited.
        later = [page for page in pages if self._can_wait(page, state)]
        state.update(now := [page for page in pages if page not in later])
        print_findings(state, [page.uri for page in now])
        uris = [page.uri for page in now if page.uri in build.documents]
        last.refresh(uris)
        for uri in uris:
            build.write_companions(uri)
        for page in later:
            self._background.submit(self._run_notebook, page)
        self.last = last

    def _can_wait(self, page: Page, state: State) -> bool:
        """Whether this is a notebook that has yet to run on files that changed under it."""
        has_run = page.uri in self._ran
        self._ran.discard(page.uri)
        return page.kind == NOTEBOOK and page.text == state.pages[page.uri].text and not has_run

    def _run_notebook(self, page: Page) -> None:
        key = report_key(page, tools())
        if not recall(page.root, key):
            verify_and_keep((page, key))
        self._ran.add(page.uri)
        if self.watcher:
            self.watcher.touch(str(page.path))

    def stop(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        if self.watcher:
            self.watcher.stop()
