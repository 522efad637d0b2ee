"""The sidebar of a site that lists no `nav`. Write-ups and notebooks stay out of it."""

from collections.abc import Iterable
from typing import Any

from markupsafe import escape

from haeseol.content.page import Page

_SECTIONS = ["index.md", "problems", "topics", "blog", "notebooks"]


def default_nav(pages: Iterable[Page]) -> list[Any]:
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
