"""The facts of one page, from the parse that renders it, with the lines on which they stand."""

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from markdown import Markdown

from haeseol.base.faults import Refusal
from haeseol.base.reads import observing
from haeseol.content.config import config_file
from haeseol.content.extensions import SiteExtensions
from haeseol.content.kinds import POST
from haeseol.content.page import Page
from haeseol.markdown.addresses import Addresses
from haeseol.markdown.dialect import SNIPPETS, dialect_of
from haeseol.markdown.excerpt import excerpt
from haeseol.markdown.facts import Block, Code, Directive, End, Flaw, read_marks
from haeseol.markdown.includes import Sources, is_directive
from haeseol.markdown.lines import LineFinder

# What one line may hold. Past these, Python-Markdown crawls or overflows its stack.
MAX_NESTING = 20
MAX_LENGTH = 20_000
MAX_BRACKETS = 500

_LEAD = re.compile(r"(?:[ \t>]|[-*+] |\d+\. )*+")
_LEVEL = re.compile(r">|[-*+.] |    ")


@dataclass
class Outline:
    code: list[Code] = field(default_factory=list)  # all but what `/// untested` holds
    blocks: list[Block] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)  # in fences and out of them
    flaws: list[Flaw] = field(default_factory=list)
    links: set[str] = field(default_factory=set)
    excerpt: str = ""  # of a post

    def named(self, name: str) -> list[Block]:
        return [block for block in self.blocks if block.name == name]


def too_deep(text: str) -> int | None:
    """The first line so long or so deeply nested that Markdown would crawl or overflow on it."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LENGTH or line.count("[") > MAX_BRACKETS or _nesting(line) > MAX_NESTING:
            return number
    return None


def _nesting(line: str) -> int:
    lead = _LEAD.match(line)
    if not lead or lead.end() == len(line):  # nothing is nested in it
        return 0
    return len(_LEVEL.findall(lead[0].expandtabs(4)))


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
        self.addresses = Addresses(self.md)

    def read(self, text: str, sources: Sources) -> tuple[str, set[str]]:
        """The text's HTML, with its marks, and its addresses."""
        self.sources = sources
        html = self.md.reset().convert(text)
        return html, self.addresses.found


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
        limits = f"{MAX_LENGTH:,}자, 중첩 {MAX_NESTING}단계"
        message = f"줄이 너무 길거나 깊습니다. {limits} 안으로 줄이세요."
        return Outline(flaws=[Flaw("", message, line=numbers[deep - 1])])
    html, addresses = _parser(page.root, site, threading.get_ident()).read(text, sources)
    outline, finder = Outline(links=addresses), LineFinder(text)
    if page.kind == POST:
        outline.excerpt = excerpt(html)
    untested_depth, index = 0, 0
    for fact in read_marks(html):
        if isinstance(fact, End):
            if fact.of == "untested":
                untested_depth -= 1
            continue
        is_version = isinstance(fact, Code) and fact.is_version
        if (found := index if is_version else finder.index_of(fact)) is None:
            continue
        index = found
        match replace(fact, line=numbers[index]):
            case Code() as code:
                outline.directives += _directives_in(code, numbers[index:])
                if not untested_depth:
                    outline.code.append(code)
            case Block() as block:
                outline.blocks.append(block)
                if block.name == "untested":
                    untested_depth += 1
            case Directive() as directive:
                outline.directives.append(directive)
            case Flaw() as flaw:
                outline.flaws.append(flaw)
    return outline


def _directives_in(code: Code, numbers: Sequence[int]) -> Iterator[Directive]:
    """`numbers` are those of the lines from the block's first onward."""
    for offset, line in enumerate(code.source.split("\n")):
        if is_directive(line):
            yield Directive(line, numbers[min(offset, len(numbers) - 1)], in_code=True)
