"""`check` holds a solution to the limits that `judge` does."""

import json

import pytest

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.verdict import Stage, Trial
from haeseol.runners.native import machine
from haeseol.runners.native.workspace import Workspace

ANSWER = "import math, time\na, b = map(int, input().split())\nprint(math.gcd(a, b))\n"
BUSY = "while time.process_time() < {}: pass\n"


def add_solution(site, source):
    site.write("@solution_other.py", source)
    site.append(site.PAGE, '\n```python\n--8<-- "own/gcd/solution_other.py"\n```\n')


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("waste", "verdict", "words"),
    [
        ("    x = b'x' * (200 << 20)\n", "MLE", "메모리 초과"),
        ("    " + BUSY.format(4.5), "TLE", "시간 초과"),
        ("    print(' ' * 10**6)\n", "OLE", "출력 초과"),
    ],
)
def test_check_and_judge_agree_on_a_largest_input(site, waste, verdict, words):
    site.append("@inputs.py", "\n\ndef generate(rng, size):\n    return '4 6\\n'\n")
    add_solution(site, f"{ANSWER}if a == 10**9:\n{waste}")
    judged = site.run(
        "haeseol", "judge", "own/gcd", site.path("@solution_other.py"), "--json", "--no-fix"
    )
    assert json.loads(judged.stdout)["verdict"] == verdict
    [fault] = site.faults(thorough=True)
    assert fault.startswith(f"{site.FOLDER}/solution_other.py:") and words in fault


@pytest.mark.parametrize(("slowness", "failure"), [(1, "TLE"), (1.2, "TLE"), (3, "")])
def test_a_slow_machine_is_allowed_for_by_how_slow_it_is(site, monkeypatch, slowness, failure):
    site.edit(site.PAGE, "time_limit: 1", "time_limit: 0.2")
    add_solution(site, ANSWER + BUSY.format(0.4))
    monkeypatch.setattr(machine, "_exercise", lambda: slowness * machine.USUAL_SECONDS)
    workspace = Workspace(load_problem(load_page(site.root, "problems/own/gcd.md")))
    run = workspace.executor.judged(
        workspace.program("solution_other.py"), Trial(Stage.STORED, "4 6\n", "2\n")
    )
    assert run.failure == failure
