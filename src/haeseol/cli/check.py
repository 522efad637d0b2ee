"""`haeseol check`: the checks that pytest runs, as a report."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from haeseol.checks.claims import claims
from haeseol.checks.parallel import in_parallel
from haeseol.checks.report import Report
from haeseol.checks.verify import verify
from haeseol.checks.whole_site import site_faults
from haeseol.cli.ids import page_named
from haeseol.content.config import find_root
from haeseol.content.kinds import PAGE_SUFFIXES, WRITE_UP
from haeseol.content.page import Page, load_page, load_pages


def check_site(ids: Sequence[str]) -> int:
    root = find_root(Path.cwd())
    pages = [_page_at(root, text) or page_named(text) for text in ids] if ids else load_pages(root)
    reports = _verify_all(pages)
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    if (table := _table(pages, reports)).row_count:
        console.print(table)

    everything = site_faults(root, load_pages(root) if ids else pages)
    asked = {f"docs/{page.uri}" for page in pages}
    faults = [fault for fault in everything if not ids or fault.path in asked]
    for page, report in zip(pages, reports, strict=True):
        for reason in report.skipped:
            print(f"건너뜀: {reason}")
        for notice in report.notices:
            print(f"알림: {notice}")
        if page.is_public:
            faults += report.faults
        elif report.faults:
            print(f"\n초안 {page.id}에 남은 일:", *sorted(report.faults), sep="\n")
        else:
            print(f"\n초안 {page.id}: 검사를 통과했습니다. {page.withheld}")
    if faults:
        print("", *faults, f"\n고칠 곳이 {len(faults)}군데 있습니다.", sep="\n")
    elif not any(report.faults for report in reports):
        print(f"페이지 {len(pages)}개가 검사를 통과했습니다.")
    # A draft fails the command only for someone who asked about it.
    return int(bool(faults or (ids and any(report.faults for report in reports))))


def _page_at(root: Path, text: str) -> Page | None:
    """A page that has no id is named by its file."""
    path, docs = Path(text).resolve(), (root / "docs").resolve()
    if text.endswith(PAGE_SUFFIXES) and path.is_relative_to(docs) and os.path.isfile(path):
        return load_page(root, path.relative_to(docs).as_posix())
    return None


def _verify_all(pages: list[Page]) -> list[Report]:
    reports = [Report()] * len(pages)
    console = Console(stderr=True, highlight=False, markup=False)
    # Redrawn by hand: a refreshing thread must not be alive when the workers fork.
    with Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("검사하는 중", total=len(pages))
        results = in_parallel(partial(verify, thorough=True), pages)
        for done, (index, report) in enumerate(results, 1):
            reports[index] = report
            progress.update(task, advance=1, description=pages[index].id, refresh=True)
            if not console.is_terminal:
                console.print(f"[{done}/{len(pages)}] {pages[index].id}")
    return reports


def _table(pages: list[Page], reports: list[Report]) -> Table:
    table = Table("페이지", "결과", box=box.SIMPLE_HEAD, pad_edge=False)
    # Without "fold", a line that ends in Hangul may lose its last letter.
    table.add_column("확인한 것", overflow="fold")
    table.add_column("가장 큰 입력: CPU 시간, 최대 메모리 (제한)", no_wrap=True)
    for page, report in zip(pages, reports, strict=True):
        if page.kind == WRITE_UP or report.faults or claims(report):
            state = ("실패", "red") if report.faults else ("통과", "green")
            table.add_row(
                Text(page.id),
                Text.assemble(state if page.is_public else ("초안", "yellow")),
                Text(", ".join(claims(report))),
                Text("\n").join(_usage(report)),
            )
    return table


def _usage(report: Report) -> Iterator[Text]:
    for name, used in report.usage.items():
        most = used.limits
        seconds = f"{used.seconds:.2f}초 ({most.seconds:g})"
        yield Text(f"{name} {seconds}, {used.megabytes:.0f} MB ({most.megabytes:g})")
