"""The sidebar. Write-ups and notebooks stay out of it, unless the site's own `nav` lists them."""

from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import escape

from haeseol.content.kinds import BLOG_INDEX, EXAMS_URI, REVIEW_URI, SOLVED_URI
from haeseol.content.page import Page

_FIRST_SECTIONS = ["index.md", "problems", "topics", "practice", "exams", "blog", "notebooks"]

Nav = list[Any]  # as in mkdocs.yml: paths, and mappings from a title to a path or to more


def navigation(own: Nav | None, pages: list[Page]) -> Nav:
    if own is None:
        return _by_folder(pages)
    # The author of a menu may not know of the lists that have no file.
    generated = {
        page.uri
        for page in pages
        if page.uri in (BLOG_INDEX, SOLVED_URI, REVIEW_URI, EXAMS_URI) and not page.path.exists()
    }
    return [*own, *sorted(generated.difference(_paths(own)))]


def _paths(item: object) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    elif isinstance(item, dict):
        yield from _paths(list(item.values()))
    elif isinstance(item, list):
        for child in item:
            yield from _paths(child)


def _by_folder(pages: Iterable[Page]) -> Nav:
    """A section for each top folder: its index first, then its pages by `order`."""
    sections: dict[str, list[Page]] = {name: [] for name in _FIRST_SECTIONS}
    for page in sorted(pages, key=_place):
        if page.kind.in_menu:
            sections.setdefault(page.uri.partition("/")[0], []).append(page)
    nav: Nav = []
    for name, members in sections.items():
        if len(members) == 1:
            nav.append(members[0].uri)
        elif members:
            title = members[0].meta.title if members[0].uri == f"{name}/index.md" else ""
            nav.append({escape(title or name): [page.uri for page in members]})
    return nav


def _place(page: Page) -> tuple[bool, int, str]:
    return not page.uri.endswith("index.md"), page.meta.order, page.uri
