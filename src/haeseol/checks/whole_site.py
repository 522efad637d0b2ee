"""The faults that belong to no single page."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from haeseol.base.faults import Fault, suggest
from haeseol.base.files import is_litter, walk
from haeseol.content.kinds import page_uri
from haeseol.content.page import Page
from haeseol.content.path import StudyPath


def site_faults(root: Path, pages: Sequence[Page]) -> list[Fault]:
    return [*orphans(root), *(fault.under(root) for fault in _order_faults(pages))]


def orphans(root: Path) -> Iterator[Fault]:
    """Problem folders that have no page."""
    for source in _folders(root / "snippets"):
        for name in _folders(root / "snippets" / source) if source != "topics" else []:
            uri = page_uri(f"{source}/{name}")
            if not os.path.isfile(f"{root}/docs/{uri}"):
                message = (
                    f"이 폴더의 페이지 docs/{uri}가 없습니다. 페이지를 쓰거나 폴더를 지우세요."
                )
                if files := list(walk(root / "snippets" / source / name)):
                    named = "solution.py" if "solution.py" in files else files[0]
                    yield Fault(f"snippets/{source}/{name}/{named}", 1, message)


def _folders(parent: Path) -> list[str]:
    entries = list(os.scandir(parent)) if parent.is_dir() else []
    return sorted(entry.name for entry in entries if entry.is_dir() and not is_litter(entry.name))


def _order_faults(pages: Sequence[Page]) -> Iterator[Fault]:
    published = [page for page in pages if not page.meta.draft]
    if not any(page.meta.requires for page in published):
        return
    place = {page.id: index for index, page in enumerate(StudyPath(published).steps)}
    for page in published:
        for needed in page.meta.requires:
            line = page.meta.lines["requires"]
            if needed not in place:
                yield page.fault(
                    line,
                    f"`requires`의 `{needed}` 페이지가 없거나 초안입니다. {suggest(needed, place)}",
                )
            elif place[needed] >= place[page.id]:
                yield page.fault(
                    line,
                    f"먼저 알아야 할 `{needed}` 페이지가 공부 순서에서 이 페이지보다 뒤에 옵니다. "
                    "첫 태그나 기법 페이지의 `order`를 고치거나, 서로를 요구하지 않는지 보세요.",
                )
