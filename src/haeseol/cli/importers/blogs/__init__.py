"""The places that people bring posts from. Each is one module with a `Blog`."""

from pathlib import Path

from haeseol.base.files import read_text
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.hugo import Hugo
from haeseol.cli.importers.blogs.jekyll import Jekyll
from haeseol.cli.importers.blogs.notes import Notes
from haeseol.cli.importers.blogs.pasted import Pasted
from haeseol.cli.importers.blogs.tistory import Tistory
from haeseol.cli.importers.blogs.velog import Velog

_FORMATS: tuple[type[Blog], ...] = (Jekyll, Velog, Hugo, Tistory, Notes, Pasted)
_DEEPEST_POST = 6  # folders between a post and the top of its blog


def blog_in(folder: Path) -> Blog | None:
    """The blog that this folder is, or that lies alone in it, as after unpacking a backup."""
    if blog := _blog_at(folder):
        return blog
    inner = [path for path in folder.iterdir() if path.is_dir() and not path.is_symlink()]
    blogs = [blog for path in inner if (blog := _blog_at(path))]
    return blogs[0] if len(blogs) == 1 else None


def blog_around(path: Path) -> Blog | None:
    """The blog that has this post, or has posts in this folder."""
    path = path.resolve()
    for folder in path.parents[:_DEEPEST_POST]:
        blog = _blog_at(folder)
        if blog and any(file.is_relative_to(path) for file in blog.files):
            return blog
    return None


def blog_of(file: Path) -> Blog:
    """For one post, which may have been taken out of its blog."""
    read_text(file)  # which says what is wrong with a file that cannot be read
    if blog := blog_around(file):
        return blog
    folder = file.resolve().parent
    kind = next((kind for kind in _FORMATS if kind.wrote(file)), Notes)
    return kind(folder)


def _blog_at(folder: Path) -> Blog | None:
    return next((kind(folder) for kind in _FORMATS if kind.is_at(folder)), None)
