"""The facts of one page, from the parse that renders it, with the lines on which they stand."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from html import unescape
from pathlib import Path
from typing import TypeVar

from markdown import Markdown

from haeseol.base.faults import Refusal
from haeseol.base.reads import observing
from haeseol.content.config import config_file
from haeseol.content.extensions import SiteExtensions
from haeseol.content.page import Page
from haeseol.markdown.dialect import SNIPPETS, dialect_of
from haeseol.markdown.facts import Block, Code, Directive, End, Fact, Flaw, read_marks
from haeseol.markdown.includes import Sources, is_directive

MAX_NESTING = 20

F = TypeVar("F", Code, Block, Directive, Flaw)

_LEAD = re.compile(r"(?:[ \t>]|[-*+] |\d+\. )*+")
_LINK = re.compile(r"""\s(?:href|src|srcset|poster|data)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")


@dataclass
class Outline:
    code: list[Code] = field(default_factory=list)  # all but what `/// untested` holds
    blocks: list[Block] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)  # in fences and out of them
    flaws: list[Flaw] = field(default_factory=list)
    links: set[str] = field(default_factory=set)

    def named(self, name: str) -> list[Block]:
        return [block for block in self.blocks if block.name == name]


def too_deep(text: str) -> int | None:
    """The first line so long or so deeply nested that Markdown would crawl or overflow on it."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_NESTING:
            lead = _LEAD.match(line)
            marks = lead[0].expandtabs(4) if lead and lead.end() < len(line) else ""
            levels = len(re.findall(r">|[-*+.] |    ", marks))
            if levels > MAX_NESTING or len(line) > 20_000 or line.count("[") > 500:
                return number
    return None


class _Parser:
    def __init__(self, root: Path, site: SiteExtensions) -> None:
        self.sources = Sources(root)
        listed = dict(site.options)
        if SNIPPETS in listed:  # the build downloads these, and says which are missing
            listed[SNIPPETS] = listed[SNIPPETS] | {"url_download": False, "check_paths": False}
        dialect = dialect_of(root, listed, lambda _, file: self.sources.read(file), highlight=False)
        try:
            self.md = Markdown(extensions=dialect.extensions, extension_configs=dialect.options)
        except Exception as error:  # an extension may raise anything
            message = (
                f"`markdown_extensions`를 불러올 수 없습니다({error}). 이름과 설정을 확인하세요."
            )
            raise Refusal(config_file(root) or root, 1, message) from None

    def convert(self, text: str, sources: Sources) -> str:
        self.sources = sources
        return self.md.reset().convert(text)


@lru_cache(maxsize=4)
def _parser(root: Path, site: SiteExtensions, thread: int) -> _Parser:
    """Setting up the extensions takes longer than parsing a short page."""
    with observing(None):
        return _Parser(root, site)


def parse(
    page: Page, site: SiteExtensions, text: str, numbers: Sequence[int], sources: Sources
) -> Outline:
    """`numbers` gives each line of the text its number in the file."""
    if deep := too_deep(text):
        message = f"줄이 너무 길거나 깊습니다. 20,000자, 중첩 {MAX_NESTING}단계 안으로 줄이세요."
        return Outline(flaws=[Flaw("", message, line=numbers[deep - 1])])
    html = _parser(page.root, site, threading.get_ident()).convert(text, sources)
    outline, lines = Outline(), _Lines(text)
    outline.links = {unescape("".join(quoted)) for quoted in _LINK.findall(html)}
    excused = 0
    for fact in read_marks(html):
        if isinstance(fact, End):
            excused -= fact.of == "untested"
            continue
        if (at := lines.find(fact)) is None:
            continue
        fact = replace(fact, line=numbers[at])
        if isinstance(fact, Code):
            outline.code += [] if excused else [fact]
            for offset, line in enumerate(fact.source.split("\n")):
                if is_directive(line):
                    outline.directives.append(
                        Directive(line, numbers[min(at + offset, len(numbers) - 1)], True)
                    )
        elif isinstance(fact, Block):
            excused += fact.name == "untested"
            outline.blocks.append(fact)
        elif isinstance(fact, Directive):
            outline.directives.append(fact)
        else:
            outline.flaws.append(fact)
    return outline


class _Lines:
    """Python-Markdown keeps no line numbers, so a fact is looked up by its text, in order."""

    def __init__(self, text: str) -> None:
        self.lines = [_squeezed(line) for line in text.split("\n")]
        self.next = 0

    def find(self, fact: Fact) -> int | None:
        if isinstance(fact, Code):
            typed = fact.source
        elif isinstance(fact, Block):
            typed = f"{fact.name}|{fact.argument}".removesuffix("|")
        else:
            typed = getattr(fact, "text", "")
        wanted = [_squeezed(line) for line in typed.split("\n")]
        order = [*range(self.next, len(self.lines)), *range(self.next)]
        if isinstance(fact, Block):
            matches = (
                at
                for at in order
                if self.lines[at].lstrip("-*+0123456789.").startswith("///")
                and self.lines[at].lower().endswith(wanted[0].lower())
            )
        elif isinstance(fact, Flaw) and fact.starts_line:
            return next(
                (at for at in order if self.lines[at].lstrip("-*+").startswith(wanted[0])), None
            )
        else:
            matches = (at for at in order if self.lines[at : at + len(wanted)] == wanted)
        first = next(filter(None, wanted), "")
        loosely = (at for at in order if first in self.lines[at])
        at = next(matches, None)
        at = next(loosely, 0) if at is None else at
        self.next = min(at + len(wanted) * (not isinstance(fact, Flaw)), len(self.lines))
        return at


def _squeezed(line: str) -> str:
    return "".join(line.split()).lstrip(">")
