"""The pages that list posts. No file holds them: they follow from the posts' front matter."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from haeseol.content.kinds import BLOG_INDEX, POST
from haeseol.content.page import Page

PER_PAGE = 10


@dataclass(frozen=True)
class Listing:
    uri: str
    title: str
    posts: list[Page]
    group: str = ""  # archive, tags or series; empty for the index and its later pages
    newer: str = ""  # the neighbouring pages of the index
    older: str = ""


def slug(text: str) -> str:
    spelled = text.lower().replace("+", "p").replace("#", "sharp")
    return re.sub(r"[\W_]+", "-", spelled).strip("-")[:60] or "post"


def group_uri(group: str, name: str) -> str:
    return f"blog/{group}/{slug(name)}/index.md"


def listings(pages: Iterable[Page]) -> Iterator[Listing]:
    posts = sorted(
        (page for page in pages if page.kind == POST), key=lambda p: (p.meta.moment, p.uri)
    )
    latest = posts[::-1]
    starts = range(0, len(posts), PER_PAGE)
    uris = [
        "",
        *(f"blog/page/{n}/index.md" if n > 1 else BLOG_INDEX for n in range(1, len(starts) + 1)),
        "",
    ]
    for number, start in enumerate(starts, 1):
        title = f"블로그 {number}쪽" if number > 1 else "블로그"
        yield Listing(
            uris[number],
            title,
            latest[start : start + PER_PAGE],
            "",
            uris[number - 1],
            uris[number + 1],
        )
    groups: dict[str, Listing] = {}
    members: dict[str, list[Page]] = defaultdict(list)
    for post in latest:
        named = [("archive", str(post.meta.date)[:4]), *(("tags", tag) for tag in post.meta.tags)]
        for group, name in named + [("series", post.meta.series)] * bool(post.meta.series):
            uri = group_uri(group, name)
            groups.setdefault(
                uri, Listing(uri, name + "년" * (group == "archive"), members[uri], group)
            )
            members[uri].insert(
                0 if group == "series" else len(members[uri]), post
            )  # a series is read in order
    yield from groups.values()
