"""What the templates of posts and their listings are given."""

from collections.abc import Mapping

from haeseol.content.blog import Listing, group_uri
from haeseol.content.page import Page
from haeseol.site.catalog import Catalog

_GROUPS = {"tags": "태그", "series": "연재", "archive": "연도"}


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
        "next": next(iter(run[place + 1 :]), None),
    }


def listing_context(
    uri: str, listings: Mapping[str, Listing], catalog: Catalog
) -> dict[str, object]:
    listing = listings.get(uri) or Listing(uri, "", [])
    shown = [each for each in listings.values() if each.uri in catalog.urls]
    tagged = (p for p in catalog.problems if listing.group == "tags" and listing.title in p.tags)
    return {
        "posts": [catalog.entries[post.uri] for post in listing.posts],
        "problems": list(tagged)[:50],
        "newer": catalog.entries.get(listing.newer),
        "older": catalog.entries.get(listing.older),
        "groups": [
            (
                label,
                sorted(
                    (each.title, catalog.urls[each.uri]) for each in shown if each.group == group
                ),
            )
            for group, label in _GROUPS.items()
        ],
    }
