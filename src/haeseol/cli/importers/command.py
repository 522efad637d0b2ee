"""`haeseol import`: finds out whether a folder is a blog, an archive of solutions or notes."""

import sys
from pathlib import Path

import click

from haeseol.base.faults import Refusal
from haeseol.cli.files import display_path
from haeseol.cli.importers.archive import Archive
from haeseol.cli.importers.blogs import blog_around, blog_in
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.notes import Notes
from haeseol.cli.importers.folders import files_under
from haeseol.cli.importers.posts import import_posts
from haeseol.cli.importers.records import import_archive
from haeseol.cli.importers.telling import print_left, with_progress
from haeseol.content.config import find_root

_SITE_FOLDERS = ("docs", "snippets", "site", "tests")  # which the imported folder may hold too
_NOTHING = (
    "가져올 글이나 풀이를 찾지 못했습니다. 블로그나 노트의 맨 위 폴더, 또는 "
    "`boj/1260.py`처럼 출처와 번호가 이름에 든 풀이의 폴더를 적으세요."
)


def import_folder(path: Path, allow_personal: bool = False, all_public: bool = False) -> int:
    root = find_root(Path.cwd())
    if not path.is_dir():
        message = (
            "폴더가 아닙니다. 압축 파일은 풀어서 그 폴더를 적고, "
            "글 하나는 `haeseol post 제목 --from 파일`로 가져오세요."
        )
        raise Refusal(path, 1, message if path.exists() else "폴더가 없습니다. 경로를 확인하세요.")
    ours = {root.resolve() / name for name in _SITE_FOLDERS}
    blog = blog_in(path)
    if not blog:
        _refuse_part_of_a_blog(path)
        files = list(files_under(path, ours))
        archive = Archive(path, with_progress(files, "파일을 살펴보는 중"))
        blog = Notes(path, [file for file in files if file.parent not in archive.problem_folders])
        if len(archive.problems) >= len(blog.files):
            if not archive.problems:
                print_left(archive.left)
                raise Refusal(path, 1, _NOTHING)
            import_archive(root, archive, allow_personal)
            return 0
        if archive.problems:
            count = len(archive.problems)
            print(f"문제 {count:,}개의 풀이도 있습니다. 그것만 든 폴더를 따로 가져오세요.")
    if not blog.files:
        raise Refusal(path, 1, _NOTHING)
    if not (blog.marks_private or all_public):
        _ask_whether_all_were_public(blog)
    import_posts(root, blog)
    return 0


def _ask_whether_all_were_public(blog: Blog) -> None:
    cause = f"{blog.name}에는 비공개 글과 보호 글이 아무 표시 없이 섞여 있을 수 있습니다."
    question = f"{cause} 이 폴더의 글 {len(blog.files):,}개를 모두 공개해도 됩니까?"
    if not (sys.stdin.isatty() and click.confirm(question)):
        advice = "그런 글의 파일을 폴더에서 뺀 뒤 `--all-public`을 붙여 다시 실행하세요."
        raise Refusal(blog.root, 1, f"{cause} {advice}")


def _refuse_part_of_a_blog(path: Path) -> None:
    """Its pictures and its settings, which say what was private, lie outside it."""
    blog = blog_around(path)
    if blog and not isinstance(blog, Notes):
        message = f"{blog.name}의 일부입니다. 맨 위 폴더를 적으세요: {display_path(blog.root)}"
        raise Refusal(path, 1, message)
