"""The study path: topic by topic, each followed by the problems whose first tag it teaches."""

from collections import defaultdict
from collections.abc import Iterable

from haeseol.content.kinds import TOPIC, WRITE_UP
from haeseol.content.levels import rank_of
from haeseol.content.page import Page


def difficulty(page: Page) -> tuple[int, str, str]:
    """Within a level, by number: padding makes 999 sort before 1000."""
    number = page.id.partition("/")[2]
    return rank_of(page.meta.tier), number.zfill(12), page.id


def taught_tags(topic: Page) -> tuple[str, ...]:
    return topic.meta.tags or (topic.meta.title,)


class StudyPath:
    def __init__(self, pages: Iterable[Page]) -> None:
        listed = sorted(pages, key=lambda page: (page.meta.order, page.uri))
        self.topics = [page for page in listed if page.kind == TOPIC]
        self.topic_of = {
            tag: topic for topic in reversed(self.topics) for tag in taught_tags(topic)
        }
        problems = [page for page in listed if page.kind == WRITE_UP and not page.meta.unseen]
        homes: dict[str, list[Page]] = defaultdict(list)
        for problem in sorted(problems, key=lambda page: (page.meta.order, difficulty(page))):
            taught = (self.topic_of[tag].id for tag in problem.meta.tags if tag in self.topic_of)
            homes[next(taught, "")].append(problem)
        # By the topic's id. Problems that no topic teaches come last, under "".
        self.stages = {name: _ordered(homes[name]) for name in [*(t.id for t in self.topics), ""]}
        self.steps = [page for topic in self.topics for page in (topic, *self.stages[topic.id])]
        self.steps += self.stages[""]


def _ordered(problems: list[Page]) -> list[Page]:
    """As given, except that a problem waits for those of its stage that it requires."""
    waiting = {problem.id: problem for problem in problems}
    done: list[Page] = []
    while waiting:
        ready = (name for name, page in waiting.items() if not waiting.keys() & page.meta.requires)
        first = next(iter(waiting))  # for when they require each other, which is a fault
        done.append(waiting.pop(next(ready, first)))
    return done
