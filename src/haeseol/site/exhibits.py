"""Putting what was run into the marks that a page's Markdown left for it."""

import re
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from haeseol.authoring.markup import figure_html
from haeseol.authoring.render import Figure
from haeseol.base.faults import excerpt
from haeseol.checks.exhibits import Exhibits
from haeseol.checks.labels import NOT_RUN_LABEL, default_label
from haeseol.checks.reach import MAX_COUNTED
from haeseol.content.page import Page
from haeseol.judge.verdict import NAMES
from haeseol.languages.signature import parse_signature
from haeseol.markdown.facts import Block, Code, End, Fact, replace_marks
from haeseol.markdown.highlight import highlighted_lines, html_by_line


def lay_out(html: str, page: Page, exhibits: Exhibits) -> str:
    """An exhibit is missing where its check failed or could not run."""
    macros = _macros()
    signature = page.meta.signature and parse_signature(page.meta.signature)
    labels = _Labels(page, exhibits)

    def text_of(fact: Fact) -> str:
        match fact:
            case Block("samples") if exhibits.samples:
                return str(macros.samples(exhibits.samples, signature))
            case Block("figure", name) if name in exhibits.figures:
                return _figure(exhibits.figures[name].open())
            case Block("steps", name) if name in exhibits.steps:
                return str(_macros("steps.html").steps(exhibits.steps[name].open(), signature))
            case Block("mistake", name) if name in exhibits.lessons:
                return str(macros.mistake(exhibits.lessons[name], signature))
        return labels.text_of(fact)

    return replace_marks(html, text_of)


def with_labels(html: str, page: Page, exhibits: Exhibits) -> str:
    """For an excerpt, which has no room for exhibits but may show code."""
    return replace_marks(html, _Labels(page, exhibits).text_of)


class _Labels:
    """Is given a page's marks in order, and puts a labelled box round code that needs one."""

    def __init__(self, page: Page, exhibits: Exhibits) -> None:
        self.page, self.exhibits = page, exhibits
        self.untested_depth = 0  # such a block has a label of its own
        self.box_is_open = False

    def text_of(self, fact: Fact) -> str:
        match fact:
            case Block("mistake", name) if name not in self.exhibits.lessons:
                return f"{_macros().untested(NOT_RUN_LABEL)}</div>"
            case Block("untested"):
                self.untested_depth += 1
            case End("untested"):
                self.untested_depth -= 1
            case Code() if not self.untested_depth:
                if label := self.exhibits.labels.get(fact.key, default_label(self.page, fact)):
                    self.box_is_open = True
                    return str(_macros().untested(label))
            case End("code") if self.box_is_open:
                self.box_is_open = False
                return "</div>"
        return ""


def _code_lines(code: str, language: str) -> list[Markup]:
    return list(map(Markup, highlighted_lines(code, language)))


def _figure(figure: Figure) -> str:
    return figure_html(figure, html_by_line(figure.code, "python").__getitem__)


def _show_spaces(text: str) -> Markup:
    """Spaces at either end of a line can be the point of an input, so they are made visible."""
    escaped = str(escape(text))  # on a Markup, `re.sub` would escape the span as well
    return Markup(re.sub(r"(?m)^ +| +$", r'<span class="hs-space">\g<0></span>', escaped))


@cache
def _macros(template: str = "exhibits.html") -> Any:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("haeseol.site", "theme/haeseol"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(code_lines=_code_lines, excerpt=excerpt, show_spaces=_show_spaces)
    return environment.get_template(
        template, globals={"verdicts": NAMES, "most_counted": MAX_COUNTED}
    ).module
