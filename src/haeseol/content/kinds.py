"""What kind of page a file is. The kind owns its keys, its rules, its layout and its listings."""

import re
from dataclasses import dataclass, replace
from enum import Enum

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
PAGE_SUFFIXES = (*MARKDOWN_SUFFIXES, ".ipynb")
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
    keys: frozenset[str] = frozenset({"title", "description", "draft", "order", "image"})
    required: tuple[str, ...] = ()
    only_own_keys: bool = False
    typed: Typed = Typed.FREE
    in_menu: bool = True
    # Keys whose faults are passed over: a plain page could hold them, or an archive's tags do.
    lenient: frozenset[str] = frozenset()
    listed_in: str = ""  # the page under which the menu shows it, if it is not in the menu


_PROBLEM_KEYS = """
    title description draft order date tier tags sets requires source_url practice signature pypy
    record aliases image
    time_limit memory_limit time_limits language_bonus time_bonus memory_bonus compare tolerance
"""

PLAIN = Kind("plain", "plain", lenient=frozenset({"image"}))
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
RECORD = replace(
    WRITE_UP, name="record", required=("title",), typed=Typed.LABELLED, lenient=frozenset({"tags"})
)
PROBLEMS = (WRITE_UP, RECORD)
POSTS, BLOG_INDEX = "blog/posts/", "blog/index.md"
_POST_KEYS = frozenset({"date", "tags", "series", "image"})
POST = Kind(
    "post", "post", PLAIN.keys | _POST_KEYS, in_menu=False, lenient=_POST_KEYS, listed_in=BLOG_INDEX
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
# Has a write-up's front matter, but lies where no snippet folder belongs to it.
MISPLACED = Kind("misplaced", "plain", typed=Typed.LABELLED)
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
}
# Files under these are published only where a page links to them.
OWNED_FOLDERS = ("problems/", "topics/", "notebooks/")


def kind_of(uri: str, keys: frozenset[str] = frozenset()) -> Kind:
    """From its path under docs/ and the keys that its front matter sets."""
    top, *rest = uri.split("/")
    if uri.endswith(".ipynb"):
        return NOTEBOOK
    if uri.endswith(".md") and rest and rest[-1] != "index.md":
        if top == "problems" and len(rest) > 1:
            return RECORD if "record" in keys else WRITE_UP
        if top == "topics":
            return TOPIC
    if uri.startswith(POSTS) and "date" in keys:
        return POST
    if keys & {"time_limit", "memory_limit", "signature"} or (
        top == "topics" and not uri.endswith(".md")
    ):
        return MISPLACED
    return LISTINGS.get(uri, PLAIN)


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
