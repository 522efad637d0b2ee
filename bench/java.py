"""Java in the page against the real JVM: what is fetched, a whole verdict, and computing."""

import functools
import gzip
import re
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench.write_ups import REPOSITORY
from haeseol.content.interfaces.streams import Streams
from haeseol.content.spec import Limits
from haeseol.languages.java import LANGUAGE
from haeseol.languages.program import Program
from haeseol.runners.native.runner import shared_runner
from haeseol.site import packages

PROBLEMS = ("boj/1074", "boj/1753", "programmers/43165")
PROGRAMS = sorted(Path(__file__).with_name("java_programs").glob("*.java"))
TIMES = 3

_LINK = re.compile(r"\]\((?!http)[^)\n]*\.(?:md|ipynb)[^)\n]*\)")
_RUN = """async (text) => {
  const { fetchJava } = await import(new URL("assets/haeseol/jvm/fetching.js", location.origin));
  const { imports } = JSON.parse(document.querySelector("script[type=importmap]").textContent);
  const [compiler, library] = ["@wasm-oj/toolchain-java", "java-library"].map(
    (name) => new URL(imports[name], location).href,
  );
  window.java ??= await fetchJava({ compiler, library });
  const source = JSON.stringify({ files: { "Main.java": text }, main: "Main" });
  return java.run(source, "", { seconds: 100, megabytes: 512, maxOutput: 1000 });
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def java_in_the_page(root: Path) -> None:
    if not (chromium := shutil.which("chromium")):
        return
    if packages.JAVA_LIBRARY not in packages.vendored(REPOSITORY):
        raise SystemExit("The page's Java is not installed: haeseol vendor")
    site = _build(root)
    patterns = "vendor/java-library*/*.bin", "vendor/@wasm-oj/**/*.wasm", "haeseol/jvm/**/*.js"
    files = [file for pattern in patterns for file in (site / "assets").glob(pattern)]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"Java in the page: {size / 1e6:.1f} MB gzipped")
    handler = functools.partial(_Quiet, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for problem in PROBLEMS:
            page.goto(f"http://127.0.0.1:{server.server_port}/problems/{problem}/")
            _compare_verdicts(page, problem, root)
        for path in PROGRAMS:
            _compare_computing(page, path)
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


def _compare_verdicts(page: Page, problem: str, root: Path) -> None:
    """Each is of a text that has not been compiled.

    The first makes the problem's inputs and answers in both, and starts Python and Java in the page.
    """
    file = root / "Main.java"

    def edit() -> None:
        right = (root / "snippets" / problem / "solution.java").read_text("utf-8")
        file.write_text(f"{right}// {time.time()}\n", "utf-8")

    def in_page() -> None:
        edit()
        page.locator("[data-part=file]").set_input_files(file)
        page.locator("[data-verdict]").wait_for(state="detached")
        page.get_by_role("button", name="채점", exact=True).click()
        shown = page.locator("[data-verdict]")
        if shown.get_attribute("data-verdict", timeout=600_000) != "AC":
            raise SystemExit(f"{problem} did not pass in the page: {shown.inner_text()}")

    def in_terminal() -> None:
        edit()
        command = [sys.executable, "-m", "haeseol", "judge", problem, str(file)]
        subprocess.run(command, cwd=root, check=True, capture_output=True)

    page.get_by_text("내 코드 채점", exact=True).click()
    page.locator(".cm-editor").wait_for(timeout=60_000)
    ours = [_seconds(in_page) for _ in range(2)]
    theirs = [_seconds(in_terminal) for _ in range(2)]
    for which, shown, terminal in zip(("first", "second"), ours, theirs, strict=True):
        print(
            f"{problem}, {which} verdict: {terminal:.1f} s in the terminal,"
            f" {shown:.1f} s in the page, {shown / terminal:.1f}×"
        )


def _compare_computing(page: Page, path: Path) -> None:
    source, runner = path.read_text("utf-8"), shared_runner()
    built = runner.prepare(Program(path.name, source, LANGUAGE), Streams(), None)
    real = [runner.run(built, "", Limits(100, 512)) for _ in range(TIMES)]
    ours = [page.evaluate(_RUN, f"{source}// {attempt}") for attempt in range(TIMES)]
    if ours[0]["output"] != real[0].output:
        raise SystemExit(f"The two JVMs disagree on {path.name}.")
    jvm = statistics.median(run.seconds for run in real)
    in_page = statistics.median(run["seconds"] for run in ours)
    print(f"{path.stem}: {jvm:.2f} s on the JVM, {in_page:.2f} s in the page, {in_page / jvm:.1f}×")
