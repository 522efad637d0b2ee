"""A folder of Markdown notes, plain or Obsidian's."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text
from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.head import (
    read_settings,
    split_head,
    take_usual_keys,
)
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.folders import files_under
from haeseol.content import flags
from haeseol.content.comments import prose_only, without_comments
from haeseol.content.kinds import MARKDOWN_SUFFIXES
from haeseol.content.values import parse_date

_PRIVATE_FOLDERS = {
    "draft",
    "drafts",
    "private",
    "template",
    "templates",
    "비공개",
    "초안",
    "템플릿",
}
_PUBLISH_KEYS = ("publish", "dg-publish", "share")  # Obsidian Publish's and its imitators'
_PRIVATE_TAG = r"(?<!\S)#(?:private|draft|비공개|초안)(?![\w/])"
_WIKI_LINK = re.compile(
    r"(?P<embed>!?)\[\[(?P<name>[^][|#\n]*?)(?P<part>#[^][|\n]*?)?(?:\\?\|(?P<label>[^][\n]*))?\]\]"
)
_NUMBERS = re.compile(r"[-\d\s,.]*")  # `[[1, 2]]` is a list of lists
_TEMPLATE_TAG = re.compile(r"\{%.*?%\}|\{\{[<% ].*?\}\}")
_DAY = re.compile(r"(\d{4}-\d\d-\d\d)[-_ ]*(.*)")


class Notes(Blog):
    name = "노트 폴더"
    has_percent_comments = True

    def __init__(self, root: Path, among: Iterable[Path] | None = None) -> None:
        """`among` are the files that may belong to it, if not all under it do."""
        super().__init__(root)
        self._among = among
        self._is_vault = self.is_at(root)
        settings = read_settings(root, ".obsidian/app.json")
        self.has_hard_breaks = not settings.is_on("strictlinebreaks")

    @staticmethod
    def is_at(folder: Path) -> bool:
        return (folder / ".obsidian").is_dir()

    @cached_property
    def _all_files(self) -> list[Path]:
        return list(files_under(self.root) if self._among is None else self._among)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for path in self._all_files:
            found.setdefault(_folded(path.name), []).append(path)
        return found

    @cached_property
    def _publishes_by_choice(self) -> bool:
        """Where some notes are marked for publishing, the others were kept back."""
        for path in self.files:
            with suppress(Refusal):  # which is said when that note is read
                if split_head(Post(path, read_text(path), "")).is_on(*_PUBLISH_KEYS):
                    return True
        return False

    def other_pages(self) -> Iterator[Path]:
        return (path for path in self._all_files if self._is_front_page(path))

    def _is_front_page(self, path: Path) -> bool:
        return path.parent == self.root and path.name.lower() == "readme.md"

    def _find_posts(self) -> Iterator[Path]:
        for path in self._all_files:
            if path.suffix.lower() in MARKDOWN_SUFFIXES and not self._is_front_page(path):
                yield path

    def _fill(self, post: Post) -> None:
        if post.name.lower() in ("readme", "index"):
            post.name = post.path.resolve().parent.name
        dated = _DAY.fullmatch(post.name)
        post.name = (dated and dated[2]) or post.name
        head = split_head(post)
        take_usual_keys(post, head, self.zone)
        if dated and not post.date:
            with suppress(ValueError):
                post.date = parse_date(dated[1])
        post.tags = [tag.removeprefix("#") for tag in post.tags]
        if self._is_vault:  # where even `3%%` opens a comment
            post.body = markup.in_prose(r"(?<=\d)%%", lambda _: " %%", post.body)
        post.body = without_comments(post.body)
        post.unpublished = post.unpublished or self._why_unpublished(post)
        is_chosen = head.is_on(*_PUBLISH_KEYS)
        if not is_chosen and not post.unpublished:
            for entry in head.as_entries():
                if flags.doubt_about(entry):
                    post.hold(entry.key, f"`{entry.key}` 항목이 숨기라는 뜻인지 알 수 없습니다.")
            if self._publishes_by_choice:
                post.unpublished = "다른 노트에는 있는 `publish: true`가 없음"
        post.body = markup.in_prose(_WIKI_LINK, lambda link: self._link(post, link), post.body)
        if self._is_vault:
            highlight = r"(?<![\w=])==(?![\s=])([^=\n]+)(?<!\s)=="
            post.body = markup.in_prose(highlight, lambda m: f"<mark>{m[1]}</mark>", post.body)
            post.body = markup.in_prose(r"(?m) \^[a-z0-9]{6}$", lambda _: "", post.body)
        if "{" in post.body:
            for tag in _TEMPLATE_TAG.findall(prose_only(post.body)):
                post.remark(tag, f"다른 도구의 표현이어서 적힌 그대로 보입니다: {tag}")
        head.name_the_rest(post)

    def _why_unpublished(self, post: Post) -> str:
        for folder in post.path.relative_to(self.root).parts[:-1]:
            if _folded(folder).lstrip("_-. 0123456789") in _PRIVATE_FOLDERS:
                return f"{folder} 폴더"
        tags = " ".join(f"#{tag}" for tag in post.tags)
        tag = re.search(_PRIVATE_TAG, f"{tags} {prose_only(post.body)}")
        return f"`{tag[0]}` 태그" if tag else ""

    def _link(self, post: Post, link: re.Match[str]) -> str:
        name, part, label = link["name"].strip(), link["part"] or "", link["label"] or ""
        target = self._named(name, post.path) if name else post.path
        if not target and not link["embed"] and _NUMBERS.fullmatch(name):
            return link[0]
        address = quote(f"/{target.relative_to(self.root).as_posix()}" if target else name)
        is_note = bool(target and target.suffix.lower() in MARKDOWN_SUFFIXES)
        if link["embed"] and not is_note:
            if size := re.fullmatch(r"(\d+)(?:x\d+)?", label):
                return f"![]({address}){{ width={size[1]} }}"
            return f"![{label}]({address})"
        if link["embed"]:
            post.remark(link[0], "다른 노트를 끼워 넣은 곳을 링크로 바꾸었습니다.")
        words = label or name or part.removeprefix("#")
        return f"[{words}]({address}{quote(part, safe='#')})"

    def _named(self, name: str, source: Path) -> Path | None:
        """As Obsidian finds a file: by the end of its path, in the note's own folder first."""
        wanted = _folded(name).lstrip("./")
        found = [
            path
            for ending in (f"{wanted}.md", wanted)
            for path in self._by_name.get(ending.rpartition("/")[2], [])
            if _folded(f"/{path.as_posix()}").endswith(f"/{ending}")
        ]
        return min(found, key=lambda p: (p.parent != source.parent, len(p.parts)), default=None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
