"""The sidebar. Write-ups and notebooks stay out of it, unless the site's own `nav` lists them."""

from collections.abc import Iterable
from typing import Any

from markupsafe import escape

from haeseol.content.kinds import BLOG_INDEX, SOLVED_URI
from haeseol.content.page import Page

_SECTIONS = ["index.md", "problems", "topics", "blog", "notebooks"]


def navigation(own: list[Any] | None, pages: list[Page]) -> list[Any]:
    if own is None:
        return _by_folder(pages)
    # The site's own menu cannot name a page that has no file.
    made = [p.uri for p in pages if p.uri in (BLOG_INDEX, SOLVED_URI) and not p.path.exists()]
    return [*own, *(uri for uri in sorted(made) if uri not in str(own))]


def _by_folder(pages: Iterable[Page]) -> list[Any]:
    """A section for each top folder: its index first, then its pages by `order`."""
    groups: dict[str, list[Page]] = {name: [] for name in _SECTIONS}
    for page in sorted(pages, key=lambda p: (not p.uri.endswith("index.md"), p.meta.order, p.uri)):
        if page.kind.in_menu:
            groups.setdefault(page.uri.partition("/")[0], []).append(page)
    nav: list[Any] = []
    for name, members in groups.items():
        if len(members) == 1:
            nav.append(members[0].uri)
        elif members:
            title = members[0].meta.title if members[0].uri == f"{name}/index.md" else ""
            nav.append({escape(title or name): [page.uri for page in members]})
    return nav
