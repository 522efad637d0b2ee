"""A post copied from a browser into a text file: its title first, and its code in no fence."""

import re
from itertools import groupby
from pathlib import Path

from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.post import Post
from haeseol.languages import recognise

_STRINGS_AND_COMMENTS = re.compile(r""""[^"]*"|'[^']*'|(?:#|//|/\*).*""")
_WORDS = re.compile(r"[가-힣]|^https?:")
# A statement is code even if its names are Korean.
_STATEMENT = re.compile(r"\s+\S|[\w\[\], ]+ [-+*]?= .*[^.다]$|\w+\(.*\)$|(for|if|while|def) .*:$")
_CODE_SIGN = re.compile(r"[=(){};]|^\s|^(#include|import|from|class|return)\b")


class Pasted(Blog):
    name = "붙여 넣은 글"
    has_hard_breaks = True

    @staticmethod
    def is_at(folder: Path) -> bool:
        return False

    @staticmethod
    def wrote(file: Path) -> bool:
        return file.suffix.lower() == ".txt"

    def _find_posts(self) -> list[Path]:
        return []

    def _fill(self, post: Post) -> None:
        lines = post.source.replace("\u00a0", " ").strip("\n").split("\n")
        if _is_prose(lines[0]) or not _CODE_SIGN.search(lines[0]):
            post.title = lines.pop(0).removeprefix("# ")
        if "```" not in post.source:
            runs = [(is_prose, list(run)) for is_prose, run in groupby(lines, _is_prose)]
            lines = [line for is_prose, run in runs for line in (run if is_prose else _fenced(run))]
        post.body = "\n".join(lines)


def _is_prose(line: str) -> bool:
    bare = _STRINGS_AND_COMMENTS.sub("", line).rstrip()
    return bool(_WORDS.search(bare)) and not _STATEMENT.match(bare)


def _fenced(run: list[str]) -> list[str]:
    """From its first line of code to its last, so that a sample beside it stays out."""
    numbers = [
        number for number, line in enumerate(run) if line.strip() and _CODE_SIGN.search(line)
    ]
    if not numbers:
        return run
    start, stop = numbers[0], numbers[-1] + 1
    code = "\n".join(run[start:stop])
    if not (language := recognise(code)):
        return run
    return [*run[:start], "", markup.fence(language.key, code), "", *run[stop:]]
