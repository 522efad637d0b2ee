"""Where a post's pictures and links lead once it has moved. What leads nowhere is named."""

import html
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.folders import holds

_WORDS = r"\[(?P<words>(?:[^][]|\[(?:[^][]|\[[^][]*\])*\]){0,1000}+)\]"
_TARGET = (
    r"\([ \t]*(?P<address><[^>\n]*>|(?:[^()\n]|\([^()\n]*\))*?)"
    r"""(?P<rest>(?:[ \t]+(?:"[^"\n]*"|'[^'\n]*'))?[ \t]*\)(?:\{[: ][^}\n]*\})?)"""
)
_PICTURE = re.compile(f"!{_WORDS}{_TARGET}")
_LINK = re.compile(rf"(?<![!\\]){_WORDS}{_TARGET}")
_DEFINITION = re.compile(
    r"""(?m)^(?P<label> {0,3}\[[^^\]\n][^\]\n]*\]:[ \t]*)(?P<address>\S+)(?P<rest>(?: +["'(].*)?)$"""
)
_TAG = re.compile(r"(?i)<(?P<name>img|a|video|audio|source|iframe|embed)\s[^<>]*>")
_ATTRIBUTE = re.compile(r"""(?i)\s(?P<key>src|href|poster)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""")
_REMOTE = re.compile(r"(?i)(?!file:)[a-z][-+.a-z0-9]+:|//")
_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".svg", ".bmp")
# Whatever else a link names, such as a settings file or a diary, was not shown to be public.
_ATTACHMENTS = (".pdf", ".zip", ".pptx", ".mp4", ".webm", ".mov", ".mp3", ".py", ".java", ".cpp")


@dataclass(frozen=True)
class Destination:
    uri: str  # under docs/
    anchors: set[str] | None = None  # if they are known


class Directory:
    """The posts that links may lead to, by their files and by their old addresses."""

    def __init__(self, blog: Blog, moved: Iterable[tuple[Post, Destination]] = ()) -> None:
        self.blog = blog
        self._by_key: dict[str, Destination] = {}
        moved = list(moved)
        by_path = {post.path: destination for post, destination in moved}
        for post, destination in moved:
            place = post.path.relative_to(blog.root).as_posix()
            for address in [*post.addresses, place]:
                self._by_key.setdefault(_key(address), destination)
        names = [_key(post.path.relative_to(blog.root).as_posix()) for post, _ in moved]
        for name, (_, destination) in zip(names, moved, strict=True):
            self._by_key.setdefault(f"named {posixpath.basename(name)}", destination)
        for url, post in blog.claim_addresses([post for post, _ in moved]).items():
            self._by_key[_key(url)] = by_path[post.path]

    def at(self, path: str) -> Destination | None:
        return self._by_key.get(_key(path))

    def named(self, path: str) -> Destination | None:
        """Hugo's `ref` and Jekyll's `post_url` may leave folders out."""
        return self._by_key.get(f"named {posixpath.basename(_key(path))}")


def _key(address: str) -> str:
    path = posixpath.normpath("/" + unicodedata.normalize("NFC", unquote(address)).lstrip("/"))
    return re.sub(r"(/index)?(\.(md|markdown|html))?$", "", path.lower(), count=1)


