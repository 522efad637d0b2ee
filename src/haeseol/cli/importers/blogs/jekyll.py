"""A Jekyll blog, with what the Chirpy and Minimal Mistakes themes add."""

import datetime
import html
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from haeseol.cli.importers.blogs.blog import Blog, markdown_under
from haeseol.cli.importers.blogs.head import (
    Head,
    read_settings,
    split_head,
    take_usual_keys,
    zone_named,
)
from haeseol.cli.importers.blogs.html import markdown_of
from haeseol.cli.importers.blogs.kramdown import from_kramdown
from haeseol.cli.importers.blogs.liquid import Liquid
from haeseol.cli.importers.blogs.markup import with_percents_shown
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.folders import files_under
from haeseol.content.comments import without_comments
from haeseol.content.kinds import MARKDOWN_SUFFIXES

_FILE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)-(?P<slug>.+)")
_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "ordinal": "/:categories/:year/:y_day/:title:output_ext",
    "none": "/:categories/:title:output_ext",
}
_DATE_PARTS = {
    "year": "%Y",
    "short_year": "%y",
    "month": "%m",
    "day": "%d",
    "y_day": "%j",
    "hour": "%H",
    "minute": "%M",
    "second": "%S",
}
_FENCE = re.compile(r"(?ms)^( *)(`{3,})(?P<language>\S*)\n(?P<code>.*?)^\1\2$")
_NOT_ITS_OWN = {"_site", "vendor"}


class Jekyll(Blog):
    name = "Jekyll 블로그"

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._config = read_settings(root, "_config.yml", "_config.yaml", "_config.toml")
        self._authors = read_settings(root, "_data/authors.yml", "_data/authors.yaml")
        self._named_zone = zone_named(self._config.text("timezone"))
        self.zone = self._named_zone or self.zone
        self.url = (self._config.text("url").rstrip("/") + self._config.text("baseurl")).rstrip("/")
        self.has_hard_breaks = self._config.is_on("kramdown.hard_wrap")

    @staticmethod
    def is_at(folder: Path) -> bool:
        has_config = (folder / "_config.yml").is_file()
        return (folder / "_posts").is_dir() or (has_config and any(folder.glob("*/_posts")))

    @staticmethod
    def wrote(file: Path) -> bool:
        return bool(_FILE.fullmatch(file.stem)) and file.read_bytes().startswith(b"---")

    def other_pages(self) -> Iterator[Path]:
        for path in markdown_under(self.root):
            parts = set(path.relative_to(self.root).parts)
            is_elsewhere = parts.isdisjoint({"_posts", "_drafts", *_NOT_ITS_OWN})
            if is_elsewhere and path.read_bytes().startswith(b"---"):
                yield path

    def _find_posts(self) -> Iterator[Path]:
        for path in files_under(self.root):
            parts = set(path.relative_to(self.root).parts)
            is_page = path.suffix.lower() in (*MARKDOWN_SUFFIXES, ".html")
            if is_page and parts & {"_posts", "_drafts"} and not parts & _NOT_ITS_OWN:
                yield path

    def _fill(self, post: Post) -> None:
        place = post.path.relative_to(self.root)
        named = _FILE.fullmatch(post.path.stem)
        post.name = named["slug"] if named else post.name
        head = Head(self._defaults(place) | split_head(post).entries)
        take_usual_keys(post, head, self.zone)
        if named and not post.date:
            with suppress(ValueError):
                post.date = datetime.date(*map(int, named.groups()[:3]))
        post.unpublished = post.unpublished or self._why_unpublished(place)
        post.title = post.title or post.name.replace("-", " ").title()
        post.tags = head.words("tags", r"[,\s]") or post.tags
        above = place.parts[: place.parts.index("_posts")] if "_posts" in place.parts else ()
        own = head.words("categories", r"[,\s]") or head.texts("category")
        post.categories = list(dict.fromkeys([*above, *own]))
        authors = post.authors or self._config.texts("author", "social.name")
        post.authors = [self._authors.text(key.lower()) or key for key in authors]
        post.addresses = [*self._addresses(post, head.text("permalink")), *post.addresses]
        if subpath := head.text("media_subpath", "img_path"):
            post.folders = [self.root / subpath.strip("/")]
        self._convert(post, head)
        head.name_the_rest(post)

    def _convert(self, post: Post, head: Head) -> None:
        def lookup(name: str) -> str | None:
            owner, _, key = name.lower().partition(".")
            if name in ("site.url", "site.baseurl", "site.github.url"):
                return ""  # so that the address starts from the blog's top
            known = {"site": self._config, "page": head}.get(owner)
            return (known.text(key) or None) if known else None

        if head.text("render_with_liquid").lower() != "false":
            post.body = Liquid(post, lookup).render(post.body)
        if post.path.suffix == ".html":
            post.body = markdown_of(_FENCE.sub(_as_pre, post.body))
        else:
            post.body = from_kramdown(without_comments(with_percents_shown(post.body)))

    def _why_unpublished(self, place: Path) -> str:
        if "_drafts" in place.parts:
            return "_drafts 폴더"
        if not _FILE.fullmatch(place.stem):
            return "날짜로 시작하지 않는 파일 이름"
        places = [each.as_posix() for each in [place, *place.parents]]
        for pattern in self._config.texts("exclude"):
            if any(fnmatch(each, pattern.strip("/")) for each in places):
                return "_config.yml의 `exclude`"
        return ""

    def _defaults(self, place: Path) -> dict[str, object]:
        listed = self._config.get("defaults")
        rules = [Head(rule) for rule in listed] if isinstance(listed, list) else []
        found: dict[str, object] = {}
        for rule in sorted(rules, key=lambda rule: len(rule.text("scope.path"))):
            folder = rule.text("scope.path").strip("/.")
            if rule.text("scope.type") in ("", "posts") and fnmatch(place.as_posix(), f"{folder}*"):
                found |= Head(rule.get("values")).entries
        return found

    def _addresses(self, post: Post, own_pattern: str) -> Iterator[str]:
        pattern = own_pattern or self._config.text("collections.posts.permalink", "permalink")
        pattern = _STYLES.get(pattern or "date", pattern)
        title = re.sub(r"[^\w._~!$&'()+,;=@]+", "-", post.name).strip("-")
        for day in self._days(post.date):
            parts = {key: day.strftime(form) for key, form in _DATE_PARTS.items()} | {
                "i_month": str(day.month),
                "i_day": str(day.day),
                "title": title,
                "slug": re.sub(r"[\W_]+", "-", title).strip("-").lower(),
                "categories": "/".join(post.categories).lower(),
                "output_ext": ".html",
            }
            address = pattern
            for key, value in parts.items():
                address = re.sub(rf":{key}\b", value.replace("\\", ""), address)
            yield re.sub("/+", "/", f"/{address}")

    def _days(self, date: datetime.date | None) -> list[datetime.date]:
        """With no zone set, the day was that of the machine that built: the author's, or UTC."""
        if not isinstance(date, datetime.datetime):
            return [date] if date else []
        if self._named_zone:
            return [date.astimezone(self._named_zone)]
        return [date, date.astimezone(datetime.UTC)]


def _as_pre(fence: re.Match[str]) -> str:
    """`highlight` gave Markdown, and the rest of this post is HTML."""
    code = html.escape(textwrap.dedent(fence["code"]))
    return f'<pre class="{html.escape(fence["language"])}">{code}</pre>'
