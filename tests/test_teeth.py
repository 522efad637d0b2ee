"""The generators find every classic mistake by themselves, without the stored cases.

A mistake is a `wrong_*` file, or an entry of mutants/<id>.toml: edits to solution.py, each
[old, new]. A `wrong_*` that only a big stored case can show is listed there under `needs_big`.
"""

import tomllib
from pathlib import Path

import pytest

from haeseol.judge.bench import Bench
from haeseol.judge.runner import shared_runner
from haeseol.judge.trials import SMALL, Trial, verdict_of
from haeseol.judge.verdict import Limits
from haeseol.problem.page import load_page
from haeseol.problem.roles import load_problem

HERE = Path(__file__).parent


def mistakes(problem, listed):
    for name in problem.named("wrong"):
        if name not in listed.get("needs_big", []):
            yield name, problem.sources[name]
    for mutant in listed.get("mutant", []):
        source = problem.sources["solution.py"]
        for old, new in mutant["edits"]:
            assert old in source, f"{mutant['mistake']}: solution.py has no {old!r}"
            source = source.replace(old, new)
        yield mutant["mistake"], source


def is_caught(bench, source):
    program = shared_runner().prepare("mutant.py", source)
    for text in bench.author.small:
        run = shared_runner().run(program, text, Limits(1, 512))
        assert run.failure != "CE" and "NameError" not in run.error, run.error
        trial = Trial(SMALL, text, bench.answer("solution.py", text))
        if verdict_of(bench.author, trial, run) != "AC":
            return True
    return False


@pytest.mark.parametrize("path", sorted(HERE.glob("mutants/*/*.toml")), ids=lambda path: path.stem)
def test_small_generated_inputs_catch_each_mistake(path):
    problem = load_problem(load_page(HERE.parent, f"problems/{path.parent.name}/{path.stem}.md"))
    bench = Bench(problem)
    programs = dict(mistakes(problem, tomllib.loads(path.read_text("utf-8"))))
    assert programs
    assert [name for name, source in programs.items() if not is_caught(bench, source)] == []
