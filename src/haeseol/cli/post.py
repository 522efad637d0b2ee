"""`haeseol post`: a draft post."""

from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.changes import changing
from haeseol.cli.files import display_path
from haeseol.cli.front_matter import front_matter, tidy_title
from haeseol.cli.importers.posts import Post, read_post
from haeseol.content.blog import slug
from haeseol.content.config import find_root
from haeseol.content.kinds import POSTS
from haeseol.content.meta import Meta
from haeseol.content.values import today

_BLANK = Post(Meta(), title="", body="첫 문단이 글 목록에 요약으로 나옵니다.\n", images={})


def start_post(title: str, origin: Path | None) -> int:
    root = find_root(Path.cwd())
    folder, title = root / "docs" / POSTS, tidy_title(title)
    if not title:
        raise Refusal(folder, 1, '제목이 필요합니다. `haeseol post "첫 글"`처럼 적으세요.')
    name = slug(title)
    if name == "index":  # that file would be the folder's own page
        name = "index-post"
    post = read_post(origin, picture_folder=name) if origin else _BLANK
    front = {
        "title": title,
        "date": post.meta.date or today(),
        "tags": list(post.meta.tags),
        "series": post.meta.series,
        "draft": True,
    }
    page = folder / f"{name}.md"
    with changing(root) as changes:
        for file, picture in post.images.items():
            changes.create(folder / name / file, picture)
        changes.create(page, f"{front_matter(front)}\n{post.body}")
    print(f"초안을 만들었습니다: {display_path(page)}")
    print("미리 보기: mkdocs serve. `draft: true` 줄을 지우면 공개됩니다.")
    return 0
