"""Writing a page's front matter, in which any title stays text."""

import datetime
import re
import sys
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

import yaml

from haeseol.content.techniques import Techniques


def entries(values: Mapping[str, object]) -> str:
    """A line for each key."""
    return "".join(f"{key}: {_inline(key, value)}\n" for key, value in values.items())


def _inline(key: str, value: object) -> str:
    if key == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        value = datetime.date.fromisoformat(str(value))  # as text it would be quoted
    # Dumped inside a list, since a lone value would get a document's end marker.
    listed = yaml.safe_dump([value], allow_unicode=True, default_flow_style=True, width=sys.maxsize)
    return listed.strip().removeprefix("[").removesuffix("]")


def front_matter(values: Mapping[str, object]) -> str:
    """Without the keys that have no value."""
    return f"---\n{entries({key: value for key, value in values.items() if value})}---\n"


def without_keys(block: str, keys: Collection[str]) -> str:
    """The lines of a valid front matter, less its fences and these entries. Comments stay.

    Raises ValueError unless each entry starts a line, as then no line could be dropped or added.
    """
    lines = block.strip().split("\n")[1:-1]
    mapping = yaml.compose("\n".join(lines), Loader=yaml.BaseLoader)
    assert mapping
    if any(key.start_mark.column for key, _ in mapping.value):
        raise ValueError("머리말의 항목을 들여쓰기나 중괄호 없이 한 줄에 하나씩 적으세요.")
    dropped: set[int] = set()
    for key, value in mapping.value:
        if key.value.lower() in keys:
            end = value.end_mark  # a block value ends at the start of the line after it
            dropped.update(range(key.start_mark.line, end.line + 1 if end.column else end.line))
    return "".join(f"{line}\n" for number, line in enumerate(lines) if number not in dropped)


def tidy_title(title: str) -> str:
    return " ".join(unicodedata.normalize("NFC", title).split())


def known_tags(tags: Iterable[str], techniques: Techniques) -> list[str]:
    names = []
    for tag in tags:
        with suppress(ValueError):  # looks like a typo: keep it, and `check` will ask
            tag = techniques.name_of(tag)
        names.append(tag)
    return list(dict.fromkeys(names))
