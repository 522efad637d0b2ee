"""What the judge says of a wrong program: the lesson, the cause and a small input."""

import pytest
from programs import program_of

from haeseol import Reader, gen
from haeseol.content.interfaces import line_edits, value_edits
from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.lessons import LIKELY, Overlap
from haeseol.judge.shrink import shrink
from haeseol.judge.trials import Judge
from haeseol.runners.native.workspace import Workspace

READ = "import math\na, b = map(int, input().split())\ng = math.gcd(a, b)\n"


def decide(root, source, file="a.py", problem="own/gcd"):
    workspace = Workspace(load_problem(load_page(root, f"problems/{problem}.md")))
    return Judge(workspace.code, workspace.executor, program_of(file, source)).decide()


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        (READ.replace("input()", "input('두 수: ')") + "print(g)", "안내문도 출력"),
        (READ + "print(a, b)\nprint(g)", "다른 것도 출력"),
        (READ + "print('답:', g)", "다른 것도 출력"),
        (READ + "print(g / 1)", "`//`"),
        (READ + "print([g])", "리스트를 통째로"),
        (READ, "아무것도 출력하지"),
        ("import sys\nsys.stdin = open('input.txt')\n" + READ, "파일을 여는 줄"),
        (READ + "input()", "더 읽으려"),
        ("a = int(input())", "수가 여럿"),
        ("def f(): f()\nf()", "setrecursionlimit"),
        ("import sortedcontainerz", "`sortedcontainerz`"),
    ],
    ids=lambda value: value[-20:],
)
def test_the_cause_is_said_in_words_and_no_lesson_is_guessed(shared_site, source, words):
    result = decide(shared_site.root, source)
    assert words in result.hint and result.mistake == "", result


def test_an_ordinary_wrong_answer_gets_no_guess(shared_site):
    result = decide(shared_site.root, READ + "print(g + (a > b))")
    assert (result.verdict, result.hint, result.mistake, result.input) == ("WA", "", "", "2 1\n")


@pytest.mark.thorough(uses=[])
def test_a_mistake_is_known_by_where_it_fails_whatever_it_prints(shared_site):
    loop = "a, b = map(int, input().split())\nwhile b > 1: a, b = b, a % b\n"
    for ending, certain in [("print(a)", True), ("print(a if b == 0 or a == 1 else -1)", False)]:
        result = decide(shared_site.root, loop + ending)
        assert (result.mistake, result.certain) == ("wrong_stops_early.py", certain)


def test_failing_nearly_everywhere_is_no_likeness():
    assert Overlap(inputs=80, mine=78, theirs=78, both=78, alike=3).fit < LIKELY
    assert Overlap(inputs=80, mine=20, theirs=22, both=20, alike=0).fit > LIKELY


@pytest.mark.thorough(uses=[])
def test_a_time_out_names_its_limit_and_the_slow_lesson_only_if_that_is_slow_there_too(site):
    site.edit(site.PAGE, "time_limit: 1", "time_limit: 0.5\ntime_bonus: false")
    site.write("@slow_counting.py", site.read("@brute.py"))
    result = decide(
        site.root, READ + "print(next(d for d in range(a, 0, -1) if a % d == b % d == 0))"
    )
    assert (result.verdict, result.mistake) == ("TLE", "slow_counting.py")
    assert "0.5초" in result.hint and f"입력 {result.tried - 1}개를 통과" in result.hint
    assert decide(site.root, "while True: pass").mistake == ""
    site.edit(site.PAGE, "time_limit: 0.5", "time_limit: 5")  # fresh memory can be slow to fill
    table = decide(site.root, READ + "table = [0] * a\nprint(g)")
    assert (table.verdict, table.mistake) == ("MLE", "")


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("int c = a * 2000000000; std::cout << c;", "오버플로"),
        ("int c[2] = {}; c[a + 1] = a; std::cout << -c[0];", "범위를 벗어"),
        ("std::vector<int> c(2); std::cout << c[a + 1] * 0 - 1;", "범위를 벗어"),
    ],
)
def test_the_sanitizers_name_the_line(shared_site, need_language, body, words):
    need_language("a.cpp")
    source = f"#include <iostream>\n#include <vector>\nint main() {{ int a; std::cin >> a; a++;\n{body}\n}}"
    result = decide(shared_site.root, source, "a.cpp")
    assert (result.line, words in result.hint) == (4, True), result


