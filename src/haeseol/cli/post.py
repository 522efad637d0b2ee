"""`haeseol post`: a draft post."""

from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.changes import Changes, changing
from haeseol.cli.files import display_path
from haeseol.cli.front_matter import front_matter, tidy_title
from haeseol.cli.importers.blogs import blog_of
from haeseol.cli.importers.links import Destination, Directory
from haeseol.cli.importers.posts import file_name, write_post
from haeseol.cli.importers.reading import Proofreader, read_post
from haeseol.cli.importers.redirects import drop_unusable_addresses
from haeseol.content.config import find_root
from haeseol.content.kinds import POSTS
from haeseol.content.page import load_pages
from haeseol.content.values import today

_FIRST_WORDS = "첫 문단이 글 목록에 요약으로 나옵니다.\n"


def start_post(title: str, origin: Path | None) -> int:
    root, title = find_root(Path.cwd()), tidy_title(title)
    if not title:
        message = '제목이 필요합니다. `haeseol post "첫 글"`처럼 적으세요.'
        raise Refusal(root / "docs" / POSTS, 1, message)
    uri = f"{POSTS}{file_name(title)}.md"
    remarks = []
    with changing(root) as changes:
        if origin:
            remarks = _bring(changes, root, origin.resolve(), title, uri)
        else:
            front = front_matter({"title": title, "date": today(), "draft": True})
            changes.create(root / "docs" / uri, f"{front}\n{_FIRST_WORDS}")
    print(f"초안을 만들었습니다: {display_path(root / 'docs' / uri)}", *remarks, sep="\n")
    print("미리 보기: mkdocs serve. `draft: true` 줄을 지우면 공개됩니다.")
    return 0


def _bring(changes: Changes, root: Path, origin: Path, title: str, uri: str) -> list[str]:
    """Gives what to tell the author."""
    blog = blog_of(origin)
    post = read_post(blog, origin)
    home = Destination(uri, Proofreader(root).check(post))
    post.title, post.date, post.is_held = title, post.date or today(), True
    drop_unusable_addresses(root, load_pages(root), [(post, uri)])
    write_post(changes, root, Directory(blog), post, home)
    return [str(remark) for remark in sorted(post.remarks)]
