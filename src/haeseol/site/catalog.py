"""How pages relate: topics and their problems, the study path, and the lists made of them."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from haeseol.content.kinds import CATALOG, POST, PROBLEMS, TOPIC, WRITE_UP, Kind
from haeseol.content.levels import Level
from haeseol.content.page import Page
from haeseol.content.path import StudyPath, difficulty, taught_tags
from haeseol.content.sources import source_of

_NO_DATE = datetime.datetime.min.replace(tzinfo=datetime.UTC)


@dataclass(frozen=True)
class Entry:
    """A page as other pages list it. It comes from front matter, but for a post's excerpt."""

    id: str
    kind: str
    url: str
    title: str
    description: str
    tags: tuple[str, ...]
    sets: tuple[str, ...]
    tier: Level | None
    moment: datetime.datetime | None
    withheld: str  # why only the preview shows it, if that is so
    aliases: tuple[str, ...]
    series: str
    optional: bool
    unseen: bool
    problem: str  # the id of the one that it solves, if any
    pin: bool
    authors: tuple[str, ...]
    categories: tuple[str, ...]

    @property
    def date(self) -> datetime.date | None:
        return self.moment.date() if self.moment else None

    @property
    def origin(self) -> str:
        return source_of(self.problem or self.id).name

    @property
    def number(self) -> str:
        return (self.problem or self.id).partition("/")[2]


@dataclass(frozen=True)
class Stage:
    number: int
    part: str
    topic: Entry
    problems: list[Entry]


class Catalog:
    def __init__(
        self, pages: Iterable[Page], urls: Mapping[str, str], excerpts: Mapping[str, str]
    ) -> None:
        """`urls` holds the pages that are part of this build."""
        self.urls = urls
        listed = sorted((p for p in pages if p.uri in urls), key=lambda p: (p.meta.order, p.uri))
        self.entries = {
            page.uri: _entry(page, urls[page.uri], excerpts.get(page.uri, "")) for page in listed
        }
        self.by_id = {entry.id: entry for entry in self.entries.values()}
        problems = sorted((page for page in listed if page.kind in PROBLEMS), key=difficulty)
        self.problems = [self.by_id[page.id] for page in problems]

        self.posts = sorted(
            self.of_kind(POST), key=lambda post: (post.moment, post.id), reverse=True
        )

        # All that the catalog lists: a post may be a problem's too.
        self.solutions = self.problems + [post for post in self.posts if post.problem]

        path = StudyPath(listed)
        self._topic_of = {tag: self.by_id[topic.id] for tag, topic in path.topic_of.items()}
        self.stages = [
            Stage(
                number,
                topic.meta.part,
                self.by_id[topic.id],
                [self.by_id[p.id] for p in path.stages[topic.id]],
            )
            for number, topic in enumerate(path.topics, 1)
        ]
        self.stage_of = {
            e.id: stage for stage in self.stages for e in (stage.topic, *stage.problems)
        }
        self.steps = [self.by_id[page.id] for page in path.steps]
        self._place = {entry.id: index for index, entry in enumerate(self.steps)}
        self._first_of_kind = {entry.kind: entry for entry in reversed(self.entries.values())}

    def of_kind(self, kind: Kind) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kind == kind.name]

    def listing_url(self, kind: Kind) -> str:
        return self._first_of_kind[kind.name].url if kind.name in self._first_of_kind else ""

    def neighbour(self, entry: Entry, step: int) -> Entry | None:
        if entry.id not in self._place:
            return None
        place = self._place[entry.id] + step
        return self.steps[place] if 0 <= place < len(self.steps) else None

    def elsewhere(self, topic: Entry) -> list[Entry]:
        """The problems of other stages that use this topic, in the path's order."""
        own = self.stage_of[topic.id]
        return [
            entry
            for entry in self.steps
            if entry.kind == WRITE_UP.name
            and set(entry.tags) & set(topic.tags)
            and self.stage_of.get(entry.id) is not own
        ]

    def is_later(self, entry: Entry, than: Entry) -> bool:
        return self._place[entry.id] > self._place[than.id]

    def tag_url(self, tag: str) -> str:
        """Its topic page, or else the catalog filtered by it."""
        return self._topic_of[tag].url if tag in self._topic_of else self.filter_url("tag", tag)

    def filter_url(self, name: str, value: str) -> str:
        catalog = self.listing_url(CATALOG)
        return f"{catalog}?{name}={quote(value)}" if catalog else ""

    def latest(self, count: int) -> list[Entry]:
        """Write-ups only: an import must not flood the home page or the feed."""
        dated = (
            problem
            for problem in self.problems
            if problem.date and not problem.withheld and problem.kind == WRITE_UP.name
        )
        return newest_first(dated)[:count]


def newest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.moment or _NO_DATE, reverse=True)


def _entry(page: Page, url: str, excerpt: str) -> Entry:
    meta = page.meta
    title = meta.title or page.id.rpartition("/")[2]
    tags = taught_tags(page) if page.kind == TOPIC else meta.tags
    return Entry(
        id=page.id,
        kind=page.kind.name,
        url=url,
        title=title,
        description=meta.description or excerpt,
        tags=tags,
        sets=meta.sets,
        tier=meta.tier,
        moment=meta.moment,
        withheld=page.withheld,
        aliases=meta.aliases,
        series=meta.series,
        optional=meta.optional,
        unseen=meta.unseen,
        problem=page.id if page.kind in PROBLEMS else meta.problem,
        pin=meta.pin,
        authors=meta.authors,
        categories=meta.categories,
    )
