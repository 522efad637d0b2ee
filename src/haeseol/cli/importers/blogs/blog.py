"""What every format of blog answers."""

import datetime
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from haeseol.base.files import read_text
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.folders import files_under
from haeseol.content.kinds import MARKDOWN_SUFFIXES
from haeseol.content.values import KOREA


class Blog(ABC):
    name: ClassVar[str]
    marks_private: ClassVar[bool] = True  # whether its files tell a private post from a public one
    has_percent_comments: ClassVar[bool] = False  # whether `%% … %%` was hidden, as it is here
    has_hard_breaks = False  # whether a line's end was one on the page
    url = ""  # where it was served, with no slash at the end
    zone: datetime.tzinfo = KOREA  # of a time that names none

    def __init__(self, root: Path) -> None:
        self.root = root

    @staticmethod
    @abstractmethod
    def is_at(folder: Path) -> bool:
        """Whether this is the top folder of such a blog."""

    @staticmethod
    def wrote(file: Path) -> bool:
        """Whether a lone file shows that it is from such a blog."""
        return False

    @cached_property
    def files(self) -> list[Path]:
        """Its posts, published or not."""
        return list(self._find_posts())

    def other_pages(self) -> Iterable[Path]:
        """Pages that are no posts, and stay behind."""
        return ()

    def read(self, path: Path) -> Post:
        """Raises Refusal for a file that cannot be read."""
        post = Post(path, unicodedata.normalize("NFC", read_text(path)), path.stem)
        self._fill(post)
        return post

    def tops(self) -> list[Path]:
        """The folders that an address beginning with `/` starts from."""
        return [self.root]

    def claim_addresses(self, posts: list[Post]) -> dict[str, Post]:
        """Whole URLs that are these posts', where `url` is not known."""
        return {}

    @abstractmethod
    def _find_posts(self) -> Iterable[Path]: ...

    @abstractmethod
    def _fill(self, post: Post) -> None: ...


def markdown_under(folder: Path) -> Iterator[Path]:
    return (path for path in files_under(folder) if path.suffix.lower() in MARKDOWN_SUFFIXES)
