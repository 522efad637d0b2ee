"""How pages relate: topics and their problems, the study path, and the lists made of them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from haeseol.problem.origins import origin_name
from haeseol.problem.page import Page
from haeseol.problem.values import Tier


@dataclass(frozen=True)
class Entry:
    """A page as other pages list it. It comes from front matter alone."""

    id: str
    url: str
    title: str
    description: str
    tags: tuple[str, ...]
    tier: Tier | None
    date: datetime.date | None
    draft: bool

    @property
    def origin(self) -> str:
        return origin_name(self.id)

    @property
    def number(self) -> str:
        return self.id.partition("/")[2]

    @property
    def difficulty(self) -> tuple[int, str]:
        return self.tier.rank if self.tier else 99, self.number.zfill(12)


class Catalog:
    def __init__(self, pages: Iterable[Page], urls: Mapping[str, str]) -> None:
        """`urls` holds the pages that are part of this build."""
        self.urls = urls
        listed = sorted((p for p in pages if p.uri in urls), key=lambda p: (p.meta.order, p.uri))
        self.entries = {page.uri: _entry(page, urls[page.uri]) for page in listed}
        self.topics = [self.entries[page.uri] for page in listed if page.kind == "topic"]
        problems = [self.entries[page.uri] for page in listed if page.kind == "problem"]
        self.problems = sorted(problems, key=lambda entry: entry.difficulty)
        self._topic_of = {tag: topic for topic in reversed(self.topics) for tag in topic.tags}

        # The path goes topic by topic, and meets each problem under its first tag that has one.
        self.stages: dict[str, list[Entry]] = defaultdict(list)
        for problem in self.problems:
            home = next(iter(self.topics_of(problem)), None)
            self.stages[home.id if home else ""].append(problem)
        self.path = [
            problem
            for stage in [*(t.id for t in self.topics), ""]
            for problem in self.stages[stage]
        ]
        self.next = {a.id: b for a, b in zip(self.path, self.path[1:], strict=False)}

    def topics_of(self, problem: Entry) -> list[Entry]:
        return list(dict.fromkeys(self._topic_of[t] for t in problem.tags if t in self._topic_of))

    def problems_of(self, topic: Entry) -> list[Entry]:
        return [problem for problem in self.problems if set(problem.tags) & set(topic.tags)]

    def tag_url(self, tag: str) -> str:
        """Its topic page, or else the catalog filtered by it."""
        if topic := self._topic_of.get(tag):
            return topic.url
        catalog = self.urls.get("problems/index.md")
        return f"{catalog}?tag={quote(tag)}" if catalog else ""

    def latest(self, count: int) -> list[Entry]:
        dated = (problem for problem in self.problems if problem.date and not problem.draft)
        return sorted(dated, key=lambda problem: str(problem.date), reverse=True)[:count]


def _entry(page: Page, url: str) -> Entry:
    meta = page.meta
    title = meta.title or page.id.rpartition("/")[2]
    tags = meta.tags or ((title,) if page.kind == "topic" else ())
    return Entry(page.id, url, title, meta.description, tags, meta.tier, meta.date, meta.draft)
