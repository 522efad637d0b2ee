"""The pages that list posts. No file holds them: they follow from the posts' front matter."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from haeseol.content.kinds import BLOG_INDEX, POST
from haeseol.content.page import Page

PER_PAGE = 10
_SLUG_LENGTH = 60  # of three bytes each in Hangul, within the 255 of a file name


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
    return re.sub(r"[\W_]+", "-", spelled).strip("-")[:_SLUG_LENGTH] or "post"


def group_uri(group: str, name: str) -> str:
    return f"blog/{group}/{slug(name)}/index.md"


def listings(pages: Iterable[Page]) -> Iterator[Listing]:
    posts = [page for page in pages if page.kind == POST]
    posts.sort(key=lambda post: (post.meta.moment, post.uri), reverse=True)
    yield from _index(posts)
    yield from _groups(posts)


def _index(posts: list[Page]) -> Iterator[Listing]:
    last = math.ceil(len(posts) / PER_PAGE)
    for number in range(1, last + 1):
        yield Listing(
            uri=_index_uri(number),
            title="블로그" if number == 1 else f"블로그 {number}쪽",
            posts=posts[(number - 1) * PER_PAGE : number * PER_PAGE],
            newer=_index_uri(number - 1) if number > 1 else "",
            older=_index_uri(number + 1) if number < last else "",
        )


def _index_uri(number: int) -> str:
    return BLOG_INDEX if number == 1 else f"blog/page/{number}/index.md"


def _groups(posts: list[Page]) -> Iterable[Listing]:
    groups: dict[str, Listing] = {}
    for post in posts:
        for group, name in _memberships(post):
            uri = group_uri(group, name)
            title = f"{name}년" if group == "archive" else name
            groups.setdefault(uri, Listing(uri, title, [], group)).posts.append(post)
    for listing in groups.values():
        if listing.group == "series":  # which is read from its start
            listing.posts.reverse()
    return groups.values()


def _memberships(post: Page) -> Iterator[tuple[str, str]]:
    yield "archive", f"{post.meta.date:%Y}"
    for tag in post.meta.tags:
        yield "tags", tag
    if post.meta.series:
        yield "series", post.meta.series
