"""The files under docs/ that are not pages: how a page reaches them."""

import posixpath
import re
import unicodedata
from collections.abc import Callable
from html import escape, unescape
from urllib.parse import unquote, urlsplit

_ADDRESS = re.compile(
    r"""(<(?:img|a|video|audio|source)\b[^>]*?\s(?:src|href|poster)=)(["'])(.*?)\2"""
)


def composed(name: str) -> str:
    """macOS stores a Hangul name decomposed, and a link to it is typed composed."""
    return unicodedata.normalize("NFC", name)


def link_target(folder: str, link: str) -> str:
    """The path that a link in this folder means; empty if it leaves the site."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return ""
    if parts.scheme or parts.netloc or not parts.path:
        return ""
    return composed(posixpath.normpath(posixpath.join(folder, unquote(parts.path))))


def from_the_top(path: str, url_of: Callable[[str], str | None]) -> str | None:
    """`/assets/a.png` and `/about/` mean the site's own, even if it lies under a sub-path."""
    return url_of(path) or url_of(f"{path}.md") or url_of(f"{path}/index.md")


def follow_page_folder(html: str, uri: str, url: str, url_of: Callable[[str], str | None]) -> str:
    """Make an address in raw HTML mean what it does on GitHub, unless it already leads somewhere.

    `url_of` gives the URL of a path under docs/, and `url` is the page's own.
    """

    def followed(match: re.Match[str]) -> str:
        attribute, quote, link = match[1], match[2], unescape(match[3])
        as_file = link_target(posixpath.dirname(uri), link)
        as_url = link_target(posixpath.dirname(unquote(url)), link)
        if as_file.startswith("/"):
            found = from_the_top(as_file.lstrip("/"), url_of)
        elif not as_file or link.endswith("/") or url_of(as_url):
            found = None
        else:
            found = url_of(as_file)
        if found is None:
            return match[0]
        address = posixpath.relpath(found, posixpath.dirname(url) or ".")
        if found.endswith("/"):
            address += "/"
        _, sign, anchor = link.partition("#")
        return f"{attribute}{quote}{escape(address + sign + anchor)}{quote}"

    return _ADDRESS.sub(followed, html)
