"""Another generator's front matter and settings, in YAML, TOML or JSON."""

import datetime
import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import yaml

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text
from haeseol.cli.importers.blogs.post import Post
from haeseol.content import flags, values
from haeseol.content.front_matter import Entry, body_start, read_entries
from haeseol.content.kinds import PROBLEM_ID

_TOML = re.compile(r"\A\s*^\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*(?:\n|\Z)", re.S | re.M)
_JSON = re.compile(r'\A\s*(\{\s*".*?^\})[ \t]*(?:\n|\Z)', re.S | re.M)
_ZONE = re.compile(r":\d\d(?:\.\d+)? ?(Z|KST|UTC|GMT|[-+]\d\d(?::?\d\d)?)$")
_DATE_KEYS = "publishdate pubdate pubdatetime published_at publishedat date date.created created"
_DAY = re.compile(r"\d{4}-\d\d-\d\d(?=[ T])")
_IMAGE_KEYS = """image image.path image.src cover cover.image thumbnail featured_image featuredimage
    images header.image header.overlay_image header.teaser img header-img"""
# Keys that only chose how a theme laid the post out.
_LOOKS = re.compile(
    r"layout|type|weight|sidebar|classes|cssclass(es)?|toc.*|sitemap|_?build|status"
)
_UNREADABLE = (
    "설정이나 머리말의 문법이 맞지 않아 공개한 글인지 알 수 없습니다. 고친 뒤 다시 실행하세요."
)


class Head:
    """Keys are in lower case and values are text. It remembers which keys were asked for."""

    def __init__(self, entries: object = None) -> None:
        pairs = entries.items() if isinstance(entries, Mapping) else ()
        self.entries = {str(key).lower(): value for key, value in pairs}
        self._asked: set[str] = set()

    def get(self, key: str) -> object:
        """`a.b` is the key b under a."""
        first, dot, rest = key.partition(".")
        self._asked.add(first)
        return Head(self.entries.get(first)).get(rest) if dot else self.entries.get(first)

    def texts(self, *keys: str) -> list[str]:
        """The first of these keys that has values. A mapping stands for its `name`."""
        found = []
        for value in [self.get(key) for key in keys]:
            items = value if isinstance(value, list) else [value]
            named = [item.get("name") if isinstance(item, Mapping) else item for item in items]
            found.append([text for item in named if (text := _text(item))])
        return next(filter(None, found), [])

    def text(self, *keys: str) -> str:
        return next(iter(self.texts(*keys)), "")

    def words(self, key: str, separator: str = ",") -> list[str]:
        """A list, or one text that holds several."""
        if isinstance(self.get(key), list):
            return self.texts(key)
        return [word.strip() for word in re.split(separator, self.text(key)) if word.strip()]

    def is_on(self, *keys: str) -> bool:
        return self.text(*keys).lower() in values.YES

    def as_entries(self) -> list[Entry]:
        pairs = self.entries.items()
        return [Entry(key, 1, yaml.ScalarNode("", _text(value))) for key, value in pairs]

    def name_the_rest(self, post: Post) -> None:
        """Each key that said something and was not asked for."""
        for key, value in self.entries.items():
            is_switch = _text(value).lower() in (*values.YES, *values.NO)
            if value and not (is_switch or key in self._asked or _LOOKS.fullmatch(key)):
                typed = re.search(rf"(?im)^\W*?{re.escape(key)}\b", post.source)
                if typed:
                    post.remark(typed[0].strip(), f"머리말의 `{key}` 항목은 옮기지 않았습니다.")


def _text(value: object) -> str:
    if value is None or isinstance(value, list | Mapping) or value in ("null", "~"):
        return ""
    return " ".join(str(value).split())


def split_head(post: Post) -> Head:
    """Leaves the rest in `post.body`."""
    for form, suffix in (_TOML, ".toml"), (_JSON, ".json"):
        if match := form.match(post.source):
            post.body = post.source[match.end() :]
            return _parse(match[1], suffix, post.path)
    start = body_start(post.source)
    post.body = post.source[start:]
    if not start:
        read_entries(post.source, post.path)  # which refuses a damaged one
        return Head()
    return _parse(post.source[:start].rstrip().rpartition("\n")[0], ".yml", post.path)


def read_settings(folder: Path, *names: str) -> Head:
    """The first of these files that is there."""
    for path in (folder / name for name in names):
        if path.is_file():
            return _parse(read_text(path), path.suffix, path)
    return Head()


def _parse(text: str, suffix: str, path: Path) -> Head:
    try:
        if suffix == ".toml":
            return Head(tomllib.loads(text))
        if suffix == ".json":
            return Head(json.loads(text))
        return Head(yaml.load(text.replace("\t", " "), yaml.BaseLoader))
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(path, mark.line + 1 if mark else 1, _UNREADABLE) from None


def take_usual_keys(post: Post, head: Head, zone: datetime.tzinfo) -> None:
    """Those that mean the same wherever they stand."""
    post.title = head.text("title")
    post.description = head.text("description", "summary", "excerpt", "subtitle")
    post.tags = head.words("tags") or head.words("tag")
    post.categories = head.words("categories") or head.words("category")
    post.authors = head.texts("authors", "author")
    post.series = head.text("series")
    post.image = head.text(*_IMAGE_KEYS.split())
    post.pin = head.is_on("pin", "pinned", "sticky")
    post.name = head.text("slug") or post.name
    post.addresses = head.texts("redirect_from")
    if PROBLEM_ID.fullmatch(_text(head.entries.get("problem"))):
        post.problem = head.text("problem")
    if hiding := flags.hiding_entry(head.as_entries()):
        post.unpublished = f"`{hiding.key}`"
    published = head.text("published")
    if typed := head.text(*_DATE_KEYS.split()) or (published if published[:1].isdigit() else ""):
        post.date = read_date(post, typed, zone)


def read_date(post: Post, typed: str, zone: datetime.tzinfo) -> datetime.date | None:
    """A time keeps the zone that it was written in, since old addresses went by that day."""
    try:
        moment = values.parse_moment(typed)
    except ValueError:
        if day := _DAY.match(typed):
            post.remark(typed, f"`{typed}`의 시각을 읽을 수 없어 날짜만 옮겼습니다.")
            return read_date(post, day[0], zone)
        post.hold(typed, f"날짜 `{typed}`을(를) 읽을 수 없으니 `date`를 고치세요.")
        return None
    if ":" not in typed:
        return moment.date()
    if not (named := _ZONE.search(typed)):
        return moment.replace(tzinfo=zone)
    offset = {"KST": "+09", "UTC": "Z", "GMT": "Z"}.get(named[1], named[1])
    return moment.astimezone(datetime.time.fromisoformat(f"00:00{offset}").tzinfo)


def zone_named(name: str) -> datetime.tzinfo | None:
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(name)
    return None
