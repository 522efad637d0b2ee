"""A page's front matter."""

import datetime
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from haeseol.base.faults import Fault, Refusal, nearest, suggest
from haeseol.content import values
from haeseol.content.interfaces.signature import parse_signature
from haeseol.content.kinds import PLAIN, POST, WRITE_UP, Kind, kind_of, page_id
from haeseol.content.languages import LANGUAGES
from haeseol.content.levels import Level, parse_level
from haeseol.content.sources import Source, source_of
from haeseol.content.techniques import Techniques

MAX_FRONT_MATTER = 8 * 1024

_FRONT = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
# Every scalar stays a string, so that a title such as 007 or 1e3 is not read as a number.
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SCALARS: dict[str, Callable[[str], object]] = {
    "title": values.parse_line,
    "description": values.parse_line,
    "date": values.parse_date,
    "time_limit": values.parse_seconds,
    "memory_limit": values.parse_megabytes,
    "compare": values.parse_compare,
    "tolerance": values.parse_tolerance,
    "signature": lambda text: str(parse_signature(text)),
    "source_url": values.parse_url,
    "order": values.parse_order,
    "part": values.parse_line,
    "series": values.parse_line,
    "image": values.parse_line,
} | dict.fromkeys(
    ["draft", "record", "practice", "language_bonus", "time_bonus", "memory_bonus"],
    values.parse_flag,
)
_LISTS = {"sets", "requires", "pypy", "aliases"}
_THEME_KEYS = {"hide", "template", "icon", "status", "comments", "search"}


@dataclass(frozen=True)
class Meta:
    """Defaults stand in for what is missing or faulty, so that a preview can go on."""

    title: str = ""
    description: str = ""
    date: datetime.date | None = None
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
    draft: bool = False
    order: int = 1000
    part: str = ""
    series: str = ""
    image: str = ""
    aliases: tuple[str, ...] = ()
    record: bool = False
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # of each key


def body_start(text: str) -> int:
    """The offset at which the Markdown begins."""
    match = _FRONT.match(text)
    return match.end() if match else 0


def read_meta(
    text: str, path: Path, uri: str, techniques: Techniques
) -> tuple[Kind, Meta, list[Fault]]:
    try:
        entries = _entries(text, path)
    except Refusal as refusal:
        # A draft stays a draft while its front matter is broken, so it breaks no one's build.
        draft = re.search(r"(?mi)^draft: *(true|yes|on)\b", text[:MAX_FRONT_MATTER])
        return kind_of(uri), Meta(draft=bool(draft)), [refusal.fault]

    kind = kind_of(
        uri,
        frozenset(
            key
            for key, _, node in entries
            if key != "record" or str(node.value).lower() in values.YES
        ),
    )
    source = source_of(page_id(uri, kind))
    limits = ("time_limit", "memory_limit") if kind == WRITE_UP and source.states_limits else ()
    required = kind.required + limits
    found: dict[str, Any] = {}
    lines: dict[str, int] = {}
    complaints = []
    for typed, line, node in entries:
        key = "draft" if typed.lower() == "draft" else typed
        if key in lines:
            complaints.append((line, f"`{key}` 항목이 두 번 나옵니다. 하나만 남기세요."))
        lines[key] = line
        if key not in kind.keys:
            # Other pages may hold any key, but this typo would publish what was to stay private.
            meant_draft = nearest(key, ["draft"], 0.8) and str(node.value).lower() in values.YES
            if meant_draft or (kind.only_own_keys and key not in _THEME_KEYS):
                complaints.append(
                    (line, f"머리말에 `{key}` 항목은 없습니다. {suggest(key, kind.keys)}")
                )
        elif node.value or key in required:
            try:
                found[key] = _value(key, node, techniques, source)
            except ValueError as error:
                if key in kind.lenient:
                    with suppress(ValueError):
                        found |= {key: _names(node)} if key == "tags" else {}
                    continue
                cause = "값을 읽을 수 없습니다" if node.value else "값이 비어 있습니다"
                complaints.append((line, f"머리말 `{key}`의 {cause}. {error}"))
    complaints += [
        (1, f"머리말에 `{key}` 항목이 없습니다. 맨 위의 `---` 사이에 적으세요.")
        for key in required
        if key not in lines
    ]
    kind = PLAIN if kind == POST and "date" not in found else kind  # its checks say so
    return kind, Meta(**found, lines=lines), [Fault(str(path), *said) for said in complaints]


def _entries(text: str, path: Path) -> list[tuple[str, int, yaml.Node]]:
    if not (match := _FRONT.match(text)):
        return []
    first = text.count("\n", 0, match.start(1)) + 1
    if len(match[1]) > MAX_FRONT_MATTER or sum(map(match[1].count, "[{")) > 100:
        raise Refusal(
            path, first, "머리말이 너무 크거나 깊습니다. 8 KB, 괄호 100개 안으로 줄이세요."
        )
    try:
        root = yaml.compose(match[1], Loader=_LOADER)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        if "block mapping" in (getattr(error, "context", None) or ""):
            mark = getattr(error, "problem_mark", None)
        raise Refusal(
            path,
            first + (mark.line if mark else 0),
            "머리말이 YAML 문법에 맞지 않습니다. `:`나 `[`가 든 값은 따옴표로 감싸세요.",
        ) from None
    if root is None:
        return []
    if not isinstance(root, yaml.MappingNode):
        raise Refusal(path, first, "머리말은 `title: 제목`처럼 한 줄에 한 항목씩 적으세요.")
    return [
        (key.value if isinstance(key.value, str) else "?", first + key.start_mark.line, node)
        for key, node in root.value
    ]


def _value(key: str, node: yaml.Node, techniques: Techniques, source: Source) -> object:
    if key in _LISTS:
        return _names(node)
    if key == "tags":
        if tags := [techniques.name_of(name) for name in _names(node)]:
            return tuple(dict.fromkeys(tags))
        raise ValueError("`[분할 정복, 재귀]`처럼 기법을 하나 이상 적으세요.")
    if key == "date" and isinstance(node, yaml.MappingNode):  # as Material's blog has it
        return values.parse_date(
            next((_scalar(v) for k, v in node.value if k.value == "created"), "")
        )
    if key == "tier":
        return parse_level(_scalar(node), source.scale)
    if key == "time_limits":
        if not isinstance(node, yaml.MappingNode):
            raise ValueError("`{python: 0.6, java: 1}`처럼 언어마다 초를 적으세요.")
        seconds = {_scalar(k).lower(): values.parse_seconds(_scalar(v)) for k, v in node.value}
        known = [language.key for language in LANGUAGES]
        for name in seconds:
            if name not in known:
                raise ValueError(f"`{name}` 언어는 없습니다. {suggest(name, known)}")
        return seconds
    return _SCALARS[key](_scalar(node))


def _names(node: yaml.Node) -> tuple[str, ...]:
    listed = isinstance(node, yaml.SequenceNode)
    names = map(_scalar, node.value) if listed else re.split("[,，]", _scalar(node))
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip()))


def _scalar(node: yaml.Node) -> str:
    if not isinstance(node.value, str):
        raise ValueError("목록이 아닌 값 하나를 적으세요. `[`로 시작하는 글은 따옴표로 감싸세요.")
    return node.value
