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


def follow_page_folder(html: str, uri: str, url: str, url_of: Callable[[str], str | None]) -> str:
    """Make an address in raw HTML mean what it does on GitHub, unless it already leads somewhere.

    `url_of` gives the URL of a path under docs/, and `url` is the page's own.
    """

    def followed(match: re.Match[str]) -> str:
        link = unescape(match[3])
        as_file = link_target(posixpath.dirname(uri), link)
        if (
            not as_file
            or link.endswith("/")
            or url_of(link_target(posixpath.dirname(unquote(url)), link))
        ):
            return match[0]
        if (found := url_of(as_file)) is None:
            return match[0]
        address = posixpath.relpath(found, posixpath.dirname(url) or ".") + "/" * found.endswith(
            "/"
        )
        return f"{match[1]}{match[2]}{escape(address + ''.join(link.partition('#')[1:]))}{match[2]}"

    return _ADDRESS.sub(followed, html)
