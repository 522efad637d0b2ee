"""The pages that list posts. No file holds them: they follow from the posts' front matter."""

import math
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from haeseol.content.authors import Author, author_of
from haeseol.content.kinds import BLOG_INDEX, POST
from haeseol.content.page import Page

PER_PAGE = 10
_SLUG_LENGTH = 60  # of three bytes each in Hangul, within the 255 of a file name


@dataclass(frozen=True)
class Listing:
    uri: str
    title: str
    posts: list[Page]
    group: str = ""  # archive, author, category, series or tags; empty for the index's pages
    name: str = ""  # in its group, in lower case: `DP` and `dp` are one tag
    newer: str = ""  # the neighbouring pages of the index
    older: str = ""
    author: Author | None = None


def has_material_blog(plugins: Iterable[str]) -> bool:
    """If so, that plugin keeps the posts' addresses and listings."""
    return any(name.rpartition("/")[2].startswith("blog") for name in plugins)


def slug(text: str) -> str:
    spelled = text.lower().replace("+", "p").replace("#", "sharp")
    return re.sub(r"[\W_]+", "-", spelled).strip("-")[:_SLUG_LENGTH] or "post"


def group_uri(listed: Mapping[str, Listing], group: str, name: str) -> str:
    """Of the names that have one slug, as `A*` and `A` do, the first to be used keeps it.
    So a new post moves no address."""
    plain = f"blog/{group}/{slug(name)}/index.md"
    if plain not in listed or listed[plain].name == name.lower():
        return plain
    return f"blog/{group}/{slug(name)}-{zlib.crc32(name.lower().encode()):08x}/index.md"


def listings(pages: Iterable[Page], authors: Mapping[str, Author]) -> Iterator[Listing]:
    posts = [page for page in pages if page.kind == POST]
    posts.sort(key=lambda post: (post.meta.moment, post.uri))
    yield from _index(_pinned_then_newest(posts))
    yield from _groups(posts, authors)


def _pinned_then_newest(oldest_first: list[Page]) -> list[Page]:
    newest_first = oldest_first[::-1]
    return sorted(newest_first, key=lambda post: not post.meta.pin)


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


def _groups(oldest_first: list[Page], authors: Mapping[str, Author]) -> Iterable[Listing]:
    groups: dict[str, Listing] = {}
    for post in oldest_first:
        for group, name, title, author in _memberships(post, authors):
            uri = group_uri(groups, group, name)
            new = Listing(uri, title, [], group, name.lower(), author=author)
            posts = groups.setdefault(uri, new).posts
            if not posts or posts[-1] is not post:
                posts.append(post)
    for listing in groups.values():
        if listing.group != "series":  # which is read from its start
            listing.posts[:] = _pinned_then_newest(listing.posts)
    return groups.values()


def _memberships(
    post: Page, authors: Mapping[str, Author]
) -> Iterator[tuple[str, str, str, Author | None]]:
    """The group, name, title and author of each list that the post is in."""
    year = f"{post.meta.date:%Y}"
    yield "archive", year, f"{year}년", None
    for tag in post.meta.tags:
        yield "tags", tag, tag, None
    for category in post.meta.categories:
        yield "category", category, category, None
    if post.meta.series:
        yield "series", post.meta.series, post.meta.series, None
    for key in post.meta.authors:
        author = author_of(key, authors)
        yield "author", author.slug, author.name, author
