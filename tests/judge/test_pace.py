"""A slow loop is told from a slow method, and a program that is slow on every input meets fewer.

The programs' times are made up from their inputs, so that no test rests on a clock.
"""

from contextlib import nullcontext
from dataclasses import replace

import pytest
from programs import program_of

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.thinning import MOST_RUNS
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import Run, Stage, Trial
from haeseol.languages.language import BrowserLimit
from haeseol.runners.native.workspace import Workspace
from haeseol.runners.pyodide.executor import BrowserExecutor

COUNT = 20_000
INPUTS = f"""\
from haeseol import Reader, gen
def generate(rng, size):
    return gen.lines(size, [rng.randint(10, 99) for _ in range(size)])
def largest(rng):
    yield gen.lines({COUNT}, [10] * {COUNT})
def validate(text):
    with Reader(text) as read:
        read.row(read.int(1, {COUNT}), 10, 99)
"""
# Seconds for an input of the largest size times `share`, by the program's text. The limit is 5.
COSTS = {
    "# reference": lambda share: share,
    "# every pair": lambda share: 3000 * share**2,
    "# every triple": lambda share: 10**9 * share**3,
    "# slow loop": lambda share: 9 * share,
    "# every pair, too": lambda share: 2000 * share**2,
    "# stuck on one input": lambda share: 999 if share == 1 else share,
    "# whole table": lambda share: 0.5,
    "# whole table, rare": lambda share: 0.5,
    "# rare": lambda share: share,
}


class Simulated:
    """Every program sums its input. A rare one is wrong where that begins with 13 numbers."""

    def __init__(self, spec):
        self.spec = spec

    def can_run(self, program):
        return True

    def own(self, program, text, seconds=0):
        count, *numbers = map(int, text.split())
        taken = COSTS[program.source.strip()](count / COUNT)
        if seconds and taken > seconds:
            return Run("TLE")
        is_wrong = "rare" in program.source and count == 13 and numbers[0] % 5 == 0
        return Run(output=f"{sum(numbers) + is_wrong}\n", seconds=taken)

    def judged(self, program, trial, if_stuck=None):
        return self.own(program, trial.input, self.spec.limits_of(program).seconds)

    rough = judged

    def diagnose(self, program, text):
        return None


def judge_of(site, source, slow="# every pair"):
    files = {"solution.py": "# reference", "slow_pairs.py": slow, "wrong_rare.py": "# rare"}
    files |= {"inputs.py": INPUTS, "cases/sample-1.in": "1\n10\n", "cases/sample-1.out": "10\n"}
    for name, text in files.items():
        site.write(f"snippets/boj/1/{name}", text)
    front = "title: 합\ndate: 2026-12-25\ntags: 수학\ntime_limit: 1\nmemory_limit: 128"
    site.write("docs/problems/boj/1.md", f"---\n{front}\n---\n")
    code = Workspace(load_problem(load_page(site.root, "problems/boj/1.md"))).code
    return Judge(code, Simulated(code.spec), program_of("a.py", source))


@pytest.mark.parametrize(
    ("source", "slow", "lesson", "said"),
    [
        ("# slow loop", "# every pair", "", {"방법은 맞습니다", "PyPy"}),
        ("# every pair, too", "# every pair", "slow_pairs.py", {"방법을 바꿔야"}),
        ("# every pair, too", "# every triple", "", {"방법을 바꿔야"}),
    ],
)
def test_a_time_out_is_explained_by_its_growth(site, source, slow, lesson, said):
    result = judge_of(site, source, slow).decide()
    phrases = {"방법은 맞습니다", "방법을 바꿔야", "PyPy", "input()"}
    assert (result.verdict, result.mistake) == ("TLE", lesson)
    assert {phrase for phrase in phrases if phrase in result.hint} == said


def test_a_loop_that_one_input_keeps_from_ending_is_called_neither(site):
    hint = judge_of(site, "# stuck on one input").decide().hint
    assert "방법" not in hint and "PyPy" not in hint


def test_one_s_own_input_gets_no_count_and_no_advice(site):
    judge = judge_of(site, "# stuck on one input")
    judge.spec = replace(judge.spec, pypy=("solution.py",))
    result = judge.attempt(Trial(Stage.TYPED, f"{COUNT}\n10\n", "10\n"))
    assert (result.verdict, result.hint) == ("TLE", "제한은 5초입니다.")


def test_a_program_that_is_slow_on_every_input_meets_fewer_and_is_caught_as_before(site):
    everything = judge_of(site, "# reference").decide()
    fewer = judge_of(site, "# whole table").decide()
    assert everything.tried > 200 and everything.notes == ()
    assert fewer.verdict == "AC" and fewer.tried <= MOST_RUNS
    assert f"{everything.tried}개 가운데 {fewer.tried}개" in fewer.notes[0]
    assert judge_of(site, "# whole table, rare").decide().verdict == "WA"


@pytest.mark.parametrize(("file", "passes"), [("a.cpp", False), ("a.py", True)])
def test_the_page_lends_a_compiled_program_none_of_the_reference_s_time(site, file, passes):
    """The limit is 1 second, and 5 for Python."""

    class Page(BrowserExecutor):
        def attempt(self, *_):
            return Run(output="10\n", seconds=4)

    page = Page(None, judge_of(site, "").spec, judging=True)
    trial = Trial(Stage.LARGEST, "1\n10\n", "10\n", reference_seconds=1)
    with nullcontext() if passes else pytest.raises(BrowserLimit, match=r"4\.0초"):
        assert page.judged(program_of(file, ""), trial).output == "10\n"


@pytest.mark.parametrize(
    ("stage", "needed", "ending"),
    [
        (Stage.LARGEST, 3.4, ""),
        (Stage.LARGEST, 3.6, "undecided"),
        (Stage.LARGEST, 9.4, "undecided"),
        (Stage.LARGEST, 9.6, "TLE"),
        (Stage.SMALL, 3.6, "TLE"),
    ],
)
def test_java_that_the_real_jvm_might_finish_in_time_is_no_time_out(site, stage, needed, ending):
    """Java's limit is 3 seconds, and the reference lends it half a second."""

    class Page(BrowserExecutor):
        def attempt(self, program, trial, seconds, if_stuck):
            return Run(output="10\n", seconds=needed) if needed <= seconds else Run("TLE")

    page = Page(None, judge_of(site, "").spec, judging=True)
    trial = Trial(stage, "1\n10\n", "10\n", reference_seconds=0.1)
    with pytest.raises(BrowserLimit) if ending == "undecided" else nullcontext():
        assert page.judged(program_of("a.java", ""), trial).failure == ending
