"""What a page's front matter says."""

import datetime
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from haeseol.base.faults import Fault, Refusal, suggest
from haeseol.content import flags, values
from haeseol.content.addresses import parse_old_address, parse_slug
from haeseol.content.front_matter import Entry, read_entries
from haeseol.content.kinds import (
    EXAM,
    EXAM_KEYS,
    PLAIN,
    POST,
    PROBLEM_ID,
    WRITE_UP,
    Kind,
    kind_of,
    page_id,
    undated,
)
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import Source, id_from_url, source_of
from haeseol.content.techniques import Techniques
from haeseol.languages import LANGUAGES
from haeseol.languages.signature import parse_signature

_SCALARS: dict[str, Callable[[str], object]] = {
    "title": values.parse_line,
    "description": values.parse_line,
    "time_limit": values.parse_seconds,
    "memory_limit": values.parse_megabytes,
    "compare": values.parse_compare,
    "tolerance": values.parse_tolerance,
    "signature": lambda text: str(parse_signature(text)),
    "source_url": values.parse_url,
    "minutes": values.parse_minutes,
    "order": values.parse_order,
    "part": values.parse_line,
    "series": values.parse_line,
    "image": values.parse_line,
    "slug": parse_slug,
} | dict.fromkeys(
    [
        "draft",
        "pin",
        "record",
        "practice",
        "optional",
        "unseen",
        "language_bonus",
        "time_bonus",
        "memory_bonus",
    ],
    values.parse_flag,
)
_LISTS = {"sets", "requires", "pypy", "aliases", "authors", "categories"}
# Those whose values are the author's own words, in which a `#` may be meant.
_WORDS = {
    "title",
    "description",
    "series",
    "part",
    "tags",
    "sets",
    "aliases",
    "authors",
    "categories",
}
_THEME_KEYS = {"hide", "template", "icon", "status", "comments", "search"}
_WRITE_UP_SIGNS = {"time_limit", "memory_limit", "signature"}
_MISPLACED = (
    "해설이나 기법 페이지로 보이지만 이 자리에서는 풀이를 검사하지 못합니다. "
    "docs/problems/출처/번호.md나 docs/topics/이름.md로 옮기세요."
)


@dataclass(frozen=True)
class Meta:
    """Defaults stand in for what is missing or faulty, so that a preview can go on."""

    title: str = ""
    description: str = ""
    moment: datetime.datetime | None = None  # the key `date`, with its time
    tier: Level | None = None
    tags: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    time_limit: float = 0
    memory_limit: float = 0
    time_limits: Mapping[str, float] = field(default_factory=dict)
    language_bonus: bool | None = None
    time_bonus: bool | None = None
    memory_bonus: bool | None = None
    pypy: tuple[str, ...] = ()
    signature: str = ""
    compare: str = "lines"
    tolerance: float = 0
    source_url: str = ""
    practice: bool = True
    optional: bool = False  # on a first pass along the path
    unseen: bool = False  # kept off the path, so that nothing gives its technique away
    draft: bool = False  # one of many ways to withhold a page: ask `Page.is_public`
    order: int = 1000
    part: str = ""
    series: str = ""
    image: str = ""
    aliases: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    slug: str = ""
    pin: bool = False
    problem: str = ""  # the one that a post solves
    minutes: int = 0
    problems: tuple[str, ...] = ()  # a mock test's
    redirect_from: tuple[str, ...] = ()
    record: bool = False
    hidden_by: str = ""  # the entry that keeps the page from readers, such as `published: false`
    starts: datetime.datetime | None = None  # no reader sees the page before this
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # of each key

    @property
    def date(self) -> datetime.date | None:
        return self.moment.date() if self.moment else None


def read_meta(
    text: str,
    path: Path,
    uri: str,
    techniques: Techniques,
    harmless_flags: Callable[[], frozenset[str]] = frozenset,
) -> tuple[Kind, Meta, list[Fault]]:
    """`harmless_flags` is called only when a flag is in doubt, so that few pages depend on it."""
    try:
        entries = read_entries(text, path)
    except Refusal as refusal:
        return undated(kind_of(uri)), Meta(), [refusal.fault]

    is_record = any(entry.key == "record" and entry.text.lower() in values.YES for entry in entries)
    kind, found, faults = kind_of(uri, is_record), privacy_of(entries), []
    if kind == EXAM and not any(entry.key in EXAM_KEYS for entry in entries):
        kind = PLAIN  # a page about exams
    source = source_of(page_id(uri, kind))
    required = kind.required
    if kind == WRITE_UP and source.states_limits:
        required += ("time_limit", "memory_limit")

    for entry in entries:
        complaint = ""
        if entry.key not in kind.keys:
            complaint = _complaint_about_unknown(entry, kind, harmless_flags)
        elif entry.lost and entry.key in _WORDS:
            complaint = (
                f"머리말 `{entry.key}`에서 `{entry.lost}` 부분은 주석이 되어 사라집니다. "
                "값을 따옴표로 감싸세요. 주석이 맞다면 윗줄로 옮기세요."
            )
        elif entry.node.value or entry.key in (*required, "draft"):
            name = "moment" if entry.key == "date" else entry.key
            try:
                found[name] = _value(entry, kind, techniques, source)
            except ValueError as error:
                cause = "값을 읽을 수 없습니다" if entry.node.value else "값이 비어 있습니다"
                complaint = f"머리말 `{entry.key}`의 {cause}. {error}"
        if complaint:
            faults.append(Fault(str(path), entry.line, complaint))
    faults += _key_faults(entries, required, path)
    if _is_misplaced(uri, kind, entries):
        faults.append(Fault(str(path), 1, _MISPLACED))
    meta = Meta(**found, lines={entry.key: entry.line for entry in entries})
    return kind if meta.moment else undated(kind), meta, faults


