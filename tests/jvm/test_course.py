"""Every Java program of the course gives in the page what it gives on the real JVM."""

from pathlib import Path
from random import Random

import pytest
from page_java import gist

from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge.inputs import GENERATE, LARGEST
from haeseol.judge.modules import Modules
from haeseol.runners.native.workspace import Workspace

ROOT = Path(__file__).parents[2]
PAGES = [
    page for page in load_pages(ROOT) if page.kind == WRITE_UP and any(page.folder.glob("*.java"))
]
TEMPLATES = sorted(ROOT.glob("snippets/topics/**/*.java"))
SMALL_SIZES = (1, 1, 2, 2, 3, 4, 5, 7, 9, 12, 16, 20)
# Of CPU time. A mistake that is too slow gets only so long to show it, and then nothing is compared.
MISTAKE_SECONDS, SECONDS = 1, 60
UNFINISHED = ("TLE", "MLE", "OLE")


def inputs_of(spec):
    """Stored, small and largest. They are not validated, which is dear and another test's job."""
    modules = Modules(spec.folder, spec.sources, seconds=600)
    texts = [case.input for case in spec.cases]
    texts += modules.call(
        GENERATE, lambda generate: [generate(Random(n), size) for n, size in enumerate(SMALL_SIZES)]
    )
    texts.append(modules.call(LARGEST, lambda largest: next(largest(Random(0)))))
    return list(dict.fromkeys(texts))


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, id=page.id, marks=pytest.mark.thorough(uses=[page.id])) for page in PAGES],
)
@pytest.mark.every_problem
def test_the_same_as_the_real_jvm(page_java, need_language, page):
    need_language("a.java")
    workspace = Workspace(load_problem(page))
    spec, real_jvm, texts = workspace.spec, workspace.executor, inputs_of(workspace.spec)
    for name in (name for name in workspace.problem.sources if name.endswith(".java")):
        program, is_right = spec.program(name), name.startswith("solution")
        limits = Limits(SECONDS, spec.limits_of(program).megabytes)
        real_limits = limits if is_right else Limits(MISTAKE_SECONDS, limits.megabytes)
        for text in texts:
            how = program, text, real_limits
            real = real_jvm.warm(*how) or real_jvm.fresh(*how)
            if real.failure in UNFINISHED and not is_right:
                break
            assert not (is_right and real.failure), (name, text[:200], real.error)
            ours = page_java.run(program.source, text, limits, spec.interface)
            if gist(ours) != gist(real):  # the last word is with a JVM that has run nothing else
                assert gist(ours) == gist(real_jvm.fresh(*how)), (name, text[:200], ours.error)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=f"{folder}/{path.name}", marks=pytest.mark.thorough(uses=[folder]))
        for path in TEMPLATES
        for folder in [path.parent.relative_to(ROOT / "snippets").as_posix()]
    ],
)
def test_a_topic_s_template_gives_its_stored_answers(page_java, path):
    """The topic's own checks hold the real JVM to the same files."""
    cases = sorted(path.parent.glob("cases/*.in"))
    assert cases
    for case in cases:
        run = page_java.run(path.read_text("utf-8"), case.read_text("utf-8"))
        expected = case.with_suffix(".out").read_text("utf-8")
        assert (run.failure, run.output.split()) == ("", expected.split()), (case.name, run.error)
