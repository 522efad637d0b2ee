"""The Atom feed of the latest write-ups and posts."""

import re
from collections.abc import Mapping
from html import escape
from urllib.parse import urljoin

from feedgenerator import Atom1Feed

from haeseol.content.authors import Author, author_of
from haeseol.content.kinds import POST
from haeseol.site.catalog import Catalog, Entry, newest_first

LENGTH = 20
# XML has no way to write these. Some editors leave a backspace in the text.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def atom_feed(
    catalog: Catalog, authors: Mapping[str, Author], name: str, description: str, site_url: str
) -> str:
    feed = Atom1Feed(  # type: ignore[no-untyped-call]
        _xml(name),
        site_url,
        _xml(description),
        language="ko",
        author_name=_xml(name),
        feed_url=urljoin(site_url, "feed.xml"),
    )
    posts = [post for post in catalog.posts if not post.withheld]
    for entry in newest_first(posts + catalog.latest(LENGTH))[:LENGTH]:
        url = urljoin(site_url, entry.url)
        names = [author_of(key, authors).name for key in entry.authors]
        feed.add_item(  # type: ignore[no-untyped-call]
            _xml(_title(entry)),
            url,
            escape(_xml(entry.description or ", ".join(entry.tags))),  # a summary is read as HTML
            unique_id=url,
            pubdate=entry.moment,
            updateddate=entry.moment,
            categories=map(_xml, dict.fromkeys(entry.categories + entry.tags)),
            author_name=_xml(", ".join(names)) or None,
        )
    return str(feed.writeString("utf-8"))  # type: ignore[no-untyped-call]


def _xml(text: str) -> str:
    return _NOT_XML.sub("", text)


def _title(entry: Entry) -> str:
    if entry.kind == POST.name:
        return entry.title
    return f"{entry.origin} {entry.number} {entry.title}"
