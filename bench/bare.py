"""What a first build would cost if it did nothing but compile and run the pages' programs."""

import time
from dataclasses import replace

from bench.generators import Site
from haeseol.checks.parallel import in_parallel
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import Page, load_pages
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.languages import language_of
from haeseol.runners.native.workspace import Workspace

# The rest are copies of these, so the time is scaled.
SAMPLED_PAGES = 150


def compilers_and_runs(site: Site) -> dict[str, float]:
    """With the build's own precompiled headers, warm javac and fork server."""
    if not site.is_ours:
        return {}
    pages = [page for page in load_pages(site.root) if page.kind == WRITE_UP]
    sample = sorted(pages, key=lambda page: page.id.rpartition("/")[2])[:SAMPLED_PAGES]
    start = time.perf_counter()
    list(in_parallel(_compile_and_run, sample))
    scaled = (time.perf_counter() - start) * len(pages) / len(sample)
    return {"compilers and runs alone (s)": scaled}


def _compile_and_run(page: Page) -> None:
    """Each solution on every stored case, and each other program on one."""
    workspace = Workspace(load_problem(page))
    problem = workspace.problem
    others = problem.named("brute") + problem.named("wrong") + problem.named("slow")
    for name in filter(language_of, problem.solutions + others):
        own = workspace.program(name)
        uncached = replace(own, source=f"{own.source}{own.language.comment} bare\n")
        for case in problem.cases if name in problem.solutions else problem.cases[:1]:
            workspace.executor.fresh(uncached, case.input, Limits(10, 1024))
