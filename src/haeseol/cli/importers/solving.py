"""A post that solves a problem, as the makings of a write-up. It is another blog's, or the site's own."""

from dataclasses import dataclass
from pathlib import Path

from haeseol.base.faults import Fault
from haeseol.cli.importers.blogs import blog_of
from haeseol.cli.importers.blogs.notes import Notes
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.links import Destination, Directory, Relinker
from haeseol.cli.importers.reading import read_post
from haeseol.content.kinds import MARKDOWN_SUFFIXES, POST
from haeseol.content.page import load_pages

POST_SUFFIXES = (*MARKDOWN_SUFFIXES, ".html", ".txt")


@dataclass(frozen=True)
class Solving:
    post: Post
    directory: Directory

    def moved_to(self, uri: str) -> tuple[str, dict[str, Path], list[Fault]]:
        """Its body on that page, the files that go beside it, and what to tell its author."""
        links = Relinker(self.directory, self.post, Destination(uri))
        return links.body(), links.files, sorted(self.post.remarks)


def read_solving(root: Path, path: Path) -> Solving:
    path, docs = path.resolve(), (root / "docs").resolve()
    if not path.is_relative_to(docs):
        blog = blog_of(path)
        return Solving(read_post(blog, path), Directory(blog))
    site = Notes(docs)
    site.has_hard_breaks = False
    pages = [page for page in load_pages(root) if page.is_public]
    known = [(Post(docs / page.uri, "", ""), Destination(page.uri)) for page in pages]
    return Solving(read_post(site, path), Directory(site, known))


def post_about(root: Path, problem: str) -> Path | None:
    """The newest of the site's posts that say `problem:` with this id."""
    posts = [
        page for page in load_pages(root) if page.kind == POST and page.meta.problem == problem
    ]
    return max(posts, key=lambda post: str(post.meta.moment)).path if posts else None
