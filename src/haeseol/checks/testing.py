"""A site's checks as pytest tests."""

import os
from collections.abc import Callable
from pathlib import Path

import pytest

from haeseol.checks.plan import checks_of
from haeseol.checks.report import Check, Report, faulty
from haeseol.checks.verify import orphans
from haeseol.problem.fault import Refusal
from haeseol.problem.page import find_root, load_pages


def site_tests(anchor: str | os.PathLike[str]) -> Callable[..., None]:
    """Every check of the site around `anchor`, as a test: `test_site = site_tests(__file__)`."""
    root = find_root(Path(anchor))
    checks = [Check(root, "folders", lambda: faulty(orphans(root)))]
    drafts = []
    try:
        for page in load_pages(root):
            if page.meta.draft:
                reason = f"초안입니다. 남은 일은 `haeseol check {page.id}`로 보세요."
                skip = pytest.mark.skip(reason=reason)
                drafts.append(pytest.param(Check(root, f"{page.id}-draft", Report), marks=skip))
            else:
                checks += checks_of(page)
    except Refusal as refusal:
        fault = refusal.fault
        checks.append(Check(root, "settings", lambda: faulty([fault])))

    @pytest.mark.parametrize("check", [*checks, *drafts], ids=lambda check: check.name)
    def test(check: Check) -> None:
        report = check.run()
        if report.faults:
            pytest.fail("\n".join(map(str, report.faults)), pytrace=False)
        if report.skipped:
            skip_or_fail("\n".join(report.skipped))

    return test


def skip_or_fail(reason: str) -> None:
    """A missing tool skips a test for users, but CI must have run everything."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
