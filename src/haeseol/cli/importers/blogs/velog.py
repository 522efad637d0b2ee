"""What velog-backup saves: `content/*.md`, whose front matter is not quite YAML, and `images/`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from haeseol.base.files import skim
from haeseol.cli.importers.blogs.blog import Blog, markdown_under
from haeseol.cli.importers.blogs.head import split_head, take_usual_keys
from haeseol.cli.importers.blogs.post import Post
from haeseol.content.blog import slug
from haeseol.content.front_matter import body_start

_OPENING = re.compile(r'---\r?\ntitle: ".*\n(?:.*\n){0,3}?date: \d{4}-\d\d-\d\dT[\d:.]+Z\r?\n')
_UNESCAPED = re.compile(r'(?m)^(title|description): "(.*)"$')
_LINK = re.compile(r"https://velog\.io/@(?P<account>[^/\s]+)/(?P<slug>[^\s)>\"#?]+)")
_FILES_TRIED = 3


class Velog(Blog):
    name = "velog 백업"
    marks_private = False
    has_hard_breaks = True

    @staticmethod
    def is_at(folder: Path) -> bool:
        files = islice(folder.glob("content/*.md"), _FILES_TRIED)
        is_hugo = any(folder.glob("content/*/*.md")) or any(folder.glob("*.toml"))
        return not is_hugo and any(map(Velog.wrote, files))

    @staticmethod
    def wrote(file: Path) -> bool:
        return bool(_OPENING.match(skim(file)))

    def claim_addresses(self, posts: list[Post]) -> dict[str, Post]:
        """The backup names no account. It is the one under which posts link to most of the others."""
        by_slug = {slug(post.title): post for post in posts}
        links = {
            (link["account"], link[0]): target
            for post in posts
            for link in _LINK.finditer(post.body)
            if (target := by_slug.get(slug(unquote(link["slug"])), post)) is not post
        }
        owners = [account for account, _ in Counter(account for account, _ in links).most_common(1)]
        return {url: post for (account, url), post in links.items() if account in owners}

    def _find_posts(self) -> Iterator[Path]:
        return markdown_under(self.root / "content")

    def _fill(self, post: Post) -> None:
        start = body_start(post.source)
        front = _UNESCAPED.sub(_escaped, post.source[:start])
        mended = replace(post, source=front + post.source[start:])
        head = split_head(mended)
        take_usual_keys(post, head, self.zone)
        post.body = mended.body
        head.name_the_rest(post)


def _escaped(line: re.Match[str]) -> str:
    printable = "".join(letter for letter in line[2] if letter.isprintable() or letter.isspace())
    return f"{line[1]}: {json.dumps(printable, ensure_ascii=False)}"
