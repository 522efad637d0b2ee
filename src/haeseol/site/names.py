"""The small search index of names, which assets/haeseol/names.js matches against.

Rows are arrays, and refer to tags, sources and levels by number, to keep the file small.
"""

import json
from collections.abc import Iterable
from typing import TypeVar

from haeseol.content import kinds
from haeseol.content.levels import Level, rank_of
from haeseol.content.sources import SOURCES, source_of
from haeseol.content.techniques import Techniques
from haeseol.site.catalog import Catalog, Entry

T = TypeVar("T")

# In the order in which they are offered.
_KIND_LABELS = {
    kinds.TOPIC.name: "기법",
    kinds.WRITE_UP.name: "해설",
    kinds.POST.name: "글",
    kinds.RECORD.name: "기록",
    kinds.NOTEBOOK.name: "노트북",
    kinds.CATALOG.name: "목록",
    kinds.PATH.name: "목록",
    kinds.SOLVED.name: "목록",
    kinds.EXAMS.name: "목록",
    kinds.REVIEW.name: "목록",
    kinds.EXAM.name: "시험",
    kinds.PLAIN.name: "안내",
}
_NO_SOURCE = -1


def names_index(catalog: Catalog, techniques: Techniques, shards: int) -> str:
    kind_numbers = _numbered(_KIND_LABELS)
    listed = [entry for entry in catalog.entries.values() if entry.kind in _KIND_LABELS]
    listed.sort(key=lambda entry: (kind_numbers[entry.kind], rank_of(entry.tier)))
    tags = _numbered(tag for entry in listed for tag in entry.tags)
    sets = _numbered(name for entry in listed for name in entry.sets)
    source_of_problem = {entry.id: source_of(entry.problem) for entry in catalog.solutions}
    sources = _numbered([*SOURCES, *source_of_problem.values()])
    tiers = sorted({entry.tier for entry in listed if entry.tier})
    # A level's own names come before its group's, which are shorter.
    levels = _numbered([*(tier.names for tier in tiers), *map(_group_names, tiers)])

    def row(entry: Entry) -> list[object]:
        tier, source = entry.tier, source_of_problem.get(entry.id)
        optional = [
            [levels[tier.names], levels[_group_names(tier)]] if tier else [],
            [sets[name] for name in entry.sets],
            list(entry.aliases),
            entry.number if source and entry.kind == kinds.POST.name else "",  # not in its URL
        ]
        while optional and not optional[-1]:
            optional.pop()
        return [
            entry.url,
            entry.title,
            kind_numbers[entry.kind],
            sources[source] if source else _NO_SOURCE,
            [] if entry.unseen else [tags[tag] for tag in entry.tags],
            *optional,
        ]

    index = {
        "techniques": [[tag, *techniques.aliases.get(tag, [])] for tag in tags],
        "kinds": [[label, kind] for kind, label in _KIND_LABELS.items()],
        "sources": [[source.name, *source.aliases] for source in sources],
        "addresses": [[each.name, each.url_pattern] for each in SOURCES if each.url_pattern],
        "levels": list(levels),
        "sets": list(sets),
        "pages": [row(entry) for entry in listed],
        "shards": shards,
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _group_names(level: Level) -> tuple[str, ...]:
    return level.group_label, level.group


def _numbered(items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}
