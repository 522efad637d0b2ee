"""The old addresses that lead on to a page, and the clashes among all of a site's addresses."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from haeseol.base.faults import Fault
from haeseol.base.files import walk
from haeseol.content.addresses import old_file, page_file
from haeseol.content.config import setting
from haeseol.content.kinds import is_page
from haeseol.content.page import Page

# What every build writes, whatever docs/ holds.
_GENERATED = (
    *("404.html", "feed.xml", "sitemap.xml", "sitemap.xml.gz"),
    *("search/names.json", "assets/haeseol/judge.json"),
)


def old_files(page: Page, directory_urls: bool) -> list[str]:
    """Those that its `redirect_from` asks for."""
    return [old_file(address, directory_urls) for address in page.meta.redirect_from]


def address_faults(root: Path, pages: Sequence[Page], listings: Sequence[str]) -> Iterator[Fault]:
    """`pages` are the public ones whose address is ours to give; `listings` have no file."""
    if not any(page.meta.slug or page.meta.redirect_from for page in pages):
        return
    directory_urls = setting(root, "use_directory_urls") is not False
    taken = _Taken()
    for name in _GENERATED:
        taken.add(name, f"사이트의 {name}")
    for uri in listings:
        taken.add(page_file(uri, directory_urls), "목록 페이지")
    for name in walk(root / "docs"):
        if not is_page(name):
            taken.add(name, f"docs/{name}")

    # What was asked for in front matter comes last, so that the fault is where it can be mended.
    own = {page.uri: page_file(page.uri, directory_urls, page.meta.slug) for page in pages}
    for page in sorted(pages, key=lambda page: bool(page.meta.slug)):
        if page.meta.slug and (owner := taken.owner_of(own[page.uri])):
            yield _clash(page, "slug", page.meta.slug, owner)
        taken.add(own[page.uri], f"docs/{page.uri}")
    for page in pages:
        files = dict(zip(old_files(page, directory_urls), page.meta.redirect_from, strict=True))
        files.pop(own[page.uri], None)  # it has not moved after all
        for file, address in files.items():
            if owner := taken.owner_of(file):
                yield _clash(page, "redirect_from", f"/{address}", owner)
            taken.add(file, f"docs/{page.uri}")


def _clash(page: Page, key: str, value: str, owner: str) -> Fault:
    message = f"`{key}`의 `{value}` 주소는 {owner}에서 이미 씁니다. 한쪽을 바꾸거나 지우세요."
    return page.fault(page.meta.lines.get(key, 1), message)


class _Taken:
    """The paths of a built site. Case is ignored, as the disks of Windows and macOS do."""

    def __init__(self) -> None:
        self._files: dict[PurePosixPath, str] = {}
        self._folders: dict[PurePosixPath, str] = {}

    def add(self, file: str, owner: str) -> None:
        path = PurePosixPath(file.lower())
        self._files.setdefault(path, owner)
        self._folders.update(dict.fromkeys(path.parents, owner))

    def owner_of(self, file: str) -> str | None:
        """Whoever has this path, as a file or a folder, or has a file where it needs a folder."""
        path = PurePosixPath(file.lower())
        in_the_way = (self._files[each] for each in (path, *path.parents) if each in self._files)
        return next(in_the_way, None) or self._folders.get(path)
