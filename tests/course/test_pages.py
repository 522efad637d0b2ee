"""This repository's own pages. Here a notice fails too: nothing of ours needs a label."""

import re
import tomllib
from pathlib import Path

import pytest
from programs import program_of

from haeseol.base.faults import Fault
from haeseol.checks.report import faulty
from haeseol.checks.testing import require_clean
from haeseol.checks.verify import quick_report, thorough_report
from haeseol.checks.whole_site import site_faults
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Stage
from haeseol.runners.native.workspace import Workspace

ROOT = Path(__file__).parents[2]
PAGES = [page for page in load_pages(ROOT) if page.is_public]
WRITE_UPS = [page for page in PAGES if page.kind == WRITE_UP]
ONLY_FOR_SOME = re.compile(r"(?ms)^(/{3,}) only \| .*?^\1$")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.id)


def require_spotless(report):
    require_clean(report)
    assert not report.notices, "\n".join(map(str, report.notices))


def test_folders_and_the_order_of_the_path():
    assert [str(fault) for fault in site_faults(ROOT, load_pages(ROOT))] == []


@each(PAGES)
@pytest.mark.fills_the_cache
def test_quick(page):
    require_spotless(quick_report(page))


@each(WRITE_UPS)
def test_it_has_all_that_a_write_up_here_has(page):
    needed = {"solution.py", "solution.java", "solution.cpp", "brute.py", "inputs.py", "figures.py"}
    problem = load_problem(page)
    assert needed | ({"solution.js"} if page.meta.signature else set()) <= problem.sources.keys()
    assert problem.named("wrong")


@each(WRITE_UPS)
def test_its_first_mistake_is_there_in_java(page):
    first = re.search(r"/// mistake \| (\w+)\.", page.text)[1]
    assert (page.folder / f"{first}.java").is_file()


@each(WRITE_UPS)
def test_its_excerpts_and_steppers_follow_a_reader_of_java_or_cpp(page):
    for_all = ONLY_FOR_SOME.sub("", page.text)
    for file, section in re.findall(r'--8<-- "([^":]+)\.py:([^"]+)"', for_all):
        for suffix in ".java", ".cpp":
            source = (ROOT / "snippets" / (file + suffix)).read_text("utf-8")
            assert f"[start:{section}]" in source, (file + suffix, section)
    exhibits = quick_report(page).exhibits
    for name in re.findall(r"/// figure \| (\S+)", for_all):
        if exhibits.figures[name].open().code:
            assert {each.language for each in exhibits.listings[name]} == {"java", "cpp"}, name


@each(WRITE_UPS)
@pytest.mark.thorough
@pytest.mark.every_problem
@pytest.mark.usefixtures("remembered")
def test_thorough(page):
    require_spotless(quick_report(page))
    report = thorough_report(page)
    require_spotless(report)
    assert report.verified["drawn"] >= 6, "the main figure must take the input, and fit small ones"


def mistakes(problem, listed):
    """The `wrong_*` files, and each entry of mutants/<id>.toml: [old, new] edits to solution.py.

    A `wrong_*` that only a big stored case can show is listed there under `needs_big`.
    """
    for name in problem.named("wrong"):
        if name.endswith(".py") and name not in listed.get("needs_big", []):
            yield name, problem.sources[name]
    for mutant in listed["mutant"]:
        source = problem.sources["solution.py"]
        for old, new in mutant["edits"]:
            assert old in source, f"{mutant['mistake']}: solution.py has no {old!r}"
            source = source.replace(old, new)
        yield mutant["mistake"], source


def is_caught(workspace, source):
    """By a wrong answer or an error. Running out of time shows nothing about the inputs."""
    program = program_of("mutant.py", source)
    for text in workspace.code.small:
        run = workspace.executor.fresh(program, text, Limits(3, 512))
        assert run.failure != "CE" and "NameError" not in run.error, run.error
        trial = workspace.answers.trial(Stage.SMALL, text)
        if (verdict := workspace.code.verdict(trial, run)) != "AC":
            return verdict in ("WA", "RE")
    return False


@each(WRITE_UPS)
@pytest.mark.thorough
@pytest.mark.every_problem
def test_small_generated_inputs_alone_catch_each_mistake(page, remembered):
    def missed():
        path = ROOT / "tests/mutants" / f"{page.id}.toml"
        workspace = Workspace(load_problem(page))
        programs = mistakes(workspace.problem, tomllib.loads(path.read_text("utf-8")))
        return faulty(
            Fault(str(path), 1, n) for n, source in programs if not is_caught(workspace, source)
        )

    require_clean(remembered(["mutants", Path(__file__).read_bytes(), page.text], missed))


@pytest.mark.thorough(uses=[])
def test_a_mutant_that_only_times_out_is_not_caught(site):
    [page] = [page for page in load_pages(site.root) if page.kind == WRITE_UP]
    workspace = Workspace(load_problem(page))
    assert is_caught(workspace, "print(0)") and not is_caught(workspace, "while True: pass")
