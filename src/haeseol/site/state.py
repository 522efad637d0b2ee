"""Which pages a site has at present, and what verification found about each."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from haeseol.base.faults import Fault, Refusal
from haeseol.checks.report import Report
from haeseol.checks.verifier import Verifier
from haeseol.checks.whole_site import site_faults
from haeseol.content.authors import Author, load_authors
from haeseol.content.blog import Listing, listings
from haeseol.content.kinds import (
    BLOG,
    BLOG_INDEX,
    BLOG_LISTING,
    EXAM,
    EXAMS,
    EXAMS_URI,
    POST,
    RECORD,
    REVIEW,
    REVIEW_URI,
    SOLVED,
    SOLVED_URI,
    WRITE_UP,
    Kind,
)
from haeseol.content.meta import Meta
from haeseol.content.page import Page, load_pages
from haeseol.content.techniques import Techniques, load_techniques
from haeseol.site.history import last_changed


@dataclass(frozen=True)
class Change:
    verified: list[str]  # the pages that have a new report
    gone: list[str]
    rearranged: bool  # whether pages came or went, or what lists say of them changed


class State:
    def __init__(
        self,
        root: Path,
        *,
        drafts: bool,
        excluded: Callable[[str], bool] = lambda uri: False,
        own_blog: bool = True,
        verifier: Verifier | None = None,
    ) -> None:
        self.root, self.verifier = root, verifier or Verifier(root)
        self._drafts, self._excluded, self.own_blog = drafts, cache(excluded), own_blog
        self._technique_faults: list[Fault] = []
        try:
            self.techniques = load_techniques(root)
        except Refusal as refusal:
            self.techniques = Techniques({})
            self._technique_faults.append(refusal.fault.under(root))
        self.found = {page.uri: page for page in load_pages(root, self.techniques)}  # all on disk
        self.pages: dict[str, Page] = {}  # those that are built, with or without a file
        self.left_out: list[Page] = []
        self.listings: dict[str, Listing] = {}
        self.authors: dict[str, Author] = {}
        self.site_faults: list[Fault] = []  # those that belong to no page
        self._arrange()
        self.verifier.start(self.pages.values())

    def follow(self, pages: Iterable[Page], removed: Iterable[str]) -> Change:
        """Take in these pages as they are now, and forget those whose file was removed."""
        before = self.pages
        edited = {page.uri: page for page in pages}
        self.found |= edited
        for uri in removed:
            del self.found[uri]
        self._arrange()
        gone = [uri for uri in before if uri not in self.pages]
        stale = [
            uri for uri, page in self.pages.items() if uri in edited or page != before.get(uri)
        ]
        looks_different = any(
            uri not in before or _outside(self.pages[uri]) != _outside(before[uri]) for uri in stale
        )
        excerpts = self.excerpts(before)
        for uri in gone:
            self.verifier.forget(uri)
        self.verifier.verify(self.pages[uri] for uri in stale)
        looks_different |= excerpts != self.excerpts(self.pages)
        return Change(stale, gone, rearranged=bool(gone) or looks_different)

    def report(self, uri: str) -> Report:
        return self.verifier.report(uri)

    def excerpts(self, pages: Mapping[str, Page]) -> dict[str, str]:
        """What lists say of each post that has no description."""
        return {
            uri: self.report(uri).exhibits.excerpt
            for uri, page in pages.items()
            if page.kind == POST and not page.meta.description
        }

    def last_modified(self, uri: str) -> str:
        """A page's date, or that of a later commit to it or its snippets. Empty if it has neither."""
        if not (page := self.pages.get(uri)):
            return ""
        dates = [page.meta.date.isoformat() if page.meta.date else ""]
        if page.kind != RECORD:  # whose commit says only when it was imported
            dates += [self.changed.get(name, "") for name in (f"docs/{uri}", f"snippets/{page.id}")]
        return max(dates)

    def faults(self) -> list[Fault]:
        """What keeps the site from being published. A draft's faults do not."""
        public = [uri for uri, page in self.pages.items() if page.is_public]
        found = [fault for uri in public for fault in self.report(uri).faults]
        return list(dict.fromkeys(self.site_faults + found))

    @cached_property
    def changed(self) -> dict[str, str]:
        """When each file, and each folder of snippets, was last committed."""
        dates = last_changed(self.root, "docs", "snippets")
        for name, date in list(dates.items()):
            folder = "/".join(name.split("/")[:3])
            dates[folder] = max(date, dates.get(folder, ""))
        return dates

    def _arrange(self) -> None:
        found = list(self.found.values())
        kept = [page for page in found if self._is_built(page)]
        self.left_out = [page for page in found if not self._is_built(page)]
        with suppress(Refusal):  # it is among the site's faults
            self.authors = load_authors(self.root)
        if self.own_blog:
            self.listings = {listing.uri: listing for listing in listings(kept, self.authors)}
        generated = [
            Page(self.root, uri, kind, "", Meta(title=title), ())
            for uri, kind, title in self._listing_pages(kept)
            if uri not in self.found
        ]
        self.pages = {page.uri: page for page in [*kept, *generated]}
        self.site_faults = self._technique_faults + site_faults(self.root, found)

    def _is_built(self, page: Page) -> bool:
        return (self._drafts or page.is_public) and not self._excluded(page.uri)

    def _listing_pages(self, pages: list[Page]) -> Iterator[tuple[str, Kind, str]]:
        """The path, kind and title of each list that these pages call for."""
        for uri, listing in self.listings.items():
            yield uri, BLOG if uri == BLOG_INDEX else BLOG_LISTING, listing.title
        if any(page.kind == RECORD for page in pages):
            yield SOLVED_URI, SOLVED, "푼 문제"
        write_ups = sum(page.kind == WRITE_UP for page in pages)
        if write_ups:
            yield REVIEW_URI, REVIEW, "오늘 할 일"
        if write_ups > 1 or any(page.kind == EXAM for page in pages):  # one cannot be mixed
            yield EXAMS_URI, EXAMS, "모의고사"


def _outside(page: Page) -> object:
    """All that other pages know of one."""
    return page.kind, page.meta, page.withheld, bool(page.text)
