"""The search for the faulty line."""

import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import program_of

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.mending import Search, mended
from haeseol.judge.suspects import ranked_edits
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import Result
from haeseol.languages import LANGUAGES
from haeseol.languages.mending.braced import before_each_round
from haeseol.languages.mending.edits import edits_of
from haeseol.languages.mending.listing import Listing
from haeseol.runners.native.workspace import Workspace

READ = "x, y = map(int, input().split())\n"
EUCLID = READ + "while y > 0:\n    x, y = y, x % y\nprint(x)\n"
# A verdict is then ten runs, and not hundreds.
FEW_INPUTS = """
def generate(rng, size):
    return rng.choice(["1 1", "4 6", "9 6", "5 7", "3 12", "21 13"]) + "\\n"
def largest(rng):
    yield "1000000000 1000000000\\n"
"""
JAVA = """import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int x = in.nextInt(), y = in.nextInt();
        while (y > 1) {
            int rest = x % y;
            x = y;
            y = rest;
        }
        System.out.println(x);
    }
}
"""
SCRIPT = """let [x, y] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
if (y > 0) {
  [x, y] = [y, x % y];
}
console.log(x);
"""
C = """#include <stdio.h>
int main() {
    int x, y, rest;
    scanf("%d %d", &x, &y);
    while (y > 1) { rest = x % y; x = y; y = rest; }
    printf("%d", x);
}
"""
C_MENDED = "    while (y >= 1) { rest = x % y; x = y; y = rest; }"


@pytest.fixture(scope="module")
def workspace(shared_site):
    problem = load_problem(load_page(shared_site.root, "problems/own/gcd.md"))
    return Workspace(replace(problem, sources=problem.sources | {"inputs.py": FEW_INPUTS}))


def search_of(workspace, source, file="a.py"):
    program = program_of(file, source)
    _, found = Judge(workspace.code, workspace.executor, program).first_failure()
    return Search(workspace.code, workspace.executor, program, found)


def needing(tool, *values):
    marks = [pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")]
    return pytest.param(*values, marks=[*marks, pytest.mark.thorough(uses=[])], id=tool)


@pytest.mark.parametrize(
    ("file", "source", "line", "text"),
    [
        ("a.py", EUCLID.replace("print(x)", "print(y)  # 답"), 4, "print(x)  # 답"),
        ("a.py", EUCLID.replace("print", "    print"), 4, "print(x)"),
        ("a.py", EUCLID.replace("0:", "0"), 2, "while y > 0:"),
        ("a.py", READ + "print(gcd(x, y))", 2, "from math import gcd; print(gcd(x, y))"),
        needing("javac", "Main.java", JAVA, 6, "        while (y >= 1) {"),
        needing("node", "a.js", SCRIPT, 2, "while (y > 0) {"),
        needing("g++", "a.cpp", C.replace("stdio.h", "cstdio"), 5, C_MENDED),
        needing("gcc", "a.c", C, 5, C_MENDED),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_a_slip_is_found_on_its_line(workspace, file, source, line, text):
    fix = search_of(workspace, source, file).run(seconds=300)
    assert (fix.line, fix.text) == (line, text)


def test_a_change_that_passes_only_the_known_inputs_is_not_believed(workspace):
    search = search_of(workspace, EUCLID.replace("print(x)", "print(x + 1 + (x == 10**9))"))
    nearly = mended(search.program, 4, "print(x + (x == 10**9))")
    assert search.clears_hurdles(nearly) and not search.is_accepted(nearly)
    assert not search.clears_hurdles(nearly)  # what it failed is now tried first


def test_a_line_that_only_failing_inputs_run_comes_first(workspace):
    program = program_of("a.py", "if a:\n    b = c < d\nelse:\n    e = f < g\n")

    def first(failing, passing):
        coverage = [(frozenset(failing), False), (frozenset(passing), True)]
        return ranked_edits(workspace.spec, program, Result("WA", 1), coverage)[0].line

    assert (first({1, 2}, {1, 4}), first({1, 4}, {1, 2})) == (2, 4)


def test_the_command_gives_the_line_or_says_that_it_found_none(site):
    def judge(source, *options):
        site.write("a.py", source)
        return site.run("haeseol", "judge", "own/gcd", "a.py", *options).stdout

    site.write("@inputs.py", FEW_INPUTS)
    wrong = EUCLID.replace("while", "if")
    result = json.loads(judge(wrong, "--json"))
    assert (result["verdict"], result["fix_line"], result["fix"]) == ("WA", 2, "while y > 0:")
    assert "a.py:2: 이 줄을 바꾸면 통과합니다.\n  - if y > 0:\n  + while y > 0:" in judge(wrong)
    assert judge("pass\n").endswith("찾지 못했습니다.\n")


def test_a_checker_that_crashes_on_a_guess_s_output_only_rules_that_guess_out(workspace):
    checker = "def check(_, right, mine):\n    return int(right) == int(mine)\n"
    sources = workspace.problem.sources | {"checker.py": checker}
    checked = Workspace(replace(workspace.problem, sources=sources))
    search = search_of(checked, EUCLID.replace("print(x)", "print(y)"))
    assert not search.passes(mended(search.program, 4, "print('no number')"))
    assert search.passes(mended(search.program, 4, "print(x)"))


def test_every_loop_is_bounded_and_the_end_of_a_do_is_no_loop():
    source = 'for (;f(")");) g(); do { h(); } while (k); // while (\nwhile (m);'
    assert before_each_round(source, "STOP").split() == [
        "for",
        '(;f(")");)',
        "STOP",
        "else",
        "g();",
        "do",
        "STOP",
        "else",
        "{",
        "h();",
        "}",
        "while",
        "(k);",
        "//",
        "while",
        "(",
        "while",
        "(m)",
        "STOP",
        "else",
        ";",
    ]


PIECES = [*"()[]{}:;,.=<-*%'\"#\n\n ", "if ", "for ", "a", "dp", "1", "and", "&&", "    ", "min"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_changes_of_one_line_each(source):
    for dialect in (language.dialect for language in LANGUAGES):
        listing, model = Listing(source, dialect), Listing(EUCLID, dialect)
        for edit in edits_of(listing, [model], [], "CE"):
            assert "\n" not in edit.text and edit.text != source.split("\n")[edit.line - 1]
