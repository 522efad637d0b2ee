"""`haeseol run`, the id that a file gives, and what `add` does to the page."""

import pytest

from haeseol.base.faults import Refusal
from haeseol.cli.add import add_role
from haeseol.cli.judge import run_file
from haeseol.cli.whose import problem_of

RIGHT = "import math\nprint(math.gcd(*map(int, input().split())))\n"
NEVER_ONE = "import math\nprint(max(2, math.gcd(*map(int, input().split()))))\n"


@pytest.fixture
def here(site, monkeypatch):
    monkeypatch.chdir(site.root)
    return site


def test_run_shows_both_outputs(here, capsys):
    here.write("gcd.py", NEVER_ONE)
    here.write("mine.txt", "9 4\r\n")
    assert here.run("haeseol", "run", "gcd.py").returncode == 0
    done = here.run("haeseol", "run", "own/gcd", "gcd.py", "--input", "mine.txt")
    assert done.returncode == 1 and "내 출력:\n    2\n  맞는 출력:\n    1\n" in done.stdout
    here.write("mine.txt", "0 0\n")
    for case, typed, words in [
        (None, here.path("mine.txt"), "조건에 맞지"),
        ("sampel-1", None, "sample-1"),
        ("sample-1", here.path("mine.txt"), "하나만"),
    ]:
        with pytest.raises(Refusal, match=words):
            run_file("own/gcd", here.path("gcd.py"), case, typed, False)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("1074.py", "", "boj/1074"),
        ("BOJ_1074_Z.java", "", "boj/1074"),
        ("Main1074.java", "", "boj/1074"),
        ("two_sum_ii.py", "", "leetcode/two-sum-ii"),
        ("snippets/boj/2/mine.py", "", "boj/2"),
        ("a.cpp", "#include <cstdio>\n// https://www.acmicpc.net/problem/1074\n", "boj/1074"),
        ("Main.java", "/*\n * 백준 1074번 Z\n */\n", "boj/1074"),
        ("a.py", "# own/gcd\n", "own/gcd"),
        ("sol2.py", "", None),
        ("10740.py", "", None),
        ("swea_1074.py", "", None),
        ("a.py", "# n <= 1074\n", None),
        ("a.py", "# hello\nx = 1\n# boj/1074\n", None),
        ("1074.py", "# own/gcd\n", None),
    ],
)
def test_a_file_names_its_problem_or_is_refused(here, name, text, problem):
    for known in "boj/1074", "boj/2", "leetcode/two-sum", "leetcode/two-sum-ii":
        here.write(f"docs/problems/{known}.md", "")
    here.write(name, text)
    if problem:
        assert problem_of(here.path(name)) == problem
    else:
        with pytest.raises(Refusal, match="ID를 적으세요"):
            problem_of(here.path(name))


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("cp949", "\r\n")])
def test_a_mistake_needs_no_bookkeeping(here, encoding, end):
    head = here.read(here.PAGE) + "\n/// untested\n```text\n## 코드 속\n```\n///\n"
    tail = "\n## 맺음  \n\n끝"
    here.write(here.PAGE, (head + tail).replace("\n", end).encode(encoding))
    here.write("a.py", NEVER_ONE)
    assert add_role("own/gcd", "wrong_never_one", here.path("a.py")) == 0
    whole = head + "\n/// mistake | wrong_never_one.py\n///\n" + tail
    assert here.path(here.PAGE).read_bytes() == whole.replace("\n", end).encode(encoding)
    assert here.read("@cases/never-one.out") == "1\n" and here.faults() == []
    before = here.sources()
    assert add_role("own/gcd", "wrong_never_one") == 0 and here.sources() == before


@pytest.mark.thorough(uses=[])
def test_the_same_add_again_saves_the_counterexample(here):
    assert add_role("own/gcd", "wrong_x") == 0
    assert add_role("own/gcd", "wrong_x") == 1 and not here.path("@cases/x.in").exists()
    here.write("@wrong_x.py", NEVER_ONE)
    assert add_role("own/gcd", "wrong_x") == 0
    assert here.read(here.PAGE).count("| wrong_x.py") == 1 and here.faults() == []


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("source", [RIGHT, "print(", "print(undefined)"])
def test_a_program_that_is_no_mistake_changes_nothing(here, source):
    here.write("a.py", source)
    before = here.sources()
    assert add_role("own/gcd", "wrong_x", here.path("a.py")) == 1 and here.sources() == before


def test_another_solution_is_shown_beside_the_first(here):
    here.write("a.py", RIGHT)
    assert add_role("own/gcd", "solution_library", here.path("a.py")) == 0
    assert 'solution_library.py"\n```\n\n## 복잡도' in here.read(here.PAGE)
    assert here.faults() == []
