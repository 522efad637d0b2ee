"""Writing a page's front matter, in which any title stays text."""

import datetime
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

import yaml

from haeseol.content.techniques import Techniques


def entries(values: Mapping[str, object]) -> str:
    dated = {
        key: datetime.date.fromisoformat(str(value))
        if key == "date" and re.fullmatch(r"[-\d]{10}", str(value))
        else value
        for key, value in values.items()
    }
    return "".join(
        f"{key}: {yaml.safe_dump([value], allow_unicode=True, default_flow_style=True, width=10_000).strip()[1:-1]}\n"
        for key, value in dated.items()
    )


def front_matter(values: Mapping[str, object]) -> str:
    """Without the keys that have no value."""
    return f"---\n{entries({key: value for key, value in values.items() if value})}---\n"


def known_tags(tags: Iterable[str], techniques: Techniques) -> list[str]:
    names = []
    for tag in tags:
        with suppress(ValueError):  # looks like a typo: keep it, and `check` will ask
            tag = techniques.name_of(tag)
        names.append(tag)
    return list(dict.fromkeys(names))
