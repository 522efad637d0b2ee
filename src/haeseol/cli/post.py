"""`haeseol post`: a draft post."""

import datetime
import unicodedata
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.files import create, display_path
from haeseol.cli.front_matter import front_matter
from haeseol.cli.importers.posts import Post, read_post
from haeseol.content.blog import slug
from haeseol.content.kinds import POSTS
from haeseol.content.meta import Meta
from haeseol.content.page import find_root


def start_post(title: str, origin: Path | None) -> int:
    folder = find_root(Path.cwd()) / "docs" / POSTS
    if not (title := " ".join(unicodedata.normalize("NFC", title).split())):
        raise Refusal(folder, 1, '제목이 필요합니다. `haeseol post "첫 글"`처럼 적으세요.')
    name = "index-post" if slug(title) == "index" else slug(title)
    post = (
        read_post(origin, name)
        if origin
        else Post(Meta(), "", ["첫 문단이 글 목록에 요약으로 나옵니다."])
    )
    front = {
        "title": title,
        "date": post.meta.date or datetime.date.today(),
        "tags": list(post.meta.tags),
    }
    text = front_matter(front | {"series": post.meta.series, "draft": True}) + "\n" + post.body
    create(
        {folder / f"{name}.md": text}
        | {folder / name / file: data for file, data in post.images.items()}
    )
    print(f"초안을 만들었습니다: {display_path(folder / f'{name}.md')}")
    print("미리 보기: mkdocs serve. `draft: true` 줄을 지우면 공개됩니다.")
    return 0
