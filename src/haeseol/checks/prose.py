"""A page's Markdown, parsed once for all its checks. A notebook's is that of its text cells."""

import json
from contextlib import suppress
from dataclasses import dataclass

from haeseol.base.faults import Fault
from haeseol.base.text import line_at
from haeseol.content.extensions import site_extensions
from haeseol.content.front_matter import body_start
from haeseol.content.kinds import NOTEBOOK, RECORD, Typed
from haeseol.content.page import Page
from haeseol.content.records import solution_tabs
from haeseol.markdown.dialect import SNIPPETS
from haeseol.markdown.facts import Directive
from haeseol.markdown.includes import Include, Sources, named_file, read_includes
from haeseol.markdown.outline import Outline, parse


@dataclass(frozen=True)
class Prose:
    page: Page
    outline: Outline
    includes: list[Include]
    include_faults: list[Fault]
    sources: Sources
    tabs: str  # Markdown that follows a record's own


def read_prose(page: Page) -> Prose:
    tabs = solution_tabs(page.id, page.folder, page.body) if page.kind == RECORD else ""
    if page.kind == NOTEBOOK:
        text = "\n\n".join(_text_cells(page))
        numbers = [line_in_json(page, line) for line in text.split("\n")]
    else:
        text = page.body + tabs
        first, last = line_at(page.text, body_start(page.text)), page.text.count("\n") + 1
        # The tabs are on no line of the file, so they count as its last.
        numbers = [min(first + offset, last) for offset in range(text.count("\n") + 1)]
    sources, site = Sources(page.root), site_extensions(page.root, page.uri)
    outline = parse(page, site, text, numbers, sources)
    directives = outline.directives
    if page.kind.typed == Typed.FREE and SNIPPETS in site.options:
        directives = [directive for directive in directives if _names_a_snippet(directive, sources)]
    includes, faults = read_includes(page, directives, sources)
    return Prose(page, outline, includes, faults, sources, tabs)


def _names_a_snippet(directive: Directive, sources: Sources) -> bool:
    """Any other include is left to the site's own settings."""
    file = named_file(directive.text)
    return file in sources.texts or file in sources.unreadable


def _text_cells(page: Page) -> list[str]:
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # reported when it runs
        cells = json.loads(page.text)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    return []


def line_in_json(page: Page, source_line: str) -> int:
    """Where a line of a cell stands in a notebook's file."""
    # A cell's lines are JSON strings, whose Hangul may be escaped. A line may go on past this text.
    opened = [json.dumps(source_line, ensure_ascii=escaped)[:-1] for escaped in (False, True)]
    anywhere = [form.removeprefix('"') for form in opened]
    for form in [*opened, *anywhere]:
        if form in page.text:
            return line_at(page.text, page.text.index(form))
    return 1
