"""The Atom feed of the latest write-ups."""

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
    for entry in catalog.latest(20):
        assert entry.date
        day = datetime.datetime.combine(entry.date, datetime.time(), _KOREA)
        url = urljoin(site_url, entry.url)
        feed.add_item(  # type: ignore[no-untyped-call]
            f"{entry.origin} {entry.number} {entry.title}",
            url,
            escape(entry.description or ", ".join(entry.tags)),  # a summary is read as HTML
            unique_id=url,
            pubdate=day,
            updateddate=day,
            categories=entry.tags,
        )
    return str(feed.writeString("utf-8"))  # type: ignore[no-untyped-call]
