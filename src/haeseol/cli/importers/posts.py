"""`haeseol import` of a blog: every published post becomes a post here, once."""

import datetime
import itertools
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text
from haeseol.cli.changes import Changes, changing
from haeseol.cli.files import display_path
from haeseol.cli.front_matter import front_matter
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.links import Destination, Directory, Relinker
from haeseol.cli.importers.reading import Proofreader, date_of, read_post
from haeseol.cli.importers.redirects import drop_unusable_addresses
from haeseol.cli.importers.telling import print_left, with_progress
from haeseol.content.blog import slug
from haeseol.content.front_matter import body_start
from haeseol.content.kinds import POSTS
from haeseol.content.ledger import Ledger
from haeseol.content.page import Page, load_pages
from haeseol.content.values import KOREA, parse_moment


def import_posts(root: Path, blog: Blog) -> None:
    left: dict[str, list[str]] = defaultdict(list)
    posts = []
    for path in with_progress(blog.files, "글을 읽는 중"):
        try:
            post = read_post(blog, path)
        except Refusal as refusal:
            left["읽을 수 없는 글"].append(str(replace(refusal.fault, path=display_path(path))))
            continue
        if post.unpublished:
            left["공개하지 않은 글"].append(f"{display_path(path)}: {post.unpublished}")
        else:
            posts.append(post)
    for path in blog.other_pages():
        left["글이 아닌 페이지"].append(display_path(path))
    if not posts:
        print_left(left)
        raise Refusal(blog.root, 1, f"{blog.name}에서 가져올 수 있는 글을 찾지 못했습니다.")
    with changing(root) as changes:
        move = _Move(root, blog)
        for post in with_progress(posts, "글을 옮기는 중"):
            move.place(post)
        move.write(changes)
    _report(blog, move, left)


def file_name(title: str) -> str:
    name = slug(title)
    return "index-post" if name == "index" else name  # that file would be the folder's own page


def write_post(
    changes: Changes, root: Path, directory: Directory, post: Post, home: Destination
) -> int:
    """Gives how many pictures and other files came with it."""
    links = Relinker(directory, post, home)
    body = links.body()
    front = {
        "title": post.title,
        "date": _spelled(date_of(post, directory.blog)),
        "description": post.description,
        "authors": post.authors,
        "categories": post.categories,
        "tags": list(dict.fromkeys(post.tags)),
        "series": post.series,
        "image": links.cover(),
        "pin": post.pin,
        "problem": post.problem,
        "redirect_from": post.addresses,
        "draft": post.is_held,
    }
    page = root / "docs" / home.uri
    for name, source in links.files.items():
        changes.copy(source, page.with_suffix("") / name)
    changes.create(page, f"{front_matter(front)}\n{body}")
    return len(links.files)


def _spelled(date: datetime.date) -> str:
    if isinstance(date, datetime.datetime):
        return date.astimezone(KOREA).isoformat(" ", "seconds")
    return date.isoformat()


class _Move:
    """Gives each post its place first, so that the links among them can follow."""

    def __init__(self, root: Path, blog: Blog) -> None:
        self.new: list[tuple[Post, Destination]] = []
        self.counts: Counter[str] = Counter()
        self._root, self._blog = root, blog
        self._earlier, self._ledger = Ledger(root), Ledger(root)
        self._pages = {page.uri: page for page in load_pages(root)}
        self._proofreader = Proofreader(root)
        self._linkable: list[tuple[Post, Destination]] = []
        self._taken = {path.stem.lower() for path in (root / "docs" / POSTS).glob("*")}

    def place(self, post: Post) -> None:
        marks = [self._identity(post), post.source]
        if key := next(filter(None, map(self._earlier.key_of, marks)), None):
            self._meet_again(post, key)
            return
        key = POSTS + self._free_name(post)
        self._ledger.add(key, marks)
        destination = Destination(f"{key}.md", self._proofreader.check(post))
        self.new.append((post, destination))
        starts = parse_moment(_spelled(date_of(post, self._blog)))
        if post.is_held:
            self.counts["손볼 곳이 있어 초안으로 둔 글"] += 1
        elif starts > datetime.datetime.now(KOREA):
            self.counts["날짜가 되면 공개되는 글"] += 1
        else:
            self.counts["새 글"] += 1
            self._linkable.append((post, destination))

    def write(self, changes: Changes) -> None:
        directory = Directory(self._blog, self._linkable)
        incoming = [(post, home.uri) for post, home in self.new]
        drop_unusable_addresses(self._root, self._pages.values(), incoming)
        for post, home in self.new:
            copied = write_post(changes, self._root, directory, post, home)
            self.counts["그림과 첨부 파일"] += copied
            self.counts["문제 목록에 실리는 글"] += bool(post.problem)
        if self.new:
            changes.replace(self._ledger.path, self._ledger.text())

    def _identity(self, post: Post) -> str:
        """What stays the same when the original is edited, and differs in another blog."""
        place = post.path.relative_to(self._blog.root).as_posix()
        return f"{place}\n{post.date or self._blog.root.resolve().name}"

    def _meet_again(self, post: Post, key: str) -> None:
        page = self._pages.get(f"{key}.md")
        if not page:
            self.counts["지운 글이어서 그대로 둠"] += 1
        elif self._earlier.has(key, post.source):
            self.counts["이미 가져옴"] += 1
        else:
            self.counts["원본이 바뀌었지만 이미 가져온 글이어서 그대로 둠"] += 1
        if page and page.is_public:
            self._linkable.append((post, Destination(page.uri, self._anchors(page))))

    def _anchors(self, page: Page) -> set[str]:
        text = read_text(page.path)
        return self._proofreader.check(Post(page.path, text, "", text[body_start(text) :]))

    def _free_name(self, post: Post) -> str:
        first = file_name(post.name)
        names = itertools.chain([first], (f"{first}-{number}" for number in itertools.count(2)))
        name = next(n for n in names if n not in self._taken and POSTS + n not in self._ledger)
        self._taken.add(name)
        return name


def _report(blog: Blog, move: _Move, left: dict[str, list[str]]) -> None:
    print(f"{blog.name}({display_path(blog.root)})에서 글 {len(blog.files):,}개를 찾았습니다.")
    for outcome, count in (+move.counts).items():
        print(f"  {outcome}: {count:,}개")
    print_left(left)
    if remarks := sorted(remark for post, _ in move.new for remark in post.remarks):
        print(f"살펴볼 곳 {len(remarks):,}군데:")
        print(*(f"  {remark}" for remark in remarks), sep="\n")
    if any(post.problem for post, _ in move.new):
        print("문제를 푼 글을 해설 초안으로 만들려면: haeseol new 문제ID")
    if move.new:
        print(f"가져온 글은 docs/{POSTS}에 있고 이대로 공개됩니다. 미리 보기: mkdocs serve")
