"""A page's Markdown, parsed once for all its checks. A notebook's is that of its text cells."""

import json
from contextlib import suppress
from dataclasses import dataclass

from haeseol.base.faults import Fault
from haeseol.base.text import line_at
from haeseol.content.kinds import NOTEBOOK
from haeseol.content.page import Page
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
        last = page.text.count("\n") + 1
        outline = parse(page.root, page.body, range(last - page.body.count("\n"), last + 1))
    return Prose(page, outline, *read_includes(page, outline.directives))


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
