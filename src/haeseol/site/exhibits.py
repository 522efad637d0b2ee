"""Putting what was run into the marks that a page's Markdown left for it."""

import json
import re
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from haeseol.authoring.markup import figure_html, listing_html
from haeseol.authoring.render import Figure
from haeseol.base.faults import excerpt
from haeseol.checks.exhibits import Exhibits, Listing
from haeseol.checks.labels import NOT_RUN_LABEL, default_label
from haeseol.checks.reach import MAX_COUNTED
from haeseol.content.page import Page
from haeseol.content.versions import readers_of, siblings_of
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.verdict import NAMES
from haeseol.languages import HOST, Language, language_of
from haeseol.languages.signature import parse_signature
from haeseol.markdown.facts import Block, Code, End, Fact, read_marks, replace_marks
from haeseol.markdown.highlight import highlighted_lines, html_by_line
from haeseol.markdown.versions import versions_html


def lay_out(html: str, page: Page, exhibits: Exhibits) -> str:
    """An exhibit is missing where its check failed or could not run."""
    macros = _macros()
    signature = page.meta.signature and parse_signature(page.meta.signature)
    labels = _Labels(page, exhibits)
    blocks = (fact for fact in read_marks(html) if isinstance(fact, Block))
    own_blocks = {block.argument for block in blocks if block.name == "mistake"}

    def mistake(name: str) -> str:
        """With its versions in other languages, but for those that have a block of their own."""
        others = {
            language: sibling
            for language, sibling in siblings_of(name).items()
            if sibling in exhibits.lessons and sibling not in own_blocks
        }
        versions = {language_of(name) or HOST: name} | others
        lessons = {
            language: str(macros.mistake(exhibits.lessons[file], signature))
            for language, file in versions.items()
        }
        return _anchors(others) + versions_html(lessons)

    def text_of(fact: Fact) -> str:
        match fact:
            case Block("samples") if exhibits.samples:
                return str(macros.samples(exhibits.samples, signature))
            case Block("figure", name) if name in exhibits.figures:
                return _figure(exhibits.figures[name].open(), exhibits.listings.get(name, []))
            case Block("steps", name) if name in exhibits.steps:
                return str(_macros("steps.html").steps(exhibits.steps[name].open(), signature))
            case Block("mistake", name) if name in exhibits.lessons:
                return mistake(name)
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


def _anchors(mistakes: dict[Language, str]) -> str:
    return "".join(
        f'<span id="{lesson_anchor(name)}" data-version="{language.key}"></span>'
        for language, name in mistakes.items()
    )


def _figure(figure: Figure, others: list[Listing]) -> str:
    listings = {language_of(listing.file) or HOST: listing for listing in others}

    def listed(language: Language, code: str, more: str = "") -> str:
        readers = readers_of(language, HOST, [HOST, *listings])
        named = f'data-for="{readers}" data-name="{escape(language.name)}" {more}'
        highlighted = html_by_line(code, language.key).__getitem__
        return listing_html(code, highlighted, named if listings else "")

    html = listed(HOST, figure.code)
    for language, listing in listings.items():
        html += listed(language, listing.code, f'data-lit="{json.dumps(listing.lit)}"')
    return figure_html(figure, html)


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
