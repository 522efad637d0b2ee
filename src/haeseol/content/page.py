"""A site's pages, and the one answer to whether each is public."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from haeseol.base.dependencies import is_to_come
from haeseol.base.faults import Fault, Refusal
from haeseol.base.files import read_text, walk
from haeseol.base.text import line_at
from haeseol.content import flags, liquid
from haeseol.content.comments import unclosed_comment, without_comments
from haeseol.content.config import by_name, harmless_flags, setting, setting_that_withholds
from haeseol.content.front_matter import UNREADABLE, Entry, body_start, parse_entries, read_entries
from haeseol.content.kinds import (
    NOTEBOOK,
    PAGE_SUFFIXES,
    PLAIN,
    POST,
    Kind,
    is_page,
    kind_of,
    notebook_problem,
    page_id,
    page_uri,
    undated,
)
from haeseol.content.meta import Meta, old_addresses, privacy_of, read_meta
from haeseol.content.sources import Source, source_of
from haeseol.content.techniques import Techniques, load_techniques
from haeseol.content.wikilinks import with_ordinary_links

# Text that `haeseol new` leaves for the author to replace.
PLACEHOLDER = "[채울 곳]"

_DRAFTS_FOLDER = "_drafts"  # Jekyll's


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
        """The Markdown that is parsed. A post's rests on the files that its links name."""
        typed = self.text[body_start(self.text) :]
        if self.kind != POST:
            return typed
        return with_ordinary_links(liquid.without_liquid(typed), self.root / "docs", self.uri)

    @property
    def opens_with_title(self) -> bool:
        return _opening_heading(self.text[body_start(self.text) :]) == self.meta.title != ""

    @property
    def is_public(self) -> bool:
        """Whether readers may see it now. All that lists, links, borrows or tests a page asks this."""
        return not self.withheld

    @cached_property
    def withheld(self) -> str:
        """Why it is not public, for its author. It is decided once, so that a build has one answer."""
        return next(_reasons_to_withhold(self), "")

    def fault(self, line: int, message: str) -> Fault:
        return Fault(str(self.path), line, message)


def _reasons_to_withhold(page: Page) -> Iterator[str]:
    meta = page.meta
    if meta.hidden_by:
        yield f"`{meta.hidden_by}` 줄을 지우면 공개됩니다."
    if meta.starts and is_to_come(meta.starts.timestamp()):
        yield f"한국 시간으로 {meta.starts:%Y-%m-%d %H:%M} 뒤에 빌드하면 공개됩니다."
    if _DRAFTS_FOLDER in page.uri.split("/"):
        yield f"{_DRAFTS_FOLDER} 폴더 밖으로 옮기면 공개됩니다."
    for name in folder_settings(page.uri):
        try:
            if entry := hiding_entry_of(page.root / name):
                yield f"{name}의 `{entry.key}` 줄을 지우면 공개됩니다."
        except Refusal:  # which stops the build, as a fault of the whole site
            yield f"{name}을 고치면 공개됩니다."
    if key := setting_that_withholds(page.root, page.uri):
        yield f"mkdocs.yml의 `{key}`에서 빼면 공개됩니다."
    if page.kind == NOTEBOOK:
        owner = find_page(page.root, notebook_problem(page.uri))
        if owner and not owner.is_public:
            yield f"{owner.id} 페이지와 함께 공개됩니다."


def folder_settings(uri: str) -> list[str]:
    """Where Material looks for front matter that this page shares with its folder."""
    return [f"docs/{(folder / '.meta.yml').as_posix()}" for folder in PurePosixPath(uri).parents]


def hiding_entry_of(path: Path) -> Entry | None:
    return flags.hiding_entry(parse_entries(read_text(path), path)) if path.is_file() else None


