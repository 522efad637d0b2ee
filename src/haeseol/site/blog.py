"""What the templates of posts and their listings are given."""

from collections.abc import Mapping

from haeseol.content.blog import Listing, group_uri
from haeseol.content.page import Page
from haeseol.site.catalog import Catalog

_GROUPS = {"tags": "태그", "series": "연재", "archive": "연도"}
_PROBLEMS_OF_A_TAG = 50  # the catalog has them all


def post_context(page: Page, catalog: Catalog) -> dict[str, object]:
    entry, series = catalog.entries[page.uri], page.meta.series
    run = [post for post in reversed(catalog.posts) if not series or post.series == series]
    place = run.index(entry)
    return {
        "tags": [
            (tag, catalog.urls.get(group_uri("tags", tag)) or catalog.tag_url(tag))
            for tag in entry.tags
        ],
        "series": series and catalog.entries.get(group_uri("series", series)),
        "place": place + 1,
        "previous": run[place - 1] if place else None,
        "next": run[place + 1] if place + 1 < len(run) else None,
    }


def listing_context(
    uri: str, listings: Mapping[str, Listing], catalog: Catalog
) -> dict[str, object]:
    listing = listings.get(uri) or Listing(uri, "", [])
    problems = []
    if listing.group == "tags":
        problems = [problem for problem in catalog.problems if listing.title in problem.tags]

    def links(group: str) -> list[tuple[str, str]]:
        return sorted(
            (other.title, catalog.urls[other.uri])
            for other in listings.values()
            if other.group == group and other.uri in catalog.urls
        )

    return {
        "posts": [catalog.entries[post.uri] for post in listing.posts],
        "problems": problems[:_PROBLEMS_OF_A_TAG],
        "newer": catalog.entries.get(listing.newer),
        "older": catalog.entries.get(listing.older),
        "groups": [(label, links(group)) for group, label in _GROUPS.items()],
    }