def privacy_of(entries: list[Entry]) -> dict[str, Any]:
    """The fields of `Meta` that say who may see a page, which every kind of page has."""
    hiding = flags.hiding_entry(entries)
    hidden_by = f"{hiding.key}: {hiding.text}" if hiding else ""
    return {"hidden_by": hidden_by, "starts": flags.start_of(entries)}


def _complaint_about_unknown(
    entry: Entry, kind: Kind, harmless_flags: Callable[[], frozenset[str]]
) -> str:
    is_known = entry.key in _THEME_KEYS or flags.is_about_privacy(entry)
    if kind.only_own_keys and not is_known:
        return f"머리말에 `{entry.key}` 항목은 없습니다. {suggest(entry.key, kind.keys)}"
    doubt = flags.doubt_about(entry)
    return "" if not doubt or entry.key in harmless_flags() else doubt


def _key_faults(entries: list[Entry], required: tuple[str, ...], path: Path) -> Iterator[Fault]:
    seen = set()
    for entry in entries:
        if entry.key in seen:
            message = f"`{entry.key}` 항목이 두 번 나옵니다. 하나만 남기세요."
            yield Fault(str(path), entry.line, message)
        seen.add(entry.key)
    for key in required:
        if key not in seen:
            message = f"머리말에 `{key}` 항목이 없습니다. 맨 위의 `---` 사이에 적으세요."
            yield Fault(str(path), 1, message)


def _is_misplaced(uri: str, kind: Kind, entries: list[Entry]) -> bool:
    """Whether it is written as a write-up or a topic, but lies where no folder of snippets is its."""
    if kind.only_own_keys or kind == POST:
        return False
    if uri.startswith("topics/") and not uri.endswith(".md"):
        return True
    return any(entry.key in _WRITE_UP_SIGNS for entry in entries)


def _value(entry: Entry, kind: Kind, techniques: Techniques, source: Source) -> object:
    match entry.key:
        case "tags":
            return _tags(entry.node, kind, techniques)
        case "date":
            return values.parse_moment(flags.date_text(entry))
        case "tier":
            return parse_level(_scalar(entry.node), source.scale)
        case "time_limits":
            return _time_limits(entry.node)
        case "problem":
            return _problem(_scalar(entry.node))
        case "problems":
            return _exam_problems(entry.node)
        case "redirect_from":
            return old_addresses(entry.node)
        case key if key in _LISTS:
            return _names(entry.node)
        case key:
            return _SCALARS[key](_scalar(entry.node))


def _tags(node: yaml.Node, kind: Kind, techniques: Techniques) -> tuple[str, ...]:
    tags = []
    for name in _names(node):
        try:
            tags.append(techniques.name_of(name))
        except ValueError:
            if not kind.free_tags:
                raise
            tags.append(name)
    if not tags:
        raise ValueError("`[분할 정복, 재귀]`처럼 기법을 하나 이상 적으세요.")
    return tuple(dict.fromkeys(tags))


def _problem(text: str) -> str:
    problem = id_from_url(text) or text.strip()
    if not PROBLEM_ID.fullmatch(problem):
        raise ValueError("`boj/1260`처럼 출처와 번호를 적으세요.")
    return problem


def _exam_problems(node: yaml.Node) -> tuple[str, ...]:
    """Whether each exists is a question for the whole site."""
    if not (names := _names(node)):
        raise ValueError("`[boj/14503, boj/3190]`처럼 문제를 하나 이상 적으세요.")
    return names


def old_addresses(node: yaml.Node) -> tuple[str, ...]:
    """One address, or a list. A comma may be part of one."""
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return tuple(parse_old_address(text) for text in map(_scalar, items) if text)


def _time_limits(node: yaml.Node) -> dict[str, float]:
    if not isinstance(node, yaml.MappingNode):
        raise ValueError("`{python: 0.6, java: 1}`처럼 언어마다 초를 적으세요.")
    seconds = {_scalar(k).lower(): values.parse_seconds(_scalar(v)) for k, v in node.value}
    known = [language.key for language in LANGUAGES]
    for name in seconds:
        if name not in known:
            raise ValueError(f"`{name}` 언어는 없습니다. {suggest(name, known)}")
    return seconds


def _names(node: yaml.Node) -> tuple[str, ...]:
    listed = isinstance(node, yaml.SequenceNode)
    names = map(_scalar, node.value) if listed else re.split("[,，]", _scalar(node))
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip()))


def _scalar(node: yaml.Node) -> str:
    if not isinstance(node.value, str):
        raise ValueError("목록이 아닌 값 하나를 적으세요. `[`로 시작하는 글은 따옴표로 감싸세요.")
    return node.value
