"""Putting a block into a write-up, with every byte that the page already has kept."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from haeseol.checks.prose import read_prose
from haeseol.cli.changes import Changes
from haeseol.content.page import Page, load_page

_FENCE = re.compile(r"`{3,}|~{3,}|/{3,}")


@dataclass(frozen=True)
class Insertion:
    text: str
    sections: Sequence[str]  # it ends the first of these that the page has, or makes the first
    shows: str  # the block's argument or the included file, which a page needs only once


def insert(changes: Changes, page: Page, insertion: Insertion) -> bool:
    """False if the page shows it already, or if only its author can put it there."""
    page = load_page(page.root, page.uri)  # as it is now, under the lock
    stored = page.path.read_bytes()
    encoding = _encoding(stored, page.text)
    if is_shown(page, insertion) or not encoding:
        return False
    lines = page.text.split("\n")
    index, text = _place(lines, len(lines) - page.body.count("\n") - 1, insertion)
    rows = stored.splitlines(keepends=True)
    before, after = b"".join(rows[:index]), b"".join(rows[index:])
    text = f"\n{text}\n" if before.endswith(b"\n") else f"\n\n{text}\n"
    if after and rows[index].strip():
        text += "\n"
    if b"\r\n" in stored:
        text = text.replace("\n", "\r\n")
    try:
        changes.replace(page.path, before + text.encode(encoding) + after)
    except UnicodeEncodeError:
        return False
    return True


def is_shown(page: Page, insertion: Insertion) -> bool:
    prose = read_prose(page)
    arguments = [block.argument for block in prose.outline.blocks]
    return insertion.shows in arguments + [include.file for include in prose.includes]


def _encoding(stored: bytes, text: str) -> str:
    """Of those in which lines can be spliced as bytes, the one that the page was read in."""
    for encoding in "utf-8", "cp949":
        if stored.decode(encoding, "replace").lstrip("\ufeff").split() == text.split():
            return encoding
    return ""


def _place(lines: list[str], start: int, insertion: Insertion) -> tuple[int, str]:
    """The index of the line before which it goes, and its text with any heading that it needs."""
    headings = _headings(lines, start)
    end, text = len(lines), f"## {insertion.sections[0]}\n\n{insertion.text}"
    own = [at for name in insertion.sections for at in headings if name in lines[at]]
    if own:
        end, text = next((at for at in headings if at > own[0]), end), insertion.text
    while end > start and not lines[end - 1].strip():
        end -= 1
    return end, text


def _headings(lines: list[str], start: int) -> list[int]:
    """Those of the second level, outside code, blocks and comments."""
    found, closer = [], ""
    for index, line in enumerate(lines[start:], start):
        if closer == "-->":
            closer = "" if closer in line else closer
        elif closer:
            closer = "" if line.startswith(closer) and not line.strip(f"{closer[0]} ") else closer
        elif fence := _FENCE.match(line):
            closer = fence[0]
        elif line.startswith("## "):
            found.append(index)
        elif line.rfind("<!--") > line.rfind("-->"):
            closer = "-->"
    return found
