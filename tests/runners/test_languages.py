"""Right programs pass, as people write them; and a warm process changes no result."""

import os

import pytest
from programs import program_of

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Stage, Trial
from haeseol.languages import named
from haeseol.languages.program import Program
from haeseol.runners.native.workspace import Workspace

LIMITS = Limits(10, 512)
SUM = "java.util.Scanner s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt());"
MAIN = f"public static void main(String[] x) {{ {SUM} }}"
DEEP = "int f(int n) { volatile char pad[100]; pad[0] = 0; return n ? f(n - 1) + pad[0] : 7; }"
RIGHT = {
    "package.java": f"package a.b;\npublic class Main {{ {MAIN} }}",
    "not public.java": f"class Solution {{ {MAIN} }}",
    "indented.java": f"import java.util.*;  public final class Sum {{ {MAIN} }}",
    "hangul.java": f"public class 합 {{ {MAIN} }}",
    "commented.java": f'/*\npublic class Old {{}}\n*/ class A {{ String s = "class B {{"; }}\npublic class New {{ {MAIN} }}',
    "nested.java": f"public class Outer {{ static class Inner {{ {MAIN} }} }}",
    "property.java": 'class A { public static void main(String[] x) { if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(7); } }',
    "guard.cpp": '#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nputs("7"); }',
    "deep.cpp": f'#include <cstdio>\n{DEEP}\nint main() {{ printf("%d", f(500000)); }}',
    "math.c": '#include <math.h>\n#include <stdio.h>\nint main() { double a, b; scanf("%lf %lf", &a, &b); printf("%.0f", hypot(a, b) + 2); }',
    "stdin.js": "const [a, b] = require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt').toString().split(' ').map(Number); console.log(a + b)",
    "readline.js": "require('readline').createInterface({input: process.stdin}).on('line', l => console.log(eval(l.replace(' ', '+'))))",
    "module.js": "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8').length + 3)",
    "deep.js": "const f = n => n ? f(n - 1) + 0 : 7; console.log(f(100000))",
    "lru.py": "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n - 1) if n else 7\nprint(f(100000))",
}


@pytest.fixture(scope="module")
def executor(shared_site):
    return Workspace(load_problem(load_page(shared_site.root, "problems/own/gcd.md"))).executor


@pytest.mark.parametrize("file", RIGHT)
def test_a_right_program_passes(executor, need_language, file):
    need_language(file)
    program = program_of(file, RIGHT[file])
    for run in (
        executor.fresh(program, "3 4\n", LIMITS),
        executor.attempt(program, Trial(Stage.SMALL, "3 4\n", "7\n"), LIMITS),
    ):
        assert (run.failure, run.output.strip()) == ("", "7"), run.error


def test_pypy_runs_what_asks_for_it(executor, need_language):
    need_language(named("pypy"))
    program = Program("a.py", "import sys\nprint(sys.implementation.name)\n1 // 0", named("pypy"))
    run = executor.fresh(program, "", LIMITS)
    assert (run.output, run.failure, run.line) == ("pypy\n", "RE", 3)


def java(body, fields=""):
    return f"public class Main {{ {fields}\npublic static void main(String[] a) throws Exception {{\n{body}\n}} }}"


def test_a_limit_below_the_runtime_s_own_memory_can_be_met(executor, need_language):
    need_language("a.java")
    assert executor.fresh(program_of("a.java", java(SUM)), "3 4\n", Limits(5, 24)).failure == ""


@pytest.mark.thorough(uses=[])
@pytest.mark.skipif(os.name != "posix", reason="raises a POSIX signal")
@pytest.mark.parametrize(
    ("source", "words"),
    [("1 // 0", "ZeroDivisionError"), ("import os; os.kill(os.getpid(), 8)", "0으로 나누었습니다")],
)
def test_debug_lines_do_not_hide_the_cause(executor, source, words):
    noisy = f"import sys\nfor n in range(99999): print(n, file=sys.stderr)\n{source}"
    error = executor.fresh(program_of("a.py", noisy), "", LIMITS).error
    assert words in error and error.count("\n") < 25


def test_the_launcher_s_memory_is_not_held_against_a_compiled_program(executor, need_language):
    need_language("a.c")
    executor.fresh(program_of("big.py", f"x = {'x' * 6_000_000!r}"), "", LIMITS)  # it stays loaded
    assert executor.fresh(program_of("a.c", "int main() {}"), "", Limits(5, 4)).failure == ""
    greedy = "volatile char a[40 << 20];\nint main() { for (int i = 0; i < sizeof a; i += 999) a[i] = 1; }"
    assert executor.fresh(program_of("b.c", greedy), "", Limits(5, 4)).failure == "MLE"
