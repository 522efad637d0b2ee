"""A page's Markdown, parsed once for all its checks. A notebook's is that of its text cells."""

import json
from contextlib import suppress
from dataclasses import dataclass

from haeseol.base.faults import Fault
from haeseol.base.text import line_at
from haeseol.content.kinds import NOTEBOOK, Typed
from haeseol.content.meta import body_start
from haeseol.content.page import Page, lists_own_snippets
from haeseol.markdown.facts import Directive
from haeseol.markdown.includes import Include, read_includes
from haeseol.markdown.outline import Outline, parse


@dataclass(frozen=True)
class Prose:
    page: Page
    outline: Outline
    includes: list[Include]
    include_faults: list[Fault]


def read_prose(page: Page) -> Prose:
    if page.kind == NOTEBOOK:
        lines = "\n\n".join(_text_cells(page)).split("\n")
        outline = parse(page.root, "\n".join(lines), [line_in_json(page, line) for line in lines])
    else:
        body, first = page.body, line_at(page.text, body_start(page.text))
        last = (
            page.text.count("\n") + 1
        )  # a record's tabs follow it, and are on no line of the file
        outline = parse(
            page.root, body, [min(first + n, last) for n in range(body.count("\n") + 1)]
        )
    if page.kind.typed == Typed.FREE and outline.directives and lists_own_snippets(page.root):
        outline.directives = [line for line in outline.directives if _names_a_snippet(page, line)]
    return Prose(page, outline, *read_includes(page, outline.directives))


def _names_a_snippet(page: Page, directive: Directive) -> bool:
    """Any other include is left to the site's own settings."""
    includes = read_includes(page, [directive])[0]
    return any((page.root / "snippets" / include.file).is_file() for include in includes)


def _text_cells(page: Page) -> list[str]:
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # reported when it runs
        cells = json.loads(page.text)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    return []


def line_in_json(page: Page, source_line: str) -> int:
    """Where a line of a cell stands in a notebook's file."""
    forms = [json.dumps(source_line, ensure_ascii=escaped)[:-1] for escaped in (False, True)]
    found = (page.text.find(form) for form in [*forms, *(form[1:] for form in forms)])
    return line_at(page.text, next((at for at in found if at >= 0), 0))


def is_topic_code(include: Include) -> bool:
    return include.file.startswith("topics/") and include.file.endswith(".py")
