"""A Hugo site: the pages under `content/`, alone or in bundles."""

import datetime
import re
from collections.abc import Iterator
from pathlib import Path

from haeseol.base.files import read_text
from haeseol.cli.importers.blogs.blog import Blog, markdown_under
from haeseol.cli.importers.blogs.head import (
    Head,
    read_date,
    read_settings,
    split_head,
    take_usual_keys,
    zone_named,
)
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.blogs.shortcodes import without_shortcodes
from haeseol.content.values import today

_CONFIGS = [
    f"{folder}{name}.{suffix}"
    for folder in ("", "config/_default/")
    for name in ("hugo", "config")
    for suffix in ("toml", "yaml", "yml", "json")
]


class Hugo(Blog):
    name = "Hugo 블로그"

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._config = read_settings(root, *_CONFIGS)
        self._content = root / "content" if (root / "content").is_dir() else root
        self.zone = zone_named(self._config.text("timezone")) or self.zone
        self.url = self._config.text("baseurl").rstrip("/")
        self.has_hard_breaks = self._config.is_on("markup.goldmark.renderer.hardwraps")

    @staticmethod
    def is_at(folder: Path) -> bool:
        signs = [*_CONFIGS, "archetypes", "content/posts", "content/post"]
        return (folder / "content").is_dir() and any((folder / sign).exists() for sign in signs)

    @staticmethod
    def wrote(file: Path) -> bool:
        return file.read_bytes().startswith(b"+++")

    def tops(self) -> list[Path]:
        return [self.root / "static", self.root / "assets", self._content]

    def other_pages(self) -> Iterator[Path]:
        posts = set(self.files)
        return (path for path in markdown_under(self._content) if path not in posts)

    def _find_posts(self) -> Iterator[Path]:
        """Not a section's list, a bundle's parts, or `about.md` beside the sections."""
        paths = [path for path in markdown_under(self._content) if not _is_named(path, "_index")]
        bundles = {path.parent for path in paths if _is_named(path, "index")} - {self._content}
        pages = [p for p in paths if _is_named(p, "index") or bundles.isdisjoint(p.parents)]
        in_sections = [path for path in pages if len(self._place(path).parts) > 1]
        yield from in_sections or pages

    def _place(self, path: Path) -> Path:
        place = path.relative_to(self._content)
        return place.parent if _is_named(path, "index") else place.with_suffix("")

    def _fill(self, post: Post) -> None:
        place = self._place(post.path)
        post.name = place.name or post.path.resolve().parent.name
        own = split_head(post)
        head = Head(self._cascaded(post.path) | Head(own.get("params")).entries | own.entries)
        head.get("params")
        take_usual_keys(post, head, self.zone)
        post.unpublished = post.unpublished or self._why_unpublished(post, head)
        post.authors = post.authors or self._config.texts("params.author", "author")
        aliases = [
            alias if alias.startswith("/") else f"/{(place.parent / alias).as_posix()}"
            for alias in head.texts("aliases")
        ]
        post.addresses = [self._address(post, head, place), *aliases, *post.addresses]
        post.body = without_shortcodes(post, head, post.body)
        head.name_the_rest(post)

    def _cascaded(self, path: Path) -> dict[str, object]:
        """What the settings, and the sections above a page, set for all their pages."""
        heads = [self._config]
        for folder in reversed(path.relative_to(self._content).parents):
            for index in sorted((self._content / folder).glob("_index*.md")):
                heads.append(split_head(Post(index, read_text(index), "")))
        found: dict[str, object] = {}
        for cascade in (head.get("cascade") for head in heads):
            for rule in cascade if isinstance(cascade, list) else [cascade]:
                found |= Head(rule).entries
        return found

    def _why_unpublished(self, post: Post, head: Head) -> str:
        if head.text("build.render", "_build.render").lower() in ("never", "link", "false"):
            return "`build.render`"
        if typed := head.text("expirydate", "unpublishdate"):
            end = read_date(post, typed, self.zone)
            if end and end.toordinal() <= today().toordinal():
                return "`expiryDate`"
        for pattern in self._config.texts("ignorefiles"):
            if _is_ignored(pattern, post.path):
                return "설정의 `ignoreFiles`"
        return ""

    def _address(self, post: Post, head: Head, place: Path) -> str:
        if url := head.text("url"):
            return f"/{url.lstrip('/')}"
        section = place.parts[0] if len(place.parts) > 1 else ""
        pattern = self._config.text(f"permalinks.{section}", f"permalinks.page.{section}")
        day = post.date or datetime.date.min
        parts = {
            "year": f"{day:%Y}",
            "month": f"{day:%m}",
            "day": f"{day:%d}",
            "section": section,
            "sections": "/".join(place.parts[:-1]),
            "title": post.title,
            "slug": head.text("slug") or post.title,
            **dict.fromkeys(["filename", "contentbasename"], place.name),
            **dict.fromkeys(["slugorfilename", "slugorcontentbasename"], post.name),
        }
        pattern = pattern or "/:sections/:slugorfilename/"
        address = re.sub(r":(\w+)", lambda key: parts.get(key[1], key[0]), pattern)
        spelled = re.sub(r"[^-\w/.+~@]", "", re.sub(r"[-\s]+", "-", address.lower()))
        return re.sub("/+", "/", f"/{spelled}")


def _is_named(path: Path, name: str) -> bool:
    """`index.ko.md` too."""
    return path.name.partition(".")[0] == name


def _is_ignored(pattern: str, path: Path) -> bool:
    try:
        return bool(re.search(pattern, path.resolve().as_posix()))
    except re.error:  # Go's syntax, which may well have matched
        return True