def load_page(root: Path, uri: str, techniques: Techniques | None = None) -> Page:
    try:
        text = unicodedata.normalize("NFC", read_text(root / "docs" / uri)).replace("\u00a0", " ")
        if kind_of(uri) == NOTEBOOK:
            page = _notebook(root, uri, text)
        else:
            page = _markdown_page(root, uri, text, techniques or load_techniques(root))
    except Refusal as refusal:
        return Page(root, uri, undated(kind_of(uri)), "", Meta(), (refusal.fault,))
    if uri.endswith(PAGE_SUFFIXES):
        return page
    message = "이 확장자로는 페이지를 만들지 못합니다. 소문자 `.md`나 `.ipynb`로 바꾸세요."
    return replace(page, kind=PLAIN, faults=(page.fault(1, message),))


def _markdown_page(root: Path, uri: str, text: str, techniques: Techniques) -> Page:
    path, start = root / "docs" / uri, body_start(text)
    kind, meta, faults = read_meta(text, path, uri, techniques, lambda: harmless_flags(root))
    body = text[start:]
    if not meta.title:
        meta = replace(meta, title=_opening_heading(body))
    if not any(fault.message == UNREADABLE for fault in faults):
        for offset, message in _privacy_doubts(body):
            faults.append(Fault(str(path), line_at(text, start + offset), message))
    leftovers = list(liquid.leftovers(body)) if kind == POST else []
    if leftovers and "macros" not in by_name(setting(root, "plugins")):  # whose tags look alike
        faults += [Fault(str(path), line_at(text, start + at), why) for at, why in leftovers]
    return Page(root, uri, kind, text, meta, tuple(faults))


def _opening_heading(body: str) -> str:
    heading = re.match(r"\s*# +(.+)", without_comments(body))
    return heading[1].strip() if heading else ""


def _privacy_doubts(body: str) -> Iterator[tuple[int, str]]:
    """The places where the author may have meant to hide more than is hidden."""
    for offset in flags.stray_flags(body):
        yield offset, UNREADABLE
    if (opening := unclosed_comment(body)) is not None:
        yield opening, "주석이 닫히지 않아 어디까지 숨길지 알 수 없습니다. 주석을 닫으세요."


def _notebook(root: Path, uri: str, text: str) -> Page:
    """Its flags stand in its metadata, or as front matter in its first cell."""
    path = root / "docs" / uri
    cells: list[tuple[str, str]] = []
    switches = {}
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        notebook = json.loads(text)  # what is wrong with a notebook is reported when it runs
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]
        switches = {key: on for key, on in notebook["metadata"].items() if isinstance(on, bool)}
    entries = read_entries(cells[0][1], path) if cells and cells[0][0] != "code" else []
    in_metadata = parse_entries(json.dumps(switches, ensure_ascii=False), path)  # editors' too
    prose = "\n\n".join(source for kind, source in cells if kind == "markdown")
    heading = re.search(r"(?m)^# +(.+)", without_comments(prose))
    meta = Meta(title=heading[1].strip() if heading else "", **privacy_of(entries + in_metadata))
    doubts = [message for _, message in _privacy_doubts(prose)]
    for entry in entries:
        if (doubt := flags.doubt_about(entry)) and entry.key not in harmless_flags(root):
            doubts.append(doubt)
        if entry.key == "redirect_from":
            try:
                meta = replace(meta, redirect_from=old_addresses(entry.node))
            except ValueError as error:
                doubts.append(f"머리말 `redirect_from`의 값을 읽을 수 없습니다. {error}")
    return Page(root, uri, NOTEBOOK, text, meta, tuple(Fault(str(path), 1, d) for d in doubts))


def load_pages(root: Path, techniques: Techniques | None = None) -> list[Page]:
    """Every Markdown page and notebook."""
    techniques = techniques or load_techniques(root)
    uris = [uri for uri in walk(root / "docs") if is_page(uri)]
    return [load_page(root, uri, techniques) for uri in uris]


def find_page(root: Path, page_id: str) -> Page | None:
    """The write-up or topic that owns a folder under snippets/."""
    page = load_page(root, page_uri(page_id), Techniques({}))
    return page if page.text else None
