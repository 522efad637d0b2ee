"""Verifying a page, with the quick part cached by content."""

import os
import re
from pathlib import Path

from haeseol.checks.report import Report
from haeseol.judge.languages import LANGUAGES
from haeseol.judge.runner import toolchain
from haeseol.problem.cache import Cache, digest, digest_path, environment
from haeseol.problem.fault import Fault
from haeseol.problem.page import Page, is_litter, is_published, page_uri, walk

_BORROWED = re.compile(r"""(?:8<-+\s+["'](?:\./)?|figure\s*\|\s*|snippets/)([-\w]+/[-\w]+)""")


def verify(page: Page, thorough: bool = False) -> Report:
    """Run a page's checks. The thorough ones wait until the quick ones pass."""
    from haeseol.checks.plan import checks_of  # a fully cached build never needs it

    report = Report()
    checks = checks_of(page, remember=not thorough)
    for check in checks:
        if check.quick:
            report.add(check.run())
    if thorough and not report.faults:
        for check in checks:
            if not check.quick:
                report.add(check.run())
    return report


def sources_of(page: Page) -> list[str]:
    """The folders under snippets/ that a page's checks read."""
    named = {page.id, *_BORROWED.findall(page.text)}
    if page.uri.endswith(".ipynb"):
        # Its own problem's folder and those that it names, or for want of any, all of them.
        named.add(page.id.removeprefix("notebooks/").removesuffix(".ipynb"))
        named = {name for name in named if (page.root / "snippets" / name).is_dir()} or {"."}
    if any(n.startswith("topics/") and not (page.root / "snippets" / n).is_dir() for n in named):
        named.add("topics")  # topic code may also lie in one flat folder
    return sorted(named)


def tools() -> str:
    return digest(environment(), [toolchain(language) for language in LANGUAGES])


def fingerprint(page: Page, tools: str) -> str:
    """A key for all that the quick checks of a page depend on."""
    parts: list[object] = [
        tools,
        page.uri,
        page.text,
        [fault.under(page.root) for fault in page.faults],
    ]
    for name in sources_of(page):
        parts += [name, digest_path(page.root / "snippets" / name)]
        if name != page.id and page.uri.endswith(".md"):
            parts.append(is_published(page.root, name))
    return digest("report", page.folder.is_dir(), *parts)


def verify_and_keep(job: tuple[Page, str]) -> Report:
    page, key = job
    report = verify(page)
    # A fault may come from a busy machine, so it is never remembered. A draft's is: it is expected.
    if not report.faults or page.meta.draft:
        Cache(page.root).put(key, report.to_data())
    return report


def cached_report(page: Page, key: str) -> Report | None:
    data = Cache(page.root).get(key)
    return Report.from_data(data) if data else None


def orphans(root: Path) -> list[Fault]:
    """Problem folders that have no page."""
    faults = []
    for source in _folders(root / "snippets"):
        for name in _folders(root / "snippets" / source) if source != "topics" else []:
            uri = page_uri(f"{source}/{name}")
            if not os.path.isfile(f"{root}/docs/{uri}"):
                message = (
                    f"이 폴더의 페이지 docs/{uri}가 없습니다. 페이지를 쓰거나 폴더를 지우세요."
                )
                if files := list(walk(root / "snippets" / source / name)):
                    shown = "solution.py" if "solution.py" in files else files[0]
                    faults.append(Fault(f"snippets/{source}/{name}/{shown}", 1, message))
    return faults


def _folders(parent: Path) -> list[str]:
    entries = list(os.scandir(parent)) if parent.is_dir() else []
    return sorted(entry.name for entry in entries if entry.is_dir() and not is_litter(entry.name))
