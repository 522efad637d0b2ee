"""Where in the built site a page lies, and where it used to."""

import posixpath
import re
import unicodedata
from urllib.parse import unquote

from haeseol.content.kinds import POSTS

_INDEX = "index.html"
_NAME_BYTES = 255  # the longest name of a file or a folder
_NOT_IN_A_NAME = re.compile(r"[\\\x00-\x1f\x7f\ufffd]")


def parse_slug(text: str) -> str:
    slug = _path(text, "`bfs-basics`처럼 주소의 끝부분만 적으세요.").strip("/")
    if not slug:
        raise ValueError("`bfs-basics`처럼 주소의 끝부분을 적으세요.")
    return slug


def parse_old_address(text: str) -> str:
    """From the site's top, without the slash that leads it."""
    advice = "`/2024/01/bfs.html`처럼 사이트 주소 뒤의 경로만 적으세요. `?`와 `#`은 쓸 수 없습니다."
    return _path(text, advice).lstrip("/")


def _path(text: str, advice: str) -> str:
    path = unicodedata.normalize("NFC", unquote(text.strip()))
    is_more_than_a_path = re.search(r"[?#]|//", text) or "//" in path
    if is_more_than_a_path or _NOT_IN_A_NAME.search(path) or re.match(r"/?[A-Za-z]:", path):
        raise ValueError(advice)
    for name in path.split("/"):
        if name in (".", ".."):
            raise ValueError(advice)
        if len(name.encode()) > _NAME_BYTES:
            raise ValueError(f"`/` 사이의 이름을 {_NAME_BYTES}바이트(한글 85자) 안으로 줄이세요.")
    return path


def page_file(uri: str, directory_urls: bool, slug: str = "") -> str:
    """The file that MkDocs makes of a page under docs/. A post's slug stands in for its name."""
    name = POSTS + slug if slug else posixpath.splitext(uri)[0]
    folder, stem = posixpath.split(name)
    if stem in ("index", "README") and not slug:
        return posixpath.join(folder, _INDEX)
    return f"{name}/{_INDEX}" if directory_urls else f"{name}.html"


def old_file(address: str, directory_urls: bool) -> str:
    """The file that a host serves for an old address. One that ends in .md names a moved page."""
    if address.endswith(".md"):
        return page_file(address, directory_urls)
    if address.endswith((".html", ".htm")):
        return address
    return posixpath.join(address, _INDEX)
