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
from haeseol.checks.labels import default_label
from haeseol.checks.reach import MAX_COUNTED
from haeseol.content.interfaces.signature import parse_signature
from haeseol.content.page import Page
from haeseol.judge.verdict import NAMES
from haeseol.markdown.facts import Block, Code, End, Fact, replace_marks
from haeseol.markdown.highlight import highlighted_lines


def lay_out(html: str, page: Page, exhibits: Exhibits) -> str:
    """An exhibit is missing where verification failed; the page then shows the fault."""
    macros = _macros()
    signature = page.meta.signature and parse_signature(page.meta.signature)
    excused, closing = 0, ""

    def text_of(fact: Fact) -> str:
        nonlocal excused, closing
        match fact:
            case Block("samples") if exhibits.samples:
                return str(macros.samples(exhibits.samples, signature))
            case Block("figure", name) if name in exhibits.figures:
                return _figure(exhibits.figures[name].open())
            case Block("mistake", name) if name in exhibits.lessons:
                return str(macros.mistake(exhibits.lessons[name], signature))
            case Block("untested"):
                excused += 1
            case End("untested"):
                excused -= 1
            case Code():
                label = "" if excused else exhibits.labels.get(fact.key, default_label(page, fact))
                closing = "</div>" * bool(label)
                return str(macros.untested(label)) if label else ""
            case End():
                return closing
        return ""

    return replace_marks(html, text_of)


def _code_lines(code: str, language: str) -> list[Markup]:
    return list(map(Markup, highlighted_lines(code, language)))


def _figure(figure: Figure) -> str:
    html = dict(
        zip(figure.code.split("\n"), highlighted_lines(figure.code, "python"), strict=False)
    )
    return figure_html(figure, html.__getitem__)


def _show_spaces(text: str) -> Markup:
    """Spaces at either end of a line can be the point of an input, so they are made visible."""
    escaped = str(escape(text))  # on a Markup, `re.sub` would escape the span as well
    return Markup(re.sub(r"(?m)^ +| +$", r'<span class="hs-space">\g<0></span>', escaped))


@cache
def _macros() -> Any:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("haeseol.site", "theme/haeseol"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(code_lines=_code_lines, excerpt=excerpt, show_spaces=_show_spaces)
    return environment.get_template(
        "exhibits.html", globals={"verdicts": NAMES, "most_counted": MAX_COUNTED}
    ).module
