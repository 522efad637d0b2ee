"""A post on its way in: what a format has read, and what it could not."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path

from haeseol.base.faults import Fault
from haeseol.base.text import line_at
from haeseol.cli.files import display_path


@dataclass
class Post:
    path: Path
    source: str  # the file's text
    name: str  # from which its new address is made
    body: str = ""  # Markdown, whose addresses still mean what they did there
    title: str = ""
    date: datetime.date | None = None  # a datetime, with its zone, if it has a time
    description: str = ""
    tags: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    authors: list[str] = field(default_factory=list)
    series: str = ""
    image: str = ""
    pin: bool = False
    problem: str = ""
    addresses: list[str] = field(default_factory=list)  # its old ones, from the blog's top
    folders: list[Path] = field(default_factory=list)  # more in which its pictures may lie
    unpublished: str = ""  # why readers did not see it
    is_held: bool = False  # it needs its author's eye, so it comes as a draft
    remarks: list[Fault] = field(default_factory=list)
    _searched: dict[str, int] = field(default_factory=dict)  # up to where, for each text

    def remark(self, typed: str, message: str) -> None:
        """At the next line of the file that holds `typed`, or at least the end of it."""
        offset = 0
        for text in typed, typed.rpartition("/")[2]:
            found = self.source.find(text, self._searched.get(text, 0))
            offset = found if found >= 0 else self.source.find(text)
            if offset >= 0:
                self._searched[text] = offset + len(text)
                break
        line = line_at(self.source, max(offset, 0))
        self.remarks.append(Fault(display_path(self.path), line, message))

    def hold(self, typed: str, reason: str) -> None:
        self.is_held = True
        self.remark(typed, f"초안으로 두었습니다. {reason}")
