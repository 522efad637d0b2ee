"""The quick path of `mkdocs serve`. An edit verifies only the pages that it touches, and a page
is put into its template when it is asked for."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from mkdocs.livereload import LiveReloadServer

from haeseol.builders.mkdocs.edits import read_edit
from haeseol.builders.mkdocs.findings import print_findings
from haeseol.builders.mkdocs.incremental import Incremental
from haeseol.builders.mkdocs.watching import watch_natively
from haeseol.checks.verify import quick_report
from haeseol.content.kinds import NOTEBOOK
from haeseol.content.page import Page
from haeseol.site.state import State


class Preview:
    def __init__(
        self, server: LiveReloadServer, build_all: Callable[[], None], last: Incremental | None
    ) -> None:
        self.last = last  # the build on show, if it ran to its end and can be patched
        self._server, self._build_all = server, build_all
        self._background = ThreadPoolExecutor(1)
        self._ran: set[str] = set()  # the notebooks that have run there, and are yet to be shown
        self._lock = threading.Lock()  # a build and a request each have a thread
        self._builds = 0
        self.watcher = watch_natively(server, self._rebuild)

    def serve(self, path: str, environ: dict[str, Any], respond: Any) -> Iterable[bytes]:
        """Answer a request for this path of the site."""
        while True:
            with self._lock:
                builds = self._builds
                if self.last:
                    self.last.write(path)
            head, body = self._answer(environ)
            if builds == self._builds:
                respond(*head)
                return body
            if hasattr(body, "close"):  # a build came between, and the file is out of date
                body.close()

    def _answer(self, environ: dict[str, Any]) -> tuple[list[object], Iterable[bytes]]:
        """The server's status and headers, and its body, none of it sent yet."""
        head: list[object] = []
        body = self._server.serve_request(environ, lambda *arguments: head.extend(arguments))
        return head, body

    def _rebuild(self, paths: set[str]) -> None:
        with self._lock:
            self._builds += 1
            last, self.last = self.last, None
            if last and self._patch(last, paths):
                self.last = last
            else:
                self._build_all()

    def _patch(self, last: Incremental, paths: set[str]) -> bool:
        build, state = last.build, last.build.state
        if not (edit := read_edit(state, build.files.src_uris, paths)):
            return False
        # A notebook takes seconds to run, and must not hold up the page being edited.
        later = [page for page in edit.pages if self._can_wait(page, state)]
        change = state.follow([page for page in edit.pages if page not in later], edit.gone)
        if not last.refresh(change, edit.assets):
            return False
        print_findings(state, change.verified)
        for page in later:
            self._background.submit(self._run_notebook, page)
        return True

    def _can_wait(self, page: Page, state: State) -> bool:
        """Whether this is a notebook that has yet to run on files that changed under it."""
        has_run = page.uri in self._ran
        self._ran.discard(page.uri)
        return page.kind == NOTEBOOK and page == state.pages.get(page.uri) and not has_run

    def _run_notebook(self, page: Page) -> None:
        quick_report(page)  # into the cache, where the next build finds it
        self._ran.add(page.uri)
        if self.watcher:
            self.watcher.touch(str(page.path))

    def stop(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        if self.watcher:
            self.watcher.stop()
