"""The Atom feed of the latest write-ups and posts."""

from html import escape
from urllib.parse import urljoin

from feedgenerator import Atom1Feed

from haeseol.content.kinds import POST
from haeseol.site.catalog import Catalog, Entry, newest_first

LENGTH = 20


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
    for entry in newest_first(posts + catalog.latest(LENGTH))[:LENGTH]:
        url = urljoin(site_url, entry.url)
        feed.add_item(  # type: ignore[no-untyped-call]
            _title(entry),
            url,
            escape(entry.description or ", ".join(entry.tags)),  # a summary is read as HTML
            unique_id=url,
            pubdate=entry.moment,
            updateddate=entry.moment,
            categories=entry.tags,
        )
    return str(feed.writeString("utf-8"))  # type: ignore[no-untyped-call]


def _title(entry: Entry) -> str:
    if entry.kind == POST.name:
        return entry.title
    return f"{entry.origin} {entry.number} {entry.title}"
