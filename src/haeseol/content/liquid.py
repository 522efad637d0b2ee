"""What a post keeps of Jekyll's and Hugo's templates. Code is shown as it was typed."""

import re
from collections.abc import Iterator

from haeseol.content.comments import prose_only

_RAW = r"\{%-? *raw *-?%\}(?P<raw>(?s:.*?))\{%-? *endraw *-?%\}"
_TOP = r"(?:\{\{-? *site\.(?:base)?url *-?\}\})+/?"
_ADDRESS = r"""\{\{-? *["']/?(?P<path>[^"'\n]*)["'] *\| *(?:relative|absolute)_url *-?\}\}"""
# `{{1, 2}}` and `{{a}}` are arrays, so of Liquid's outputs only Jekyll's own objects are taken.
_OTHER = r"\{%-? *[a-z][^\n]*?%\}|\{\{[<%][^\n]*?[>%]\}\}|\{\{-? *(?:site|page)\.[^\n]*?\}\}"
_TAG = re.compile(rf"(?<!\\)(?:{_RAW}|(?P<top>{_TOP})|{_ADDRESS}|(?P<other>{_OTHER}))")


def without_liquid(markdown: str) -> str:
    """Less `raw`, and with addresses from the site's top. No line moves."""
    kept, position = [], 0
    for tag in _tags(markdown):
        if tag["other"]:
            continue
        kept.append(markdown[position : tag.start()])
        if tag["raw"] is None:
            kept.append("/" + (tag["path"] or ""))
        else:
            kept.append(markdown[tag.start("raw") : tag.end("raw")])
        position = tag.end()
    return "".join([*kept, markdown[position:]])


def leftovers(markdown: str) -> Iterator[tuple[int, str]]:
    """The offset of each tag that would be printed as typed, and what to tell its author."""
    for tag in _tags(markdown):
        if tag["other"]:
            yield (
                tag.start(),
                f"`{tag[0]}` 태그는 다른 생성기의 문법이라 글자 그대로 보입니다. "
                "마크다운으로 고치거나, 보이려는 것이면 백틱으로 감싸세요.",
            )


def _tags(markdown: str) -> Iterator[re.Match[str]]:
    if "{%" in markdown or "{{" in markdown:
        yield from _TAG.finditer(prose_only(markdown))
