"""The counts on the page of solved problems. Those by month and by level each add up to all."""

from collections import Counter
from dataclasses import dataclass

from haeseol.site.catalog import Catalog, Entry

NONE = "none"  # the value of the catalog's filter for what has no date or no level

Row = tuple[str, int, str]  # a name, its count, and the address of the catalog filtered by it


@dataclass(frozen=True)
class Tally:
    title: str
    tables: list[tuple[str, list[Row]]]  # each with its caption, if there are several
    remark: str = ""


def tallies_of(problems: list[Entry], catalog: Catalog) -> list[Tally]:
    tags = Counter(tag for problem in problems for tag in problem.tags)
    by_tag = [(tag, count, catalog.filter_url("tag", tag)) for tag, count in tags.most_common()]
    if untagged := sum(not problem.tags for problem in problems):
        by_tag.append(("기법 없음", untagged, catalog.filter_url("tag", NONE)))
    return [
        Tally("달마다", [("", _by_month(problems, catalog))]),
        Tally("난이도별", _by_level(problems, catalog)),
        Tally("기법별", [("", by_tag)], "기법이 여럿인 문제는 기법마다 셉니다."),
    ]


def _by_month(problems: list[Entry], catalog: Catalog) -> list[Row]:
    months = Counter(f"{problem.date:%Y-%m}" for problem in problems if problem.date)
    rows = [
        (month, count, catalog.filter_url("month", month))
        for month, count in sorted(months.items(), reverse=True)
    ]
    if undated := len(problems) - months.total():
        rows.append(("날짜 없음", undated, catalog.filter_url("month", NONE)))
    return rows


def _by_level(problems: list[Entry], catalog: Catalog) -> list[tuple[str, list[Row]]]:
    """A table for each source, since one's levels say nothing of another's."""
    tables = []
    for source in sorted({problem.id.partition("/")[0] for problem in problems}):
        own = [problem for problem in problems if problem.id.startswith(f"{source}/")]
        levels = Counter(
            (it.tier.group, it.tier.group_label) if it.tier else (NONE, "난이도 없음") for it in own
        )
        of_source = catalog.filter_url("source", source)
        rows = [
            (label, count, of_source and f"{of_source}&tier={group}")
            for (group, label), count in levels.items()
        ]
        tables.append((f"{own[0].origin} {len(own):,}문제", rows))
    return tables
