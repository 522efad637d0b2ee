"""The step at which a run parts from that of the mended program."""

import io
import re
import sys
from contextlib import redirect_stdout, suppress

import pytest

from haeseol.judge.verdict import Run
from haeseol.runners.pyodide import parting
from haeseol.runners.pyodide.run import FILE
from haeseol.runners.stepping.recorder import Enough


class Here:
    """Stands in for the worker, and runs a program in this process."""

    def size(self):
        return self.output.tell()

    def written(self, descriptor):
        return self.output.getvalue()

    def follow(self, recorder):
        self.output, outer = io.StringIO(), sys.gettrace()
        code = compile(recorder.source, FILE, "exec")
        with redirect_stdout(self.output), suppress(Enough, IndexError):
            sys.settrace(recorder.follow)
            try:
                exec(code, {"__name__": "__main__"})
            finally:
                sys.settrace(outer)
        return Run()


def parted(source, old, new):
    """The reader's step, the name of what differs, and the text of both values."""
    host, mended = Here(), source.replace(old, new)
    line = source[: source.index(old)].count("\n") + 1
    follower = parting.Traced(host, host.follow)
    found = parting.find(follower, source, mended, line)
    moments, _ = follower.up_to(source, found.step)
    shown = parting.described(follower, found, source, mended, moments)
    step = moments[shown["at"]]
    marked = [re.findall(r'(?:is-new">|<code>)(.*?)<', html, re.S) for html in shown["values"]]
    return step, shown["name"], marked


TO_ONE = """d = [0] * 100_000
for i in range(2, 643):
    d[i] = d[i - 1] + 1
    if i % 3 == 0:
        d[i] = min(d[i], d[i // 3] + 1)
    elif i % 2 == 0:
        d[i] = min(d[i], d[i // 2] + 1)
print(d[642])
"""


def test_a_branch_that_is_checked_in_vain_parts_nothing_until_it_matters():
    step, name, marked = parted(TO_ONE, "elif", "if")
    assert (step.variables["i"].text, step.line, name) == ("642", 5, "d")
    assert marked == [["11"], ["10"]] and "642" in step.variables["d"].columns


def test_a_parting_after_more_steps_than_are_ever_recorded():
    source = "for i in range(60_000):\n    pass\nq = [1, 2]\nx = q.pop()\nprint(x)\n"
    step, name, _ = parted(source, "pop()", "pop(0)")
    assert (step.line, name) == (4, "q") and step.number > 120_000


COUNT = """def count(names):
    seen = {}
    for name in names:
        seen[name] = 1
    return seen
print(count("abca"))
"""
WALK = """def walk(depth):
    if depth == 2:
        return 1
    return walk(depth + 1)
print(walk(0))
"""


@pytest.mark.parametrize(
    ("source", "old", "new", "line", "name"),
    [
        (WALK, "+ 1", "+ 2", 4, "호출"),
        (WALK, "return 1", "return 0", 3, "일어난 일"),
        ("a = 1\nb = 2\nprint(a)\nprint(b)\n", "print(a)", "print(b)", 3, "쓴 출력"),
        ("a = [1]\nfor i in range(2):\n    b = a[i]\n", "range(2)", "range(1)", 2, "일어난 일"),
        ("s = 0\nfor i in 1, 2:\n    s += i\n    print(s)\n", "    print", "print", 3, "쓴 출력"),
        ("d = (\n    1,\n    2,\n)\nprint(d[1])\n", "2", "3", 1, "d"),
        ("n = 2\nwhile n > 0:\n    n -= 0\nprint(n)\n", "-= 0", "-= 1", 3, "n"),
        ("a = [*range(40, 0, -1)]\nb = a\nprint(b[0])\n", "b = a", "b = sorted(a)", 2, "b"),
    ],
)
def test_the_step_and_what_differs_there(source, old, new, line, name):
    step, found, (mine, mended) = parted(source, old, new)
    assert (step.line, found) == (line, name) and mine != mended


def test_the_step_is_the_round_in_which_values_first_differ():
    step, _, _ = parted(COUNT, "= 1", "= seen.get(name, 0) + 1")
    assert (step.line, step.variables["seen"].columns) == (4, ("'a'", "'b'", "'c'"))
