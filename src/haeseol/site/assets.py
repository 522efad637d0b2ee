"""The files under docs/ that are not pages: which are published, and how a page reaches them."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterable
from html import escape, unescape
from urllib.parse import quote, unquote, urlsplit

from haeseol.content.kinds import OWNED_FOLDERS
from haeseol.site.state import State

_ADDRESS = re.compile(
    r"""(<(?:img|a|video|audio|source)\b[^>]*?\s(?:src|href|poster)=)(["'])(.*?)\2"""
)


def composed(name: str) -> str:
    """macOS stores a Hangul name decomposed, and a link to it is typed composed."""
    return unicodedata.normalize("NFC", name)


def _target(folder: str, link: str) -> str:
    try:
        parts = urlsplit(link.partition(" ")[0] if "," in link else link)
    except ValueError:
        return ""
    if parts.scheme or parts.netloc or not parts.path:
        return ""
    return composed(posixpath.normpath(posixpath.join(folder, unquote(parts.path))))


def withheld(state: State, names: Iterable[str], settings: str) -> set[str]:
    """What no published page links to, if it lies among write-ups, topics or notebooks, or by a
    draft that names it. `settings` is the text of mkdocs.yml, which may name a logo or a style."""
    linked = {
        _target(folder, link)
        for uri in state.pages
        for folder in (posixpath.dirname(uri), posixpath.splitext(uri)[0])  # as a file, as a URL
        for link in state.report(uri).exhibits.links
    }
    from_root = tuple(link for link in linked if link.startswith("/"))

    def is_private(name: str) -> bool:
        if (
            name in linked
            or name in settings
            or any(link.endswith(f"/{name}") for link in from_root)
        ):
            return False
        base = posixpath.basename(name)
        return name.startswith(OWNED_FOLDERS) or any(
            base in page.text or quote(base) in page.text for page in state.left_out
        )

    return {name for name in names if is_private(composed(name))}


def follow_page_folder(html: str, uri: str, url: str, url_of: Callable[[str], str | None]) -> str:
    """Make an address in raw HTML mean what it does on GitHub, unless it already leads somewhere.

    `url_of` gives the URL of a path under docs/, and `url` is the page's own.
    """

    def followed(match: re.Match[str]) -> str:
        link = unescape(match[3])
        as_file = _target(posixpath.dirname(uri), link)
        if (
            not as_file
            or link.endswith("/")
            or url_of(_target(posixpath.dirname(unquote(url)), link))
        ):
            return match[0]
        if (found := url_of(as_file)) is None:
            return match[0]
        address = posixpath.relpath(found, posixpath.dirname(url) or ".") + "/" * found.endswith(
            "/"
        )
        return f"{match[1]}{match[2]}{escape(address + ''.join(link.partition('#')[1:]))}{match[2]}"

    return _ADDRESS.sub(followed, html)
