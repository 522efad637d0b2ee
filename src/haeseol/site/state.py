"""A site's pages and what verification found about each."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.base.dependencies import Observed
from haeseol.base.faults import Fault, Refusal
from haeseol.checks.parallel import in_parallel
from haeseol.checks.report import Report
from haeseol.checks.verify import recall, report_key, tools, verify_and_keep
from haeseol.checks.whole_site import site_faults
from haeseol.content.blog import listings
from haeseol.content.kinds import (
    BLOG,
    BLOG_INDEX,
    BLOG_LISTING,
    NOTEBOOK,
    RECORD,
    SOLVED,
    SOLVED_URI,
    TOPIC,
    WRITE_UP,
)
from haeseol.content.meta import Meta
from haeseol.content.page import Page, load_pages
from haeseol.content.techniques import Techniques, load_techniques
from haeseol.site.history import last_changed

_SLOW = (WRITE_UP, TOPIC, NOTEBOOK)
_FEW = 4  # pages, which are verified sooner than put off


@dataclass(frozen=True)
class Change:
    verified: list[str]  # the pages that have a new report
    gone: list[str]
    rearranged: bool  # whether pages came or went, or their front matter changed


class State:
    def __init__(
        self,
        root: Path,
        drafts: bool,
        excluded: Callable[[str], bool] = lambda uri: False,
        say: Callable[[str], None] = lambda _: None,
        own_blog: bool = True,
        may_wait: Callable[[str], bool] = lambda uri: False,
    ) -> None:
        self.root, self.say = root, say
        self._drafts, self._excluded, self._own_blog = drafts, cache(excluded), own_blog
        self.pages: dict[str, Page] = {}  # those that are built, with or without a file
        self.results: dict[str, Observed[Report]] = {}
        self.keys: dict[str, str] = {}  # each changes whenever its page's report may
        self.waiting: set[str] = set()  # not verified yet, so each has an empty report
        self._own_faults: list[Fault] = []
        try:
            self.techniques = load_techniques(root)
        except Refusal as refusal:
            self.techniques = Techniques({})
            self._own_faults.append(refusal.fault.under(root))
        self.found = {page.uri: page for page in load_pages(root, self.techniques)}
        self._find_site_faults()
        self._verify(self._arrange().values(), may_wait)

    def follow(self, pages: Iterable[Page], removed: Iterable[str]) -> Change:
        """Take in these pages as they are now, and forget those whose file was removed."""
        edited = {page.uri: page for page in pages}
        self.found |= edited
        for uri in removed:
            del self.found[uri]
        self._find_site_faults()
        old, new = self.pages, self._arrange()
        gone = [uri for uri in old if uri not in new]
        stale = [page for uri, page in new.items() if uri in edited or page != old.get(uri)]
        rearranged = bool(gone) or any(
            page.uri not in old or _outside(page) != _outside(old[page.uri]) for page in stale
        )
        for uri in gone:
            del self.pages[uri], self.results[uri], self.keys[uri]
            self.waiting.discard(uri)
        self._verify(stale)
        return Change([page.uri for page in stale], gone, rearranged)

    @cached_property
    def changed(self) -> dict[str, str]:
        """When each file, and each folder of snippets, was last committed."""
        dates = last_changed(self.root, "docs", "snippets")
        for name, date in list(dates.items()):
            folder = "/".join(name.split("/")[:3])
            dates[folder] = max(date, dates.get(folder, ""))
        return dates

    def _find_site_faults(self) -> None:
        """Those that belong to no page."""
        self.site_faults = self._own_faults + site_faults(self.root, list(self.found.values()))

    def _arrange(self) -> dict[str, Page]:
        self.left_out = [
            page
            for page in self.found.values()
            if not (page.is_public or self._drafts) or self._excluded(page.uri)
        ]
        gone = {page.uri for page in self.left_out}
        kept = [page for page in self.found.values() if page.uri not in gone]
        self.listings = {each.uri: each for each in listings(kept)} if self._own_blog else {}
        return {page.uri: page for page in [*kept, *self._generated(kept)]}

    def _generated(self, pages: list[Page]) -> Iterator[Page]:
        """The listings that no file holds."""
        wanted = {
            uri: (BLOG if uri == BLOG_INDEX else BLOG_LISTING, it.title)
            for uri, it in self.listings.items()
        }
        if any(page.kind == RECORD for page in pages):
            wanted[SOLVED_URI] = SOLVED, "푼 문제"
        for uri, (kind, title) in wanted.items():
            if uri not in self.found:
                yield Page(self.root, uri, kind, "", Meta(title=title), ())

    def report(self, uri: str) -> Report:
        return self.results[uri].value

    def _verify(
        self, pages: Iterable[Page], may_wait: Callable[[str], bool] = lambda uri: False
    ) -> None:
        versions = tools()
        jobs = []
        for page in pages:
            self.pages[page.uri] = page
            key = report_key(page, versions)
            if result := recall(self.root, key):
                self._keep(page, key, result)
            else:
                jobs.append((page, key))
        slow = [job for job in jobs if job[0].kind in _SLOW and may_wait(job[0].uri)]
        if len(slow) > _FEW:
            for page, key in slow:
                self._keep(page, f"waiting {key}", Observed(Report(), {}, settled=True))
                self.waiting.add(page.uri)
            jobs = [job for job in jobs if job[0].uri not in self.waiting]
        jobs.sort(key=lambda job: job[0].kind != NOTEBOOK)  # the longest first
        told = time.monotonic()
        for done, (index, result) in enumerate(in_parallel(verify_and_keep, jobs), 1):
            self._keep(*jobs[index], result)
            if time.monotonic() - told > 1:
                told = time.monotonic()
                self.say(f"검증하는 중 {done}/{len(jobs)}: {jobs[index][0].id}")

    def _keep(self, page: Page, key: str, result: Observed[Report]) -> None:
        report = result.value
        self.waiting.discard(page.uri)
        self.results[page.uri] = result
        unsure = 0 if result.settled else time.time()
        self.keys[page.uri] = digest(
            key, result.states, report.faults, report.notices, report.skipped, unsure
        )

    def faults(self) -> list[Fault]:
        """What keeps the site from being published. A draft's faults do not."""
        published = [uri for uri, page in self.pages.items() if page.is_public]
        found = [fault for uri in published for fault in self.report(uri).faults]
        return list(dict.fromkeys(self.site_faults + found))

    def remarks(self, uris: Iterable[str]) -> list[str]:
        reports = [self.report(uri) for uri in uris]
        skipped = [f"건너뜀: {reason}" for report in reports for reason in report.skipped]
        return skipped + [f"알림: {notice}" for report in reports for notice in report.notices]


def _outside(page: Page) -> object:
    """All that other pages know of one."""
    return page.kind, page.meta, page.withheld, bool(page.text)
