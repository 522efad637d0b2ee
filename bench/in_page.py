"""Whole verdicts in Chromium against the terminal's, on a site of a few problems."""

import functools
import io
import os
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bench.write_ups import REPOSITORY
from haeseol.languages import HOST, language_of
from haeseol.site import packages

PROBLEMS = ("boj/1074", "boj/1753", "programmers/43165")
TURNS = 3
WRITING_SECONDS = 15
_LINK = re.compile(r"\]\((?!http)[^)\n]*\.(?:md|ipynb)[^)\n]*\)")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def python_in_the_page(root: Path) -> None:
    with browsing(root) as page:
        for problem in PROBLEMS:
            compare_verdicts(page, root, problem, ".py")


def against_a_revision(scratch: Path, revision: str) -> None:
    """First verdicts here and at `revision`, in turns, each in a browser with an empty cache."""
    sites = {
        scratch / "then": _checked_out(revision, scratch / "checkout"),
        scratch / "now": REPOSITORY,
    }
    with ExitStack() as stack:
        urls = {root: stack.enter_context(_served(root, made)) for root, made in sites.items()}
        browser = stack.enter_context(_chromium())

        def first(root: Path, problem: str, writing: float) -> float:
            with browser.new_page(base_url=urls[root]) as page:
                page.goto(f"/problems/{problem}/")
                opening = _seconds(lambda: _open_panel(page))
                page.wait_for_timeout(1000 * writing)
                verdict = _seconds(lambda: _judge(page, _new_text(root, problem, ".py")))
            return verdict if writing else opening + verdict

        for writing, what in [
            (0, "from opening the panel"),
            (WRITING_SECONDS, f"from the button, after {WRITING_SECONDS} s of writing"),
        ]:
            for problem in PROBLEMS:
                turns = [[first(root, problem, writing) for root in sites] for _ in range(TURNS)]
                then, now = map(statistics.median, zip(*turns, strict=True))
                print(
                    f"{problem}, first verdict {what}: {then:.1f} s at {revision},"
                    f" {now:.1f} s now, {now / then:.2f}×",
                    flush=True,
                )


def _checked_out(revision: str, folder: Path) -> Path:
    """With the page's packages as its own `haeseol vendor` makes them."""
    archive = subprocess.check_output(["git", "archive", revision], cwd=REPOSITORY)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    _run_module(folder, folder, "haeseol", "vendor")
    return folder


def _run_module(repository: Path, folder: Path, *arguments: str) -> None:
    env = os.environ | {"PYTHONPATH": str(repository / "src")}
    command = [sys.executable, "-m", *arguments]
    subprocess.run(command, cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def browsing(root: Path) -> Iterator[Page]:
    """Builds the site in `root`, and serves it."""
    with _chromium() as browser, _served(root, REPOSITORY) as url:
        yield browser.new_page(base_url=url)


@contextmanager
def _chromium() -> Iterator[Browser]:
    if not (chromium := shutil.which("chromium")):
        raise SystemExit("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def _served(root: Path, repository: Path) -> Iterator[str]:
    if packages.JAVA_LIBRARY not in packages.vendored(REPOSITORY):
        raise SystemExit("The page's runtimes are not installed: haeseol vendor")
    handler = functools.partial(_Quiet, directory=_build(root, repository))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _build(root: Path, repository: Path) -> Path:
    """A site of PROBLEMS alone, without their links to other pages."""
    shutil.copytree(packages.vendor_folder(repository), packages.vendor_folder(root))
    shutil.copy(repository / "mkdocs.yml", root)
    for problem in PROBLEMS:
        shutil.copytree(repository / "snippets" / problem, root / "snippets" / problem)
        page = Path("docs/problems", f"{problem}.md")
        text = re.sub(r"(?m)^requires: .*\n", "", (repository / page).read_text("utf-8"))
        (root / page).parent.mkdir(parents=True, exist_ok=True)
        (root / page).write_text(_LINK.sub("](#)", text), "utf-8")
    (root / "docs/index.md").write_text("# 해설\n", "utf-8")
    _run_module(repository, root, "haeseol", "vendor")  # so that the judge's bytecode is current
    _run_module(repository, root, "mkdocs", "build", "-q")
    return root / "site"


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _new_text(root: Path, problem: str, suffix: str) -> Path:
    """A right program that has not been compiled."""
    file = root / f"Main{suffix}"
    comment = (language_of(file.name) or HOST).comment
    right = (root / "snippets" / problem / f"solution{suffix}").read_text("utf-8")
    file.write_text(f"{right}{comment} {time.time()}\n", "utf-8")
    return file


def _open_panel(page: Page) -> None:
    page.get_by_text("내 코드 채점", exact=True).click()
    page.locator(".cm-editor").wait_for(timeout=60_000)


def _judge(page: Page, file: Path) -> None:
    page.locator("[data-part=file]").set_input_files(file)
    page.locator("[data-verdict]").wait_for(state="detached")
    page.get_by_role("button", name="채점", exact=True).click()
    page.wait_for_function("document.querySelector('[data-verdict]')", timeout=600_000)
    shown = page.locator("[data-verdict]")
    if shown.get_attribute("data-verdict") != "AC":
        raise SystemExit(f"{page.url} did not pass in the page: {shown.inner_text()}")


def compare_verdicts(page: Page, root: Path, problem: str, suffix: str) -> None:
    """The first makes the problem's inputs and answers in both.

    In the page it counts from opening the panel, so it also starts the runtimes.
    """

    def in_page() -> None:
        _judge(page, _new_text(root, problem, suffix))

    def in_terminal() -> None:
        file = _new_text(root, problem, suffix)
        command = [sys.executable, "-m", "haeseol", "judge", problem, str(file)]
        subprocess.run(command, cwd=root, check=True, capture_output=True)

    def from_a_closed_panel() -> None:
        _open_panel(page)
        in_page()

    page.goto(f"/problems/{problem}/")
    ours = [_seconds(from_a_closed_panel), _seconds(in_page)]
    theirs = [_seconds(in_terminal) for _ in range(2)]
    for which, shown, terminal in zip(("first", "second"), ours, theirs, strict=True):
        print(
            f"{problem}, {which} verdict: {terminal:.1f} s in the terminal,"
            f" {shown:.1f} s in the page, {shown / terminal:.1f}×"
        )
