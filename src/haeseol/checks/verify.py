"""Verifying a page, and remembering the result for as long as all that it read is unchanged."""

import time
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from haeseol.base.cache import Cache, digest, environment
from haeseol.base.dependencies import Observed, observe
from haeseol.base.faults import Fault
from haeseol.base.reads import observing
from haeseol.checks.edits import edited_files
from haeseol.checks.report import Check, Report
from haeseol.content.extensions import site_extensions
from haeseol.content.page import Page
from haeseol.languages import LANGUAGES
from haeseol.runners.native.toolchains import identity, missing_tool

if TYPE_CHECKING:
    from haeseol.checks.plan import Plan

# The folders of this package that decide a report. A style sheet or a command decides none.
_CHECKING_CODE = (
    "base",
    "interpreter",
    "languages",
    "authoring",
    "content",
    "judge",
    "runners",
    "markdown",
    "notebooks",
    "checks",
)
_ATTEMPTS = 3  # at a page whose files are being edited


def verify(page: Page, thorough: bool = False, reuse: bool = False) -> Report:
    """Run a page's checks, and run them again if a file that they ran or showed was edited."""
    for attempt in range(_ATTEMPTS):
        started = time.time()
        report = _verify_once(page, thorough, reuse and attempt == 0)
        if not (edited := edited_files(page.root, report, started)):
            return report
    message = "검사하는 동안 파일이 계속 바뀌었습니다. 저장을 마친 뒤에 다시 실행하세요."
    report.faults += [Fault(f"snippets/{file}", 1, message) for file in edited]
    return report


def _plan_of(page: Page) -> "Plan":
    # A fully cached build needs none of the checks, and they are slow to import.
    with observing(None):
        from haeseol.checks.plan import plan_of

    return plan_of(page)


def _verify_once(page: Page, thorough: bool, reuse: bool) -> Report:
    """The thorough checks wait until the quick ones pass."""
    with observing(None):
        from haeseol.checks.labels import label_code

    plan, report = _plan_of(page), Report()
    quick = [check for check in plan.checks if check.quick]
    for takes, group in groupby(quick, lambda check: check.takes):
        checks = list(group)
        report.add(_reused(page.root, checks) if reuse and takes else _run(checks))
    label_code(plan.prose, report)
    if thorough and not report.faults:
        report.add(_run_thorough(plan))
    return report.under(page.root)


def _run_thorough(plan: "Plan") -> Report:
    return _run(check for check in plan.checks if not check.quick)


def _run(checks: Iterable[Check]) -> Report:
    report = Report()
    for check in checks:
        report.add(check.run())
    return report


def _reused(root: Path, checks: list[Check]) -> Report:
    """Only a report with nothing to say is kept: what it says names lines, and those move."""
    with observing(None):
        key = digest("runs", tools(), [(check.name, check.takes) for check in checks])
        result = recall(root, key)
    if not result:
        result = observe(root, lambda: _run(checks))
        report = result.value
        if result.settled and not (report.faults or report.notices or report.skipped):
            Cache(root).put(key, (result, []))
    result.pass_on(root)
    return result.value


def tools() -> str:
    return digest(environment(*_CHECKING_CODE), [identity(language) for language in LANGUAGES])


def report_key(page: Page, tools: str) -> str:
    faults = [fault.under(page.root) for fault in page.faults]
    extensions = site_extensions(page.root, page.uri).key
    about = page.uri, page.kind.name, page.meta.title, page.is_public, faults
    return digest("report", tools, extensions, page.text, about)


def recall(root: Path, key: str) -> Observed[Report] | None:
    kept: tuple[Observed[Report], list[str]] | None = Cache(root).get(key)
    if not kept or not kept[0].is_current(root):
        return None
    # A Mac's `javac` is the same file before and after a JDK is installed.
    still_missing = kept[1] == (_missing_tools() if kept[1] else [])
    return kept[0] if still_missing else None


def run_and_keep(
    root: Path, key: str, work: Callable[[], Report], keep_faults: bool = False
) -> Observed[Report]:
    """A fault may come from a busy machine, so it is not remembered unless it is expected."""
    result = observe(root, work)
    report = result.value
    if result.settled and (keep_faults or not report.faults):
        incomplete = report.skipped or report.notices
        Cache(root).put(key, (result, _missing_tools() if incomplete else []))
    return result


def verify_and_keep(job: tuple[Page, str]) -> Observed[Report]:
    page, key = job
    return run_and_keep(
        page.root, key, lambda: verify(page, reuse=True), keep_faults=not page.is_public
    )


def quick_report(page: Page) -> Report:
    """The one that a build uses, so that neither repeats the other's work."""
    key = report_key(page, tools())
    return (recall(page.root, key) or verify_and_keep((page, key))).value


def remembered(root: Path, name: Iterable[object], work: Callable[[], Report]) -> Report:
    """`work()`, unless it has passed under this name on the same files and checking code."""
    key = digest("remembered", tools(), *name)
    return (recall(root, key) or run_and_keep(root, key, work)).value


def thorough_report(page: Page) -> Report:
    """The thorough checks alone, for a page that has passed the quick ones."""
    name = ["thorough", report_key(page, tools())]
    return remembered(page.root, name, lambda: _run_thorough(_plan_of(page)))


def _missing_tools() -> list[str]:
    return [tool for language in LANGUAGES if (tool := missing_tool(language))]
