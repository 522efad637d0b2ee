"""Java in the page against the real JVM: what is fetched, a whole verdict, and computing."""

import functools
import gzip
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

PROBLEMS = ("boj/1074", "boj/14891", "programmers/43165")
PROGRAMS = sorted(Path(__file__).with_name("java_programs").glob("*.java"))
TIMES = 3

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


def java_in_the_page(site: Path) -> None:
    if not (chromium := shutil.which("chromium")):
        return
    build = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", str(site)]
    subprocess.run(build, cwd=REPOSITORY, check=True)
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
            _compare_verdicts(page, problem, site / "Main.java")
        for path in PROGRAMS:
            _compare_computing(page, path)
        server.shutdown()


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _compare_verdicts(page: Page, problem: str, file: Path) -> None:
    """Each is of a text that has not been compiled. The page's first includes starting Java."""

    def edit() -> None:
        right = (REPOSITORY / "snippets" / problem / "solution.java").read_text("utf-8")
        file.write_text(f"{right}// {time.time()}\n", "utf-8")

    def in_page() -> None:
        edit()
        page.locator("[data-part=file]").set_input_files(file)
        page.locator("[data-verdict]").wait_for(state="detached")
        page.get_by_role("button", name="채점", exact=True).click()
        page.locator("[data-verdict=AC]").wait_for(timeout=600_000)

    def in_terminal() -> None:
        edit()
        command = [sys.executable, "-m", "haeseol", "judge", problem, str(file)]
        subprocess.run(command, cwd=REPOSITORY, check=True, capture_output=True)

    page.get_by_text("내 코드 채점", exact=True).click()
    first, again = _seconds(in_page), _seconds(in_page)
    terminal = statistics.median(_seconds(in_terminal) for _ in range(TIMES))
    print(
        f"{problem}: {terminal:.1f} s in the terminal; in the page {first:.1f} s at first"
        f" ({first / terminal:.1f}×), then {again:.1f} s ({again / terminal:.1f}×)"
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
