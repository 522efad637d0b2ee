"""Tistory's backup: a folder for each post, named by its number, with one HTML file and `img/`."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from haeseol.base.faults import Refusal
from haeseol.base.files import skim
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.head import read_date
from haeseol.cli.importers.blogs.html import link, markdown_of
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.folders import files_under

_PLACEHOLDER = re.compile(r"\[##_.*?_##\]")  # for a picture that stayed on Tistory's servers
_BACKUP_NAME = re.compile(r"([-a-z0-9]+)-\d+-\d+")  # the blog's name, the part and the parts
_FILES_TRIED = 3


class Tistory(Blog):
    name = "티스토리 백업"
    marks_private = False

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        if named := _BACKUP_NAME.fullmatch(root.resolve().name):
            self.url = f"https://{named[1]}.tistory.com"

    @staticmethod
    def is_at(folder: Path) -> bool:
        return any(map(Tistory.wrote, islice(folder.glob("[0-9]*/*.html"), _FILES_TRIED)))

    @staticmethod
    def wrote(file: Path) -> bool:
        return file.suffix == ".html" and 'class="title-article"' in skim(file)

    def _find_posts(self) -> Iterator[Path]:
        for path in files_under(self.root):
            is_in_place = path.parent.name.isdigit() and path.parent.parent == self.root
            if path.suffix == ".html" and is_in_place:
                yield path

    def _fill(self, post: Post) -> None:
        page = BeautifulSoup(_PLACEHOLDER.sub("", post.source), "html.parser")
        body = page.select_one(".contents_style") or page.select_one(".article-view")
        if not body:
            raise Refusal(post.path, 1, "티스토리 글의 본문을 찾지 못했습니다.")
        for placeholder in _PLACEHOLDER.findall(post.source):
            post.remark(placeholder, "백업에 들어 있지 않은 그림이나 첨부 파일을 뺐습니다.")
        post.title = post.name = _taken(page, ".title-article")
        post.date = read_date(post, _taken(page, "p.date, .box-info .date"), self.zone)
        categories = _taken(page, "p.category").split("/")
        post.categories = [name.strip() for name in categories if name not in ("", "카테고리 없음")]
        tags = re.split(r"(?:^|\s)#", _taken(page, "div.tags"))
        post.tags = [tag.strip() for tag in tags if tag.strip()]
        if post.path.parent.name.isdigit():
            post.addresses = [f"/{post.path.parent.name}"]
        _plain_widgets(body)
        post.body = markdown_of(body)


def _taken(page: Tag, selector: str) -> str:
    found = page.select_one(selector)
    return " ".join(found.extract().text.split()) if found else ""


def _plain_widgets(body: Tag) -> None:
    """The editor's link cards and folds as plain HTML."""
    for card in body.select("figure[data-ke-type=opengraph]"):
        address = str(card.get("data-og-source-url") or (card.a or card).get("href", ""))
        card.replace_with(link(address, str(card.get("data-og-title") or address)))
    for fold in body.select("[data-ke-type=moreLess]"):
        fold.name = "details"
        if button := fold.select_one(".btn-toggle-moreless"):
            button.name = "summary"
