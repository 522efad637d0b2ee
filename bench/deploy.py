"""The generated workflow's tests and build: a first run, and one after a page was edited."""

import shutil
import sys
from pathlib import Path

from bench.generators import GENERATORS, PROBLEM, Site
from bench.measures import timed
from bench.write_ups import MARK, Pages, write_ups

WRITE_UPS = 40
_TESTS = "from haeseol import site_tests\n\ntest_site = site_tests(__file__)\n"
_STEPS = [
    (sys.executable, "-m", "pytest", "-n", "auto", "tests"),
    (sys.executable, "-m", "mkdocs", "build", "--strict"),
]


def deploys(scratch: Path) -> None:
    """Installing is left out of both, though only a first run pays for it."""
    files = dict(write_ups(WRITE_UPS, Pages.REAL)) | {"tests/test_site.py": _TESTS}
    root, kept = scratch / "checkout", scratch / "kept"

    def run_steps() -> float:
        Site(GENERATORS[0], root, files)
        if kept.exists():
            kept.rename(root / ".cache")
        seconds = sum(timed(root, step)[0] for step in _STEPS)
        (root / ".cache").rename(kept)
        shutil.rmtree(root)
        return seconds

    first = run_steps()
    page = f"docs/problems/{PROBLEM}.md"
    files[page] = files[page].replace(MARK, "한 문장을 고쳤다.")
    again = run_steps()
    print(
        f"\nThe workflow on {WRITE_UPS} write-ups: {first:.0f} s at first,"
        f" {again:.0f} s after an edit, {again / first:.2f}×"
    )
