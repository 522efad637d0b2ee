"""How front matter, ours or another generator's, says that a page is not for readers.

A flag that is known to hide a page hides it. One that is known to be about something else is
passed over. Any other is a fault, since nobody can tell which of the two it is.
"""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress

from haeseol.base.faults import nearest
from haeseol.content import values
from haeseol.content.comments import prose_only
from haeseol.content.front_matter import Entry

# Names are compared as `_name` spells them.
_PRIVATE = frozenset(
    [
        "draft",
        "private",
        "hidden",
        "hide",
        "secret",
        "unlisted",
        "unpublished",
        "wip",
        "temp",
        "headless",
        "초안",
        "비공개",
    ]
)
_PUBLIC = {"published", "publish", "public", "visible", "listed", "공개"}
_AUDIENCES = {"visibility", "access", "audience", "privacy"}  # public only if they say so
_STATES = {"status", "state", "stage"}  # private only if they say so
_STARTS = {"date", "published", "publishdate", "pubdate", "publishedat"}
_HARMLESS = frozenset(
    [
        "comments",
        "comment",
        "toc",
        "tocsticky",
        "showtoc",
        "math",
        "usemath",
        "katex",
        "mathjax",
        "mermaid",
        "pin",
        "pinned",
        "featured",
        "authorprofile",
        "readtime",
        "related",
        "glightbox",
        "rendermacros",
        "renderwithliquid",
    ]
)
_SWITCH_WORDS = frozenset([*values.YES, *values.NO, "y", "n", "예", "네", "아니오", "아니요"])
_ENTRY_LINE = re.compile(
    r"""(?m)^[ \t]*["']?([-\w]+)["']?[ \t]*[:=][ \t]*["']?(\w+)["']?,?[ \t]*$"""
)


def hiding_entry(entries: Iterable[Entry]) -> Entry | None:
    return next((entry for entry in entries if _hides(entry.key, entry.text)), None)


def start_of(entries: Iterable[Entry]) -> datetime.datetime | None:
    """The time before which the page is not to be seen."""
    moments = []
    for entry in entries:
        if _name(entry.key) in _STARTS:
            with suppress(ValueError):  # `published: true`; a bad date is reported by others
                moments.append(values.parse_moment(date_text(entry)))
    return max(moments, default=None)


def date_text(entry: Entry) -> str:
    """Material's blog also writes `date: {created: …, updated: …}`."""
    return next((child.text for child in entry.children if child.key == "created"), entry.text)


def is_about_privacy(entry: Entry) -> bool:
    return _name(entry.key) in _PRIVATE | _PUBLIC | _AUDIENCES or _hides(entry.key, entry.text)


def doubt_about(entry: Entry) -> str:
    """Why this entry, which we have no use for, leaves it open whether its page is public."""
    name, word = _name(entry.key), entry.text.strip().lower()
    if name in _HARMLESS:
        return ""
    if name in _STARTS and start_of([entry]):
        return ""
    if name in _PRIVATE | _PUBLIC:
        is_material_hide = name == "hide" and not word
        if is_material_hide or word in (*values.YES, *values.NO):
            return ""
        return f"머리말 `{entry.key}`의 값을 읽을 수 없습니다. `true`나 `false`로 적으세요."
    if name in _STARTS and word:
        return f"머리말 `{entry.key}`의 값을 읽을 수 없습니다. `2026-12-25`처럼 적으세요."
    if word in values.YES and nearest(name, ["draft"], 0.8):
        return f"머리말에 `{entry.key}` 항목은 없습니다. 혹시 `draft`인가요?"
    if word in _SWITCH_WORDS or word in _PRIVATE or hiding_entry(entry.children):
        return (
            f"머리말의 `{entry.key}` 항목이 페이지를 숨기라는 뜻인지 알 수 없습니다. "
            "숨기려면 `draft: true`로 바꾸세요. 아니면 이 줄을 지우거나, mkdocs.yml의 haeseol "
            f"플러그인 설정에 `harmless_flags: [{entry.key}]`를 적으세요."
        )
    return ""


def stray_flags(body: str) -> list[int]:
    """The offsets of lines such as `draft: true` that fell outside the front matter."""
    flagged = [
        line.start(1)
        for line in _ENTRY_LINE.finditer(body)
        if _name(line[1]) in _PRIVATE | _PUBLIC and _hides(line[1], line[2])
    ]
    prose = prose_only(body) if flagged else ""
    return [offset for offset in flagged if prose[offset] != " "]


def _hides(key: str, value: str) -> bool:
    name, word = _name(key), value.strip().lower()
    if name in _PRIVATE:
        return word in values.YES
    if name in _PUBLIC:
        return word in values.NO
    if name in _AUDIENCES:
        return word not in (*_PUBLIC, "all", "everyone")
    if name in _STATES:
        return word in (*_PRIVATE, "pending", "future", "trash")
    return name == "password" and bool(word)


def _name(key: str) -> str:
    """`is_private`, `isPrivate` and `Private` are one name."""
    return re.sub(r"[-_\s]", "", key).lower().removeprefix("is")
