"""The faults that belong to no single page."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import normalize

from haeseol.base.faults import Fault, Refusal, suggest
from haeseol.base.files import is_litter, walk
from haeseol.checks.shelves import holds_attempts, is_problem_folder, is_under_a_source
from haeseol.content.authors import load_authors
from haeseol.content.blog import has_material_blog, listings
from haeseol.content.config import by_name, setting
from haeseol.content.exams import exam_faults
from haeseol.content.kinds import POST, RECORD, SOLVED_URI, page_uri
from haeseol.content.ledger import Ledger
from haeseol.content.page import Page, folder_settings, hiding_entry_of
from haeseol.content.path import StudyPath
from haeseol.content.redirects import address_faults


def site_faults(root: Path, pages: Sequence[Page]) -> list[Fault]:
    public = [page for page in pages if page.is_public]
    faults = [*_unreadable_settings(root, pages), *_missing_images(public), *_order_faults(public)]
    faults += _blog_and_address_faults(root, public)
    faults += exam_faults(public, _sources_without_practice(root))
    return [*orphans(root, pages), *(fault.under(root) for fault in faults)]


def orphans(root: Path, pages: Sequence[Page]) -> Iterator[Fault]:
    """Problem folders that have no page. An imported problem is withdrawn by deleting its page."""
    try:
        imported = Ledger(root)
    except Refusal as refusal:
        yield refusal.fault.under(root)
        return
    for source in _folders(root / "snippets"):
        for name in _folders(root / "snippets" / source) if source != "topics" else []:
            folder = f"{source}/{name}"
            uri = page_uri(folder)
            if folder in imported or os.path.isfile(f"{root}/docs/{uri}"):
                continue
            if _lacks_its_page(root, folder, pages):
                message = (
                    f"이 폴더의 페이지 docs/{uri}가 없습니다. 페이지를 쓰거나 폴더를 지우세요."
                )
                if files := list(walk(root / "snippets" / source / name)):
                    named = "solution.py" if "solution.py" in files else files[0]
                    yield Fault(f"snippets/{source}/{name}/{named}", 1, message)


def _lacks_its_page(root: Path, folder: str, pages: Sequence[Page]) -> bool:
    """One that only may be a problem's is left alone if some page includes from it."""
    if is_problem_folder(root, folder):
        return True
    if not is_under_a_source(folder) and not holds_attempts(root / "snippets" / folder):
        return False
    include = re.compile(
        rf"8<-+[ \t]+\\?[\"'](\./)?{re.escape(folder)}/"
    )  # a notebook escapes quotes
    return not any(include.search(page.text) for page in pages)


def _folders(parent: Path) -> list[str]:
    entries = list(os.scandir(parent)) if parent.is_dir() else []
    return sorted(entry.name for entry in entries if entry.is_dir() and not is_litter(entry.name))


def _unreadable_settings(root: Path, pages: Sequence[Page]) -> Iterator[Fault]:
    for name in sorted({name for page in pages for name in folder_settings(page.uri)}):
        try:
            hiding_entry_of(root / name)
        except Refusal as refusal:
            yield refusal.fault


def _blog_and_address_faults(root: Path, published: Sequence[Page]) -> Iterator[Fault]:
    try:
        authors = load_authors(root)
    except Refusal as refusal:
        authors = {}
        yield refusal.fault
    if has_material_blog(by_name(setting(root, "plugins"))):
        published = [page for page in published if page.kind != POST]
    lists = [listing.uri for listing in listings(published, authors)]
    if any(page.kind == RECORD for page in published):
        lists.append(SOLVED_URI)
    yield from address_faults(root, published, lists)


def _sources_without_practice(root: Path) -> list[str]:
    listed = by_name(setting(root, "plugins")).get("haeseol", {}).get("no_practice")
    return listed if isinstance(listed, list) else []


def _missing_images(published: Sequence[Page]) -> Iterator[Fault]:
    for page in published:
        image = page.meta.image
        if not image or image.startswith(("https://", "http://")):
            continue
        places = [str(page.path.parent / image), str(page.root / "docs" / image.lstrip("/"))]
        places += [normalize("NFD", place) for place in places]  # as macOS stores a Hangul name
        if not any(map(os.path.isfile, places)):
            message = (
                f"`image`의 `{image}` 파일이 없습니다. 이 페이지나 docs/ 기준의 경로를 적으세요."
            )
            yield page.fault(page.meta.lines["image"], message)


def _order_faults(published: Sequence[Page]) -> Iterator[Fault]:
    if not any(page.meta.requires for page in published):
        return
    place = {page.id: index for index, page in enumerate(StudyPath(published).steps)}
    unseen = {page.id for page in published if page.meta.unseen}
    for page in published:
        for needed in page.meta.requires:
            line = page.meta.lines["requires"]
            if needed in unseen:
                message = (
                    f"`{needed}` 문제는 `unseen`이어서 공부 순서에 없습니다. `requires`에서 빼세요."
                )
                yield page.fault(line, message)
            elif needed not in place:
                yield page.fault(
                    line,
                    f"`requires`의 `{needed}` 페이지가 없거나 초안입니다. {suggest(needed, place)}",
                )
            elif page.id in place and place[needed] >= place[page.id]:
                yield page.fault(
                    line,
                    f"먼저 알아야 할 `{needed}` 페이지가 공부 순서에서 이 페이지보다 뒤에 옵니다. "
                    "첫 태그나 기법 페이지의 `order`를 고치거나, 서로를 요구하지 않는지 보세요.",
                )
