"""What kind of page a file is. The kind owns its keys, its rules, its layout and its listings."""

import re
from dataclasses import dataclass, replace
from enum import Enum

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
PAGE_SUFFIXES = (*MARKDOWN_SUFFIXES, ".ipynb")
# Other generators' pages, which MkDocs would copy into the site as they are.
_FOREIGN_SUFFIXES = (".mdx", ".qmd", ".rmd")
PROBLEM_ID = re.compile(r"(?!topics/)[A-Za-z0-9][-\w]*/[A-Za-z0-9][-\w]*", re.A)


class Typed(Enum):
    """What happens to code that is typed into the page, which no test runs."""

    FREE = 0
    LABELLED = 1
    REFUSED = 2  # where its fence names a language; other code is labelled


@dataclass(frozen=True)
class Kind:
    name: str
    layout: str
    keys: frozenset[str] = frozenset(
        {"title", "description", "draft", "order", "image", "redirect_from"}
    )
    required: tuple[str, ...] = ()
    only_own_keys: bool = False
    typed: Typed = Typed.FREE
    in_menu: bool = True
    free_tags: bool = False  # whether a tag that is nearly a technique's name is no typo
    listed_in: str = ""  # the page under which the menu shows it, if it is not in the menu


_PROBLEM_KEYS = """
    title description draft order date tier tags sets requires source_url practice signature pypy
    optional unseen record aliases image redirect_from
    time_limit memory_limit time_limits language_bonus time_bonus memory_bonus compare tolerance
"""

PLAIN = Kind("plain", "plain")
WRITE_UP = Kind(
    "write-up",
    "problem",
    frozenset(_PROBLEM_KEYS.split()),
    ("title", "date", "tags"),
    only_own_keys=True,
    typed=Typed.REFUSED,
    in_menu=False,
    listed_in="problems/index.md",
)
RECORD = replace(WRITE_UP, name="record", required=("title",), typed=Typed.LABELLED, free_tags=True)
PROBLEMS = (WRITE_UP, RECORD)
POSTS, BLOG_INDEX = "blog/posts/", "blog/index.md"
_POST_KEYS = frozenset(
    {"date", "tags", "series", "authors", "categories", "slug", "pin", "problem"}
)
POST = Kind(
    "post",
    "post",
    PLAIN.keys | _POST_KEYS,
    ("date",),
    in_menu=False,
    free_tags=True,
    listed_in=BLOG_INDEX,
)
BLOG = Kind("blog", "blog")
BLOG_LISTING = Kind("blog listing", "blog", in_menu=False, listed_in=BLOG_INDEX)
SOLVED, SOLVED_URI = Kind("solved", "solved"), "problems/solved.md"
TOPIC = Kind(
    "topic",
    "topic",
    PLAIN.keys | {"tags", "part", "requires", "aliases"},
    ("title",),
    only_own_keys=True,
    typed=Typed.REFUSED,
)
NOTEBOOK = Kind(
    "notebook", "notebook", typed=Typed.LABELLED, in_menu=False, listed_in="notebooks/index.md"
)
EXAMS, EXAMS_URI = Kind("exams", "exams"), "exams/index.md"
EXAM_KEYS = ("minutes", "problems")
EXAM = Kind(
    "exam",
    "exam",
    PLAIN.keys.union(EXAM_KEYS),
    ("title", *EXAM_KEYS),
    only_own_keys=True,
    in_menu=False,
    listed_in=EXAMS_URI,
)
REVIEW, REVIEW_URI = Kind("review", "review"), "practice/review.md"
HOME = Kind("home", "home")
CATALOG = Kind("catalog", "catalog")
PATH = Kind("path", "path")
NOTEBOOKS = Kind("notebooks", "notebooks")

LISTINGS = {
    "index.md": HOME,
    "problems/index.md": CATALOG,
    "topics/index.md": PATH,
    "notebooks/index.md": NOTEBOOKS,
    BLOG_INDEX: BLOG,
    EXAMS_URI: EXAMS,
    REVIEW_URI: REVIEW,
}
# Files under these are published only where a page links to them.
OWNED_FOLDERS = ("problems/", "topics/", "notebooks/", POSTS)


def is_page(uri: str) -> bool:
    """Whether the file was written as a page, even if its suffix keeps it from being built."""
    return uri.lower().endswith(PAGE_SUFFIXES + _FOREIGN_SUFFIXES)


def kind_of(uri: str, is_record: bool = False) -> Kind:
    """From its path under docs/, and whether its front matter says `record: true`."""
    top, *rest = uri.split("/")
    if uri.lower().endswith(".ipynb"):
        return NOTEBOOK
    if uri.endswith(".md") and rest and rest[-1] != "index.md":
        if top == "problems" and len(rest) > 1:
            return RECORD if is_record else WRITE_UP
        if top == "topics":
            return TOPIC
        if top == "exams":
            return EXAM
    if uri.startswith(POSTS):
        return POST
    return LISTINGS.get(uri, PLAIN)


def undated(kind: Kind) -> Kind:
    """Lists of posts go by date, so the preview shows a post that lacks one as a plain page."""
    return PLAIN if kind == POST else kind


def page_id(uri: str, kind: Kind) -> str:
    """boj/1074 or topics/bfs: also the page's folder under snippets/."""
    name = uri.removesuffix(".md")
    return name.removeprefix("problems/") if kind in PROBLEMS else name


def page_uri(page_id: str) -> str:
    return f"{page_id}.md" if page_id.startswith("topics/") else f"problems/{page_id}.md"


def notebook_uri(problem: str) -> str:
    return f"notebooks/{problem}.ipynb"


def notebook_problem(uri: str) -> str:
    return uri.removeprefix("notebooks/").removesuffix(".ipynb")
