"""A site's pages and what verification found about each."""

import logging
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from haeseol.checks.parallel import in_parallel
from haeseol.checks.report import Report
from haeseol.checks.verify import (
    cached_report,
    fingerprint,
    orphans,
    sources_of,
    tools,
    verify_and_keep,
)
from haeseol.problem.fault import Fault, Refusal
from haeseol.problem.page import Page, load_pages
from haeseol.problem.techniques import Techniques, load_techniques

log = logging.getLogger("mkdocs.plugins.haeseol")


class State:
    def __init__(self, root: Path, drafts: bool) -> None:
        self.root = root
        self.pages: dict[str, Page] = {}
        self.keys: dict[str, str] = {}
        self.sources: dict[str, list[str]] = {}
        self.reports: dict[str, Report] = {}
        self.site_faults = orphans(root)  # those that belong to no page
        try:
            self.techniques = load_techniques(root)
        except Refusal as refusal:
            self.techniques = Techniques({})
            self.site_faults.append(refusal.fault.under(root))
        pages = load_pages(root, self.techniques)
        self.update(page for page in pages if drafts or not page.meta.draft)

    def update(self, pages: Iterable[Page]) -> None:
        versions = tools()
        jobs = []
        for page in pages:
            self.pages[page.uri] = page
            self.sources[page.uri] = sources_of(page)
            key = self.keys[page.uri] = fingerprint(page, versions)
            if report := cached_report(page, key):
                self.reports[page.uri] = report
            else:
                jobs.append((page, key))
        jobs.sort(key=lambda job: not job[0].uri.endswith(".ipynb"))  # the longest first
        told = time.monotonic()
        for done, (index, report) in enumerate(in_parallel(verify_and_keep, jobs), 1):
            self.reports[jobs[index][0].uri] = report
            if time.monotonic() - told > 1:
                told = time.monotonic()
                log.info(f"검증하는 중 {done}/{len(jobs)}: {jobs[index][0].id}")

    def faults(self) -> list[Fault]:
        """What keeps the site from being published. A draft's faults do not."""
        published = [uri for uri, page in self.pages.items() if not page.meta.draft]
        found = [fault for uri in published for fault in self.reports[uri].faults]
        return list(dict.fromkeys(self.site_faults + found))

    def print_findings(self) -> None:
        for uri in self.pages:
            for reason in self.reports[uri].skipped:
                log.info(f"건너뜀: {reason}")
        if faults := self.faults():
            # Not through the log, which would wrap the lines and, under --strict, end the preview.
            print(*faults, f"고칠 곳이 {len(faults)}군데 있습니다.", sep="\n", file=sys.stderr)
