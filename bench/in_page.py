"""Whole verdicts in Chromium against the terminal's, on a site of a few problems."""

import functools
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench.write_ups import REPOSITORY
from haeseol.languages import HOST, language_of
from haeseol.site import packages

PROBLEMS = ("boj/1074", "boj/1753", "programmers/43165")
_LINK = re.compile(r"\]\((?!http)[^)\n]*\.(?:md|ipynb)[^)\n]*\)")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def python_in_the_page(root: Path) -> None:
    with browsing(root) as page:
        for problem in PROBLEMS:
            compare_verdicts(page, root, problem, ".py")


@contextmanager
def browsing(root: Path) -> Iterator[Page]:
    """Builds the site in `root`, and serves it."""
    if not (chromium := shutil.which("chromium")):
        raise SystemExit("Chromium is not installed.")
    if packages.JAVA_LIBRARY not in packages.vendored(REPOSITORY):
        raise SystemExit("The page's runtimes are not installed: haeseol vendor")
    handler = functools.partial(_Quiet, directory=_build(root))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(base_url=f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def _build(root: Path) -> Path:
    """A site of PROBLEMS alone, without their links to other pages."""
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    shutil.copytree(packages.vendor_folder(REPOSITORY), packages.vendor_folder(root))
    for problem in PROBLEMS:
        shutil.copytree(REPOSITORY / "snippets" / problem, root / "snippets" / problem)
        page = Path("docs/problems", f"{problem}.md")
        text = re.sub(r"(?m)^requires: .*\n", "", (REPOSITORY / page).read_text("utf-8"))
        (root / page).parent.mkdir(parents=True, exist_ok=True)
        (root / page).write_text(_LINK.sub("](#)", text), "utf-8")
    (root / "docs/index.md").write_text("# 해설\n", "utf-8")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=root, check=True)
    return root / "site"


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def compare_verdicts(page: Page, root: Path, problem: str, suffix: str) -> None:
    """Each is of a text that has not been compiled.

    The first makes the problem's inputs and answers in both. In the page it counts from opening
    the panel, so it also starts the runtimes.
    """
    file = root / f"Main{suffix}"
    comment = (language_of(file.name) or HOST).comment

    def edit() -> None:
        right = (root / "snippets" / problem / f"solution{suffix}").read_text("utf-8")
        file.write_text(f"{right}{comment} {time.time()}\n", "utf-8")

    def in_page() -> None:
        edit()
        page.locator("[data-part=file]").set_input_files(file)
        page.locator("[data-verdict]").wait_for(state="detached")
        page.get_by_role("button", name="채점", exact=True).click()
        page.wait_for_function("document.querySelector('[data-verdict]')", timeout=600_000)
        shown = page.locator("[data-verdict]")
        if shown.get_attribute("data-verdict") != "AC":
            raise SystemExit(f"{problem} did not pass in the page: {shown.inner_text()}")

    def in_terminal() -> None:
        edit()
        command = [sys.executable, "-m", "haeseol", "judge", problem, str(file)]
        subprocess.run(command, cwd=root, check=True, capture_output=True)

    def from_a_closed_panel() -> None:
        page.get_by_text("내 코드 채점", exact=True).click()
        page.locator(".cm-editor").wait_for(timeout=60_000)
        in_page()

    page.goto(f"/problems/{problem}/")
    ours = [_seconds(from_a_closed_panel), _seconds(in_page)]
    theirs = [_seconds(in_terminal) for _ in range(2)]
    for which, shown, terminal in zip(("first", "second"), ours, theirs, strict=True):
        print(
            f"{problem}, {which} verdict: {terminal:.1f} s in the terminal,"
            f" {shown:.1f} s in the page, {shown / terminal:.1f}×"
        )
