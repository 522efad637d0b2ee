"""Finding a site and reading its pages."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from haeseol.problem.decoding import read_text
from haeseol.problem.fault import Fault, Refusal
from haeseol.problem.meta import Meta, body_start, read_meta
from haeseol.problem.techniques import Techniques, load_techniques

PROBLEM_ID = re.compile(r"(?!topics/)[A-Za-z0-9][-\w]*/[A-Za-z0-9][-\w]*", re.A)
# Text that `haeseol new` leaves for the author to replace.
PLACEHOLDER = "[채울 곳]"

_LITTER = re.compile(
    r"[.#].*|.*(~|\.(bak|orig|swp|swo|tmp|pyc|class|exe))|__pycache__|Thumbs\.db|desktop\.ini"
)


@dataclass(frozen=True)
class Page:
    root: Path
    uri: str  # under docs/, such as problems/boj/1074.md
    text: str
    meta: Meta
    faults: tuple[Fault, ...]

    @property
    def kind(self) -> str:
        return kind_of(self.uri)

    @property
    def id(self) -> str:
        """boj/1074 or topics/bfs: also the page's folder under snippets/."""
        name = self.uri.removesuffix(".md")
        return name.removeprefix("problems/") if self.kind == "problem" else name

    @cached_property
    def path(self) -> Path:
        return self.root / "docs" / self.uri

    @cached_property
    def folder(self) -> Path:
        return self.root / "snippets" / self.id


def kind_of(uri: str) -> str:
    parts = uri.split("/")
    if parts[-1] == "index.md" or not uri.endswith(".md"):
        return "other"
    if parts[0] == "problems" and len(parts) > 2:
        return "problem"
    return "topic" if parts[0] == "topics" else "other"


def page_uri(page_id: str) -> str:
    return f"{page_id}.md" if page_id.startswith("topics/") else f"problems/{page_id}.md"


def find_root(start: Path) -> Path:
    start = start.resolve()
    for folder in [start, *start.parents]:
        if (folder / "mkdocs.yml").is_file() or (folder / "mkdocs.yaml").is_file():
            return folder
    raise Refusal(
        start / "mkdocs.yml",
        1,
        "사이트를 찾지 못했습니다. 사이트 폴더 안에서 실행하거나 `haeseol init 폴더`로 만드세요.",
    )


def is_litter(name: str) -> bool:
    """Whether an editor or the operating system left this file behind."""
    return bool(_LITTER.fullmatch(name))


def walk(folder: Path | str, prefix: str = "") -> Iterator[str]:
    """The files under a folder, as sorted relative POSIX paths, without litter."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except (FileNotFoundError, NotADirectoryError):
        return
    for entry in entries:
        if is_litter(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from walk(entry.path, f"{prefix}{entry.name}/")
        elif entry.is_file():
            yield prefix + entry.name


def load_page(root: Path, uri: str, techniques: Techniques | None = None) -> Page:
    path = root / "docs" / uri
    try:
        text = unicodedata.normalize("NFC", read_text(path)).replace("\u00a0", " ")
    except Refusal as refusal:
        return Page(root, uri, "", Meta(), (refusal.fault,))
    if uri.endswith(".ipynb"):
        return Page(root, uri, text, Meta(title=_notebook_title(text)), ())
    meta, faults = read_meta(text, path, kind_of(uri), techniques or load_techniques(root))
    if not meta.title and (heading := re.match(r"\s*# +(.+)", text[body_start(text) :])):
        meta = replace(meta, title=heading[1].strip())
    return Page(root, uri, text, meta, tuple(faults))


def _notebook_title(text: str) -> str:
    """Its first heading. What is wrong with a notebook is reported when it runs."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        for cell in json.loads(text)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown" and (match := re.search(r"(?m)^# +(.+)", source)):
                return match[1]
    return ""


def load_pages(root: Path, techniques: Techniques | None = None) -> list[Page]:
    """Every Markdown page and notebook."""
    techniques = techniques or load_techniques(root)
    uris = [uri for uri in walk(root / "docs") if uri.endswith((".md", ".ipynb"))]
    return [load_page(root, uri, techniques) for uri in uris]


def is_published(root: Path, page_id: str) -> bool:
    page = load_page(root, page_uri(page_id), Techniques({}))
    return bool(page.text) and not page.meta.draft


def body_of(page: Page) -> tuple[int, str]:
    """The page's Markdown, and the line on which it starts."""
    start = body_start(page.text)
    return page.text.count("\n", 0, start) + 1, page.text[start:]
