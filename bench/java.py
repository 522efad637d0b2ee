"""Java in the page against the real JVM: what is fetched, a whole verdict, and computing."""

import gzip
import statistics
from pathlib import Path

from playwright.sync_api import Page

from bench.in_page import PROBLEMS, browsing, compare_verdicts
from haeseol.content.interfaces.streams import Streams
from haeseol.content.spec import Limits
from haeseol.languages.java import LANGUAGE
from haeseol.languages.program import Program
from haeseol.runners.native.runner import shared_runner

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


def java_in_the_page(root: Path) -> None:
    with browsing(root) as page:
        patterns = "vendor/java-library*/*.bin", "vendor/@wasm-oj/**/*.wasm", "haeseol/jvm/**/*.js"
        files = [file for pattern in patterns for file in (root / "site/assets").glob(pattern)]
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"Java in the page: {size / 1e6:.1f} MB gzipped")
        for problem in PROBLEMS:
            compare_verdicts(page, root, problem, ".java")
        for path in PROGRAMS:
            _compare_computing(page, path)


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
