"""The Atom feed of the latest write-ups and posts."""

import datetime
from html import escape
from urllib.parse import urljoin

from feedgenerator import Atom1Feed

from haeseol.site.catalog import Catalog

_KOREA = datetime.timezone(datetime.timedelta(hours=9))


def atom_feed(catalog: Catalog, name: str, description: str, site_url: str) -> str:
    feed = Atom1Feed(  # type: ignore[no-untyped-call]
        name,
        site_url,
        description,
        language="ko",
        author_name=name,
        feed_url=urljoin(site_url, "feed.xml"),
    )
    posts = [post for post in catalog.posts if not post.draft]
    for entry in sorted(posts + catalog.latest(20), key=lambda e: str(e.date), reverse=True)[:20]:
        assert entry.date
        day = datetime.datetime.combine(entry.date, datetime.time(), _KOREA)
        url = urljoin(site_url, entry.url)
        feed.add_item(  # type: ignore[no-untyped-call]
            entry.title if entry in posts else f"{entry.origin} {entry.number} {entry.title}",
            url,
            escape(entry.description or ", ".join(entry.tags)),  # a summary is read as HTML
            unique_id=url,
            pubdate=day,
            updateddate=day,
            categories=entry.tags,
        )
    return str(feed.writeString("utf-8"))  # type: ignore[no-untyped-call]
