"""The Atom feed of the latest write-ups and posts."""

from html import escape
from urllib.parse import urljoin

from feedgenerator import Atom1Feed

from haeseol.site.catalog import Catalog


def atom_feed(catalog: Catalog, name: str, description: str, site_url: str) -> str:
    feed = Atom1Feed(  # type: ignore[no-untyped-call]
        name,
        site_url,
        description,
        language="ko",
        author_name=name,
        feed_url=urljoin(site_url, "feed.xml"),
    )
    posts = [post for post in catalog.posts if not post.withheld]
    for entry in sorted(posts + catalog.latest(20), key=lambda e: str(e.moment), reverse=True)[:20]:
        url = urljoin(site_url, entry.url)
        feed.add_item(  # type: ignore[no-untyped-call]
            entry.title if entry in posts else f"{entry.origin} {entry.number} {entry.title}",
            url,
            escape(entry.description or ", ".join(entry.tags)),  # a summary is read as HTML
            unique_id=url,
            pubdate=entry.moment,
            updateddate=entry.moment,
            categories=entry.tags,
        )
    return str(feed.writeString("utf-8"))  # type: ignore[no-untyped-call]
