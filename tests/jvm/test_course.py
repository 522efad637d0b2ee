"""Every Java program of the course gives in the page what it gives on the real JVM."""

from itertools import islice
from pathlib import Path

import pytest
from page_java import gist

from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.runners.native.workspace import Workspace

ROOT = Path(__file__).parents[2]
PAGES = [
    page for page in load_pages(ROOT) if page.kind == WRITE_UP and any(page.folder.glob("*.java"))
]
SMALL_INPUTS = 12
# A mistake that is too slow gets only so long to show it, and then nothing is compared.
REAL_SECONDS, PAGE_SECONDS = 1.5, 60
UNFINISHED = ("TLE", "MLE", "OLE")


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, id=page.id, marks=pytest.mark.thorough(uses=[page.id])) for page in PAGES],
)
def test_the_same_as_the_real_jvm(page_java, need_language, page):
    need_language("a.java")
    workspace = Workspace(load_problem(page))
    code, spec, real_jvm = workspace.code, workspace.spec, workspace.executor
    small = code.small[:: len(code.small) // SMALL_INPUTS + 1]
    texts = [*(case.input for case in code.cases), *small, *islice(code.largest(), 1)]
    for name in (name for name in workspace.problem.sources if name.endswith(".java")):
        program = spec.program(name)
        megabytes = spec.limits_of(program).megabytes
        seconds = REAL_SECONDS if name.startswith(("wrong", "brute")) else PAGE_SECONDS
        for text in texts:
            how = program, text, Limits(seconds, megabytes)
            real = real_jvm.warm(*how)
            if not real or real.failure:
                real = real_jvm.fresh(*how)
            if real.failure in UNFINISHED:
                break
            ours = page_java.run(
                program.source, text, Limits(PAGE_SECONDS, megabytes), spec.interface
            )
            assert gist(ours) == gist(real), (name, text[:200], ours.error)
