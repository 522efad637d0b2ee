"""Keeps a report for each page: from the cache, by verifying it now, or by leaving it for later."""

import re
import time
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.base.dependencies import Observed
from haeseol.checks.parallel import in_parallel
from haeseol.checks.report import Report
from haeseol.checks.verify import recall, report_key, tools, verify_and_keep
from haeseol.content.kinds import NOTEBOOK, POST, TOPIC, WRITE_UP
from haeseol.content.page import Page

_SLOW_KINDS = (WRITE_UP, TOPIC, NOTEBOOK)
_SHOWS_A_RUN = re.compile(r"--8<--|/// (figure|mistake)")  # only for the order of the work
_FEW_PAGES = 4  # which are verified sooner than they are put off
_SECONDS_BETWEEN_NEWS = 1

Job = tuple[Page, str]  # with the key of its report


class Verifier:
    def __init__(
        self,
        root: Path,
        say: Callable[[str], None] = lambda _: None,
        may_wait: Callable[[str], bool] = lambda uri: False,
    ) -> None:
        self._root, self._say, self._may_wait = root, say, may_wait
        self._results: dict[str, Observed[Report]] = {}
        self.versions: dict[str, str] = {}  # each changes whenever its page's report may have
        self.waiting: set[str] = set()  # not verified yet, so each has an empty report

    def report(self, uri: str) -> Report:
        return self._results[uri].value

    def affected_by(self, paths: Collection[str]) -> list[str]:
        """The pages whose reports may change with these files."""
        return [uri for uri, result in self._results.items() if result.may_depend_on(paths)]

    def start(self, pages: Iterable[Page]) -> None:
        """As `verify`, but many slow pages may be left waiting."""
        jobs = self._not_cached(pages)
        slow = [(p, key) for p, key in jobs if _is_slow(p) and self._may_wait(p.uri)]
        if len(slow) > _FEW_PAGES:
            self._put_off(slow)
        self._run([(page, key) for page, key in jobs if page.uri not in self.waiting])

    def verify(self, pages: Iterable[Page]) -> None:
        self._run(self._not_cached(pages))

    def forget(self, uri: str) -> None:
        del self._results[uri], self.versions[uri]
        self.waiting.discard(uri)

    def _not_cached(self, pages: Iterable[Page]) -> list[Job]:
        """The others get their reports here."""
        installed = tools()
        jobs = []
        for page in pages:
            key = report_key(page, installed)
            if result := recall(self._root, key):
                self._keep(page, key, result)
            else:
                jobs.append((page, key))
        return jobs

    def _put_off(self, jobs: list[Job]) -> None:
        for page, key in jobs:
            self._keep(page, f"waiting {key}", Observed(Report(), {}, settled=True))
            self.waiting.add(page.uri)

    def _run(self, jobs: list[Job]) -> None:
        jobs = sorted(jobs, key=lambda job: job[0].kind != NOTEBOOK)  # the longest first
        last_news = time.monotonic()
        for done, (index, result) in enumerate(in_parallel(verify_and_keep, jobs), 1):
            page, key = jobs[index]
            self._keep(page, key, result)
            if time.monotonic() - last_news > _SECONDS_BETWEEN_NEWS:
                last_news = time.monotonic()
                self._say(f"검증하는 중 {done}/{len(jobs)}: {page.id}")

    def _keep(self, page: Page, key: str, result: Observed[Report]) -> None:
        report = result.value
        # These records only decide the labels, which are set by now. Dropping them saves memory.
        report.ran.clear()
        # If a file changed under the checks, the report is like no other, whatever it has read.
        unsettled_at = None if result.settled else time.time()
        self.waiting.discard(page.uri)
        self._results[page.uri] = result
        self.versions[page.uri] = digest(
            key, result.states, report.faults, report.notices, report.skipped, unsettled_at
        )


def _is_slow(page: Page) -> bool:
    return page.kind in _SLOW_KINDS or (page.kind == POST and bool(_SHOWS_A_RUN.search(page.text)))