def test_a_checker_gives_its_reason_and_the_line_that_it_refuses(site):
    site.write("@solution.py", "print('YES\\nNO\\nYES')")
    for name in [
        "@inputs.py",
        "@brute.py",
        "@wrong_stops_early.py",
        "@cases/stops-early.in",
        "@cases/stops-early.out",
    ]:
        site.path(name).unlink()
    site.write("@cases/sample-1.out", "YES\nNO\nYES\n")
    assert "대문자" in decide(site.root, "print('yes\\nno\\nyes')").hint
    site.write("@checker.py", "def check(_, e, a):\n    return e == a.upper() or '어긋납니다.'\n")
    result = decide(site.root, "print('yes\\nno\\nno')")
    assert (result.hint, result.wrong_line) == ("어긋납니다.", 3)


@pytest.mark.thorough(uses=[])
def test_what_the_source_s_judge_would_refuse_is_noted(site, need_language):
    need_language("a.java")
    site.copy_problem("boj/1")
    body = "var s = new java.util.Scanner(System.in); System.out.println(s.nextBigInteger().gcd(s.nextBigInteger()));"
    source = f"package a.b;\nclass Gcd {{ public static void main(String[] x) {{ {body} }} }}"
    result = decide(site.root, source, "a.java", "boj/1")
    assert (
        result.verdict == "AC"
        and ["`package`" in result.notes[0], "`Main`" in result.notes[1]] == [True] * 2
    )


def sequence(read):
    return read.row(read.int(1, 10**5), -(10**9), 10**9)


def pairs(read):
    n, m = read.ints((1, 10**4), (0, 10**4))
    return [read.ints((1, n), (1, n)) for _ in range(m)]


def grid(read):
    n, m = read.ints((1, 99), (1, 99))
    return [read.line(f"[.#]{{{m}}}") for _ in range(n)]


def arguments(read):
    numbers = read.numbers((1, 10**5), 0, 10**9)
    read.require(len(read.numbers((1, 10**5), 0, 9)) == len(numbers), "")
    return numbers


@pytest.mark.parametrize(
    ("read", "text", "breaks", "smallest"),
    [
        (sequence, gen.lines(5000, [10**9] * 5000), lambda a: sum(a) >= 2**31, 3),
        (sequence, gen.lines(5000, range(5000)), lambda a: len(a) > 6, "7\n0 0 0 0 0 0 0\n"),
        (
            pairs,
            gen.lines([900, 800], *([n, n + 1] for n in range(800, 1, -1)), [77, 77]),
            lambda e: any(a == b for a, b in e),
            "1 1\n1 1\n",
        ),
        (
            grid,
            gen.lines([40, 40], *["." * 40] * 20, "." * 20 + "##" + "." * 18, *["." * 40] * 19),
            lambda g: "##" in "/".join(g),
            "1 2\n##\n",
        ),
        (
            arguments,
            gen.arguments(list(range(3000)), [5] * 3000),
            lambda a: max(a) > 1234,
            "[1235]\n[0]\n",
        ),
    ],
    ids=["large values", "long list", "graph", "grid", "arguments"],
)
def test_shrinking_ends_in_a_small_valid_input(read, text, breaks, smallest):
    def fails(text):
        try:
            with Reader(text) as reader:
                value = read(reader)
        except ValueError:
            return False
        return breaks(value)

    shrunk = shrink(text, fails, (value_edits if read is arguments else line_edits).EDITS, 60)
    assert fails(shrunk) and smallest in (shrunk, len(shrunk.split()) - 1), shrunk


@pytest.mark.thorough(uses=["boj/1068"])
def test_runaway_recursion_under_a_raised_limit_is_an_error_at_its_line(repository):
    """Our own account of the error must not push the program past the memory limit."""
    source = "import sys\nsys.setrecursionlimit(10**6)\nG = [0]\ndef go(v):\n    for w in G:\n        go(w)\ngo(0)"
    result = decide(repository, source, problem="boj/1068")
    assert (result.verdict, result.line) == ("RE", 6)


@pytest.mark.thorough(uses=["boj/11659"])
def test_two_slow_lessons_are_told_apart_by_where_the_program_is_quick(repository):
    start = "n, m = map(int, input().split())\na = list(map(int, input().split()))\n"
    ask = "for _ in range(m):\n    i, j = map(int, input().split())\n    print({})\n"
    each_time = start + ask.format("sum(a[i - 1 : j])")
    rebuilt = start + "p = [sum(a[:k]) for k in range(n + 1)]\n" + ask.format("p[j] - p[i - 1]")
    found = [
        decide(repository, source, problem="boj/11659").mistake for source in (each_time, rebuilt)
    ]
    assert found == ["slow_sum_each.py", "slow_rebuild.py"]