class Relinker:
    """For one post. `files` are those to copy into the folder that is named as its page is."""

    def __init__(self, directory: Directory, post: Post, home: Destination) -> None:
        self.files: dict[str, Path] = {}
        self._directory, self._blog = directory, directory.blog
        self._post, self._home = post, home

    def body(self) -> str:
        body = markup.in_prose(_PICTURE, self._picture, self._post.body)
        body = markup.in_prose(_LINK, self._link, body)
        body = markup.in_prose(_DEFINITION, self._definition, body)
        return markup.in_prose(_TAG, self._tag, body)

    def cover(self) -> str:
        image = self._post.image
        return (
            unquote(self._moved(image, is_picture=True) or "") if self._is_local(image) else image
        )

    def _picture(self, match: re.Match[str]) -> str:
        address = self._moved(match["address"], is_picture=True)
        return f"![{match['words']}]({address}{match['rest']}" if address else match["words"]

    def _link(self, match: re.Match[str]) -> str:
        address = self._moved(match["address"])
        return f"[{match['words']}]({address}{match['rest']}" if address else match["words"]

    def _definition(self, match: re.Match[str]) -> str:
        address = self._moved(match["address"])
        return f"{match['label']}{address}{match['rest']}" if address else ""

    def _tag(self, tag: re.Match[str]) -> str:
        is_picture = tag["name"].lower() == "img"

        def moved(attribute: re.Match[str]) -> str:
            address = self._moved(html.unescape(markup.unquoted(attribute[2])), is_picture)
            return f' {attribute["key"]}="{html.escape(address)}"' if address else ""

        changed = _ATTRIBUTE.sub(moved, tag[0])
        return "" if is_picture and not _ATTRIBUTE.search(changed) else changed

    def _is_local(self, address: str) -> bool:
        return bool(address) and not _REMOTE.match(self._from_top(address))

    def _from_top(self, address: str) -> str:
        """Without the blog's own host and folder."""
        own = re.escape(re.sub("^https?:", "", self._blog.url))
        return re.sub(rf"^(?:https?:)?{own}(?=/)", "", address) if own else address

    def _moved(self, typed: str, is_picture: bool = False) -> str | None:
        address = typed.removeprefix("<").removesuffix(">").strip()
        whole, _, anchor = address.partition("#")
        path = unquote(self._from_top(whole).partition("?")[0]).replace("\\", "/")
        if not path and anchor:
            return self._anchor(self._home, anchor, address) or None
        if not is_picture and (destination := self._destination(path)):
            folder = posixpath.dirname(self._home.uri)
            page = _readable(posixpath.relpath(destination.uri, folder))
            return page + self._anchor(destination, anchor, address)
        if path and not _REMOTE.match(path) and (file := self._file(path, is_picture)):
            return self._taken(file)
        if _REMOTE.match(address):
            return typed
        if is_picture:
            message = "그림이 가져오는 폴더 안에 없어 뺐습니다"
        else:
            message = "가져오지 않은 곳을 가리키는 링크여서 글자만 남겼습니다"
        as_written = address if address in self._post.source else path
        self._post.remark(as_written or "]()", f"{message}: {path or '(빈 주소)'}")
        return None

    def _anchor(self, destination: Destination, anchor: str, typed: str) -> str:
        """Each generator spells a heading's id in its own way, but with the same letters."""
        if destination.anchors is None:
            return f"#{anchor}" if anchor else ""
        wanted = re.sub(r"[\W_]", "", unquote(anchor)).lower()
        spellings = sorted(destination.anchors, key=lambda known: (known != unquote(anchor), known))
        for known in spellings if wanted else []:
            if re.sub(r"[\W_]", "", known).lower() == wanted:
                return f"#{known}"
        if anchor:
            self._post.remark(unquote(typed), f"링크가 가리키는 절이 없습니다: #{unquote(anchor)}")
        return ""

    def _destination(self, path: str) -> Destination | None:
        if _REMOTE.match(path):
            return self._directory.at(path)
        places = [os.path.relpath(file, self._blog.root) for file in self._candidates(path)]
        served = [posixpath.join(address, path) for address in self._post.addresses[:1]]
        for candidate in [*places, *served, *self._from_the_top(path)]:
            if not candidate.startswith("..") and (found := self._directory.at(candidate)):
                return found
        is_name = "/" not in path or path.startswith("/_posts/")
        return self._directory.named(path) if path and is_name else None

    def _from_the_top(self, path: str) -> list[str]:
        """An address may begin with the folder that the blog was served under."""
        base = re.sub(r"^(?:https?:)?//[^/]*", "", self._blog.url)
        return [path.removeprefix(base).lstrip("/"), path.lstrip("/")]

    def _candidates(self, path: str) -> Iterator[Path]:
        if not path.startswith("/"):
            yield self._post.path.parent / path
        for folder in self._post.folders:
            yield folder / path.lstrip("/")
        # A browser stops at the top, however many `..` an address has.
        for rest in self._from_the_top(re.sub(r"^(\.\.?/)+", "", path)):
            yield from (top / rest for top in self._blog.tops())

    def _file(self, path: str, is_picture: bool) -> Path | None:
        if not path.lower().endswith(_PICTURES if is_picture else _PICTURES + _ATTACHMENTS):
            return None
        for form in "NFC", "NFD":
            for file in self._candidates(unicodedata.normalize(form, path)):
                if os.path.isfile(file) and holds(self._blog.root, file):
                    return file.resolve()
        return None

    def _taken(self, file: Path) -> str:
        name = unicodedata.normalize("NFC", file.name).lstrip(".#")
        others = {known.lower() for known, source in self.files.items() if source != file}
        while name.lower() in others:
            name = f"{len(others)}-{name}"
        name = next((known for known, source in self.files.items() if source == file), name)
        self.files[name] = file
        return _readable(f"{posixpath.basename(self._home.uri).removesuffix('.md')}/{name}")


def _readable(path: str) -> str:
    """Escaped, but for its letters: Hangul stays as it is."""
    return "".join(character if character.isalnum() else quote(character) for character in path)
