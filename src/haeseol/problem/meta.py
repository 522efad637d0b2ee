"""A page's front matter."""

import datetime
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from haeseol.problem import values
from haeseol.problem.fault import Fault, Refusal, suggest
from haeseol.problem.techniques import Techniques
from haeseol.problem.values import Tier

MAX_FRONT_MATTER = 8 * 1024

_FRONT = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
# Every scalar stays a string, so that a title such as 007 or 1e3 is not read as a number.
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SCALARS: dict[str, Callable[[str], object]] = {
    "title": values.parse_line,
    "description": values.parse_line,
    "date": values.parse_date,
    "tier": values.parse_tier,
    "time_limit": values.parse_seconds,
    "memory_limit": values.parse_megabytes,
    "language_bonus": values.parse_flag,
    "compare": values.parse_compare,
    "source_url": values.parse_url,
    "draft": values.parse_flag,
    "order": values.parse_order,
}
_COMMON = {"title", "description", "draft", "order"}
_KEYS = {
    "problem": {*_SCALARS, "tags", "time_limits"} - {"order"},
    "topic": _COMMON | {"tags"},
    "other": _COMMON,
}
_REQUIRED = {
    "problem": ["title", "date", "tags", "time_limit", "memory_limit"],
    "topic": ["title"],
    "other": [],
}
_THEME_KEYS = {"hide", "template", "icon", "status"}


@dataclass(frozen=True)
class Meta:
    """Defaults stand in for what is missing or faulty, so that a preview can go on."""

    title: str = ""
    description: str = ""
    date: datetime.date | None = None
    tier: Tier | None = None
    tags: tuple[str, ...] = ()
    time_limit: float = 2
    memory_limit: float = 256
    language_bonus: bool = True
    time_limits: Mapping[str, float] = field(default_factory=dict)
    compare: str = "lines"
    source_url: str = ""
    draft: bool = False
    order: int = 1000


def body_start(text: str) -> int:
    """The offset at which the Markdown begins."""
    match = _FRONT.match(text)
    return match.end() if match else 0


def read_meta(text: str, path: Path, kind: str, techniques: Techniques) -> tuple[Meta, list[Fault]]:
    try:
        entries = _entries(text, path)
    except Refusal as refusal:
        # A draft stays a draft while its front matter is broken, so it breaks no one's build.
        draft = re.search(r"(?mi)^draft: *(true|yes|on)\b", text[:MAX_FRONT_MATTER])
        return Meta(draft=bool(draft)), [refusal.fault]

    found: dict[str, Any] = {}
    faults = []
    seen = set()
    for key, line, node in entries:
        if key in seen:
            faults.append(
                Fault(str(path), line, f"`{key}` 항목이 두 번 나옵니다. 하나만 남기세요.")
            )
        seen.add(key)
        if key not in _KEYS[kind]:
            if kind != "other" and key not in _THEME_KEYS:
                message = f"머리말에 `{key}` 항목은 없습니다. {suggest(key, _KEYS[kind])}"
                faults.append(Fault(str(path), line, message))
        elif node.value or key in _REQUIRED[kind]:
            try:
                found[key] = _value(key, node, techniques)
            except ValueError as error:
                cause = "값을 읽을 수 없습니다" if node.value else "값이 비어 있습니다"
                message = f"머리말 `{key}`의 {cause}. {error}"
                faults.append(Fault(str(path), line, message))
    faults += [
        Fault(str(path), 1, f"머리말에 `{key}` 항목이 없습니다. 맨 위의 `---` 사이에 적으세요.")
        for key in _REQUIRED[kind]
        if key not in seen
    ]
    return Meta(**found), faults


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


def _value(key: str, node: yaml.Node, techniques: Techniques) -> object:
    if key == "tags":
        listed = isinstance(node, yaml.SequenceNode)
        names = map(_scalar, node.value) if listed else re.split("[,，]", _scalar(node))
        if tags := [techniques.name_of(name) for name in names if name.strip()]:
            return tuple(dict.fromkeys(tags))
        raise ValueError("`[분할 정복, 재귀]`처럼 기법을 하나 이상 적으세요.")
    if key == "time_limits":
        if isinstance(node, yaml.MappingNode):
            return {_scalar(k).lower(): values.parse_seconds(_scalar(v)) for k, v in node.value}
        raise ValueError("`{python: 0.6, java: 1}`처럼 언어마다 초를 적으세요.")
    return _SCALARS[key](_scalar(node))


def _scalar(node: yaml.Node) -> str:
    if not isinstance(node.value, str):
        raise ValueError("목록이 아닌 값 하나를 적으세요. `[`로 시작하는 글은 따옴표로 감싸세요.")
    return node.value
