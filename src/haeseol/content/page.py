"""Finding a site and reading its pages."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from haeseol.base.faults import Fault, Refusal
from haeseol.base.files import read_text, walk
from haeseol.content.kinds import (
    NOTEBOOK,
    PAGE_SUFFIXES,
    POST,
    RECORD,
    Kind,
    kind_of,
    page_id,
    page_uri,
)
from haeseol.content.meta import Meta, body_start, read_meta
from haeseol.content.records import solution_tabs
from haeseol.content.sources import Source, source_of
from haeseol.content.techniques import Techniques, load_techniques

# Text that `haeseol new` leaves for the author to replace.
PLACEHOLDER = "[채울 곳]"

CONFIGS = ["mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml"]


@dataclass(frozen=True)
class Page:
    root: Path
    uri: str  # under docs/, such as problems/boj/1074.md
    kind: Kind
    text: str
    meta: Meta
    faults: tuple[Fault, ...]

    @property
    def id(self) -> str:
        return page_id(self.uri, self.kind)

    @property
    def source(self) -> Source:
        return source_of(self.id)

    @cached_property
    def path(self) -> Path:
        return self.root / "docs" / self.uri

    @cached_property
    def folder(self) -> Path:
        return self.root / "snippets" / self.id

    @property
    def body(self) -> str:
        body = self.text[body_start(self.text) :]
        return body + solution_tabs(self.id, self.folder, body) if self.kind == RECORD else body

    def fault(self, line: int, message: str) -> Fault:
        return Fault(str(self.path), line, message)


def find_root(start: Path) -> Path:
    start = start.resolve()
    for folder in [start, *start.parents]:
        if any((folder / name).is_file() for name in CONFIGS):
            return folder
    raise Refusal(
        start / "mkdocs.yml",
        1,
        "사이트를 찾지 못했습니다. 사이트 폴더 안에서 실행하거나 `haeseol init 폴더`로 만드세요.",
    )


def lists_own_snippets(root: Path) -> bool:
    return any(
        "pymdownx.snippets" in read_text(root / name) for name in CONFIGS if (root / name).is_file()
    )


def load_page(root: Path, uri: str, techniques: Techniques | None = None) -> Page:
    path, kind = root / "docs" / uri, kind_of(uri)
    try:
        text = unicodedata.normalize("NFC", read_text(path)).replace("\u00a0", " ")
    except Refusal as refusal:
        return Page(root, uri, kind, "", Meta(), (refusal.fault,))
    if kind == NOTEBOOK:
        return Page(root, uri, kind, text, Meta(title=_notebook_title(text)), ())
    kind, meta, faults = read_meta(text, path, uri, techniques or load_techniques(root))
    if not meta.title and (heading := re.match(r"\s*# +(.+)", text[body_start(text) :])):
        meta = replace(meta, title=heading[1].strip())
    if kind == POST and not meta.description:
        meta = replace(meta, description=_excerpt(text[body_start(text) :]))
    return Page(root, uri, kind, text, meta, tuple(faults))


def _excerpt(body: str) -> str:
    """What stands before `<!-- more -->`, or else the first paragraph, as plain words."""
    lead, more, _ = body.partition("<!-- more -->")
    prose = re.sub(r"(?ms)^(```|~~~|///).*?^\1[`~/]*$|<!--.*?-->", "", lead)
    paragraphs = [p for p in re.split(r"\n\s*\n", prose) if re.match(r"\s*[^#!|<\s]", p)]
    text = re.sub(
        r"!?\[([^\]]*)\]\([^)]*\)", r"\1", " ".join(paragraphs if more else paragraphs[:1])
    )
    words = " ".join(re.sub(r"\*\*|[`$]|\\\n", "", text).split())
    return words if len(words) <= 200 else f"{words[:199]}…"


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
    uris = [uri for uri in walk(root / "docs") if uri.endswith(PAGE_SUFFIXES)]
    return [load_page(root, uri, techniques) for uri in uris]


def find_page(root: Path, page_id: str) -> Page | None:
    """The write-up or topic that owns a folder under snippets/."""
    page = load_page(root, page_uri(page_id), Techniques({}))
    return page if page.text else None
