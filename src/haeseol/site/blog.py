"""What the templates of posts and their listings are given."""

from haeseol.content.authors import author_of
from haeseol.content.blog import Listing, group_uri
from haeseol.content.page import Page
from haeseol.content.sources import source_of
from haeseol.site.catalog import Catalog
from haeseol.site.state import State

_GROUPS = {
    "category": "분류",
    "series": "연재",
    "tags": "태그",
    "author": "글쓴이",
    "archive": "연도",
}
_PROBLEMS_OF_A_TAG = 50  # the catalog has them all


def post_context(page: Page, state: State, catalog: Catalog) -> dict[str, object]:
    entry, meta = catalog.entries[page.uri], page.meta
    series = meta.series.lower()
    run = [post for post in reversed(catalog.posts) if not series or post.series.lower() == series]
    place = run.index(entry)
    authors = [author_of(key, state.authors) for key in meta.authors]

    def url_of(group: str, name: str) -> str:
        return catalog.urls.get(group_uri(state.listings, group, name), "")

    return {
        "tags": [(tag, url_of("tags", tag) or catalog.tag_url(tag)) for tag in entry.tags],
        "categories": [(name, url_of("category", name)) for name in meta.categories],
        "authors": [(author, url_of("author", author.slug)) for author in authors],
        "series": series and catalog.entries.get(group_uri(state.listings, "series", series)),
        "source_url": meta.problem and source_of(meta.problem).url.format(entry.number),
        "write_up": catalog.by_id.get(meta.problem),
        "opens_with_title": page.opens_with_title,
        "place": place + 1,
        "previous": run[place - 1] if place else None,
        "next": run[place + 1] if place + 1 < len(run) else None,
    }


def listing_context(uri: str, state: State, catalog: Catalog) -> dict[str, object]:
    listing = state.listings.get(uri) or Listing(uri, "", [])
    problems = []
    if listing.group == "tags":
        problems = [problem for problem in catalog.problems if listing.title in problem.tags]

    def links(group: str) -> list[tuple[str, str]]:
        return sorted(
            (other.title, catalog.urls[other.uri])
            for other in state.listings.values()
            if other.group == group and other.uri in catalog.urls
        )

    return {
        "group": _GROUPS.get(listing.group),
        "author": listing.author,
        "posts": [catalog.entries[post.uri] for post in listing.posts],
        "problems": problems[:_PROBLEMS_OF_A_TAG],
        "newer": catalog.entries.get(listing.newer),
        "older": catalog.entries.get(listing.older),
        "groups": [(label, links(group)) for group, label in _GROUPS.items()],
    }
