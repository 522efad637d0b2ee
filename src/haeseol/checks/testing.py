"""A site's checks as pytest tests."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pytest

from haeseol.base.faults import Refusal
from haeseol.checks.report import Check, Report, faulty
from haeseol.checks.verify import quick_report, thorough_report
from haeseol.checks.whole_site import site_faults
from haeseol.content.config import find_root
from haeseol.content.page import Page, load_pages


def site_tests(anchor: str | os.PathLike[str]) -> Callable[..., None]:
    """A test for each page of the site around `anchor`: `test_site = site_tests(__file__)`."""
    root = find_root(Path(anchor))
    checks, drafts = [], []
    try:
        pages = load_pages(root)
        checks.append(Check(root, "folders", lambda: faulty(site_faults(root, pages))))
        for page in pages:
            if not page.is_public:
                reason = f"초안입니다. 남은 일은 `haeseol check {page.id}`로 보세요."
                skip = pytest.mark.skip(reason=reason)
                drafts.append(pytest.param(Check(root, f"{page.id}-draft", Report), marks=skip))
            else:
                checks.append(Check(root, page.id, partial(_check_page, page)))
    except Refusal as refusal:
        fault = refusal.fault
        checks.append(Check(root, "settings", lambda: faulty([fault])))

    @pytest.mark.parametrize("check", [*checks, *drafts], ids=lambda check: check.name)
    def test(check: Check) -> None:
        require_clean(check.run())

    return test


def _check_page(page: Page) -> Report:
    """What has passed on the same files is not run again."""
    report = quick_report(page)
    if not report.faults:
        report.add(thorough_report(page))
    return report


def require_clean(report: Report) -> None:
    if report.faults:
        pytest.fail("\n".join(map(str, report.faults)), pytrace=False)
    if report.skipped:
        skip_or_fail("\n".join(report.skipped))


def skip_or_fail(reason: str) -> None:
    """A missing tool skips a test for users, but CI must have run everything."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
