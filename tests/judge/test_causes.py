"""A beginner's error gets its cause, on its line, and a cause that may be wrong is absent."""

import re

import pytest
from programs import program_of
from test_explaining import decide

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.trials import Judge, stored_trials
from haeseol.languages import LANGUAGES
from haeseol.runners.native.workspace import Workspace

READ = "a, b = map(int, input().split())\n"
JAVA = "class Main {{ public static void main(String[] x) {{\n{}\n}} }}"
C = "int main() {{\n{}\n}}"


def attempt(root, source, file="a.py"):
    """On the first sample alone, since shrinking takes long."""
    workspace = Workspace(load_problem(load_page(root, "problems/own/gcd.md")))
    judge = Judge(workspace.code, workspace.executor, program_of(file, source))
    return judge.attempt(stored_trials(workspace.code)[0])


@pytest.mark.parametrize(
    ("file", "source", "line", "words"),
    [
        ("a.py", READ + "if a > b\n    pass", 2, "콜론"),
        ("a.py", "if 1:\n    a = 1\n   b = 2", 3, "들여쓰기가 위의"),
        ("a.py", "a = 1\n  b = 2", 2, "더 들여"),
        ("a.py", "print((1)\nb = 2", 1, "`(`"),
        ("a.py", READ + "q = deque()", 2, "`from collections import deque`"),
        ("a.py", READ + "print(math.gcd(a, b))", 2, "`import math`"),
        ("a.py", READ + "print(anser)", 2, "`anser`"),
        ("a.py", "a, b = input().split()\nrange(a)", 2, "문자열을 수처럼"),
        ("a.py", "a, b = input().split()\nif a > 0: pass", 2, "문자열과 수의 크기"),
        ("a.py", "import sys\n[int(c) for c in sys.stdin.readline()[-2:]]", 2, "줄바꿈"),
        ("a.py", "n = 0\ndef f():\n    n += 1\nf()", 3, "`global n`"),
        ("a.py", "try: [][0]\nexcept IndexError: 1 / 0", 2, "0으로"),
        ("a.py", "while 1: print('x' * 999)", None, "훨씬 많이 출력"),
        ("a.js", "let a = 1;\nconsole.log(a;\n", 2, "`)`"),
        ("a.js", "const a = [];\na[1].length;", 2, "`undefined`에서 `length`"),
        ("a.js", "const a = 1;\na = 2;", 2, "`let`"),
        ("a.java", JAVA.format("int a = 1\nint b;"), 2, "세미콜론"),
        ("a.java", JAVA.format("StringTokenizer s;\nint a = x[0];"), 2, "java.util.StringTok"),
        ("a.java", JAVA.format("int a = x[0];\nScanner s;"), 2, "Integer.parseInt"),
        ("a.c", C.format("int a = 1\nint b;"), 3, "세미콜론"),
        ("a.c", C.format("return totl;"), 2, "`totl`"),
        ("a.cpp", C.format("vector<int> a;"), 2, "`vector`의 `#include`"),
        ("a.cpp", C.format('printf("1");'), 2, "<stdio.h>"),
    ],
    ids=lambda value: str(value)[-14:],
)
def test_an_error_has_its_cause(shared_site, need_language, file, source, line, words):
    need_language(file)
    result = attempt(shared_site.root, source, file)
    assert words in result.hint and line in (None, result.line), result


def test_too_much_memory_names_the_limit(shared_site):
    result = attempt(shared_site.root, "a = b'x' * 10**12")
    assert result.verdict == "MLE" and " MB보다" in result.hint


@pytest.fixture(scope="module")
def ones(shared_site):
    """A count, then a line of digits. The answer is its ones and its length."""
    site = shared_site
    site.write("snippets/own/ones/solution.py", "input()\ns = input()\nprint(s.count('1'), len(s))")
    for index, (text, answer) in enumerate([("4\n1011", "3 4"), ("2\n01", "1 2")], 1):
        site.write(f"snippets/own/ones/cases/sample-{index}.in", f"{text}\n")
        site.write(f"snippets/own/ones/cases/sample-{index}.out", f"{answer}\n")
    front = "title: 일\ndate: 2026-12-25\ntags: 수학\ntime_limit: 1\nmemory_limit: 128"
    site.write("docs/problems/own/ones.md", f"---\n{front}\n---\n")
    return site.root


JS_LINES = 'const lines = require("fs").readFileSync(0, "utf8")'
SCAN = "var in = new java.util.Scanner(System.in); int n = in.nextInt(), c = 0;\n"
SCANF = '#include <stdio.h>\nchar s[9]; int n, c; int main() { scanf("%d", &n);\n'


@pytest.mark.parametrize(
    ("file", "source", "line", "words"),
    [
        (
            "a.py",
            "n = int(input())\n칸 = list(input())\nif n == 0: exit()\nprint(sum(글 == 1 for 글 in 칸), n)",
            4,
            "문자열을 수와 비교",
        ),
        (
            "a.py",
            "import sys\ninput = sys.stdin.readline\nn = int(input())\ns = input()\nprint(s.count('1'), len(s))",
            4,
            "rstrip",
        ),
        (
            "a.js",
            JS_LINES
            + '.split("\\n");\nconsole.log([...lines[1]].filter((c) => c === 1).length, +lines[0]);',
            2,
            "문자열과 수를 비교",
        ),
        (
            "a.java",
            JAVA.format(
                SCAN
                + 'String s = in.nextLine();\nSystem.out.println(s.replace("0", "").length() + " " + n);'
            ),
            3,
            "남은 줄바꿈",
        ),
        (
            "a.c",
            SCANF
            + 'scanf("%s", s);\nfor (int i = 0; i < n; i++) c += s[i] == 1;\nprintf("%d %d", c, n); }',
            4,
            "문자 코드",
        ),
        (
            "a.js",
            JS_LINES + ';\nconsole.log(lines.slice(2).split("1").length - 1, lines.length - 2);',
            1,
            "`.trim()`",
        ),
        (
            "a.cpp",
            "#include <iostream>\nint main() { int n, c = 0; std::string s; std::cin >> n;\n"
            + "getline(std::cin, s);\nfor (char x : s) c += x == '1';\n"
            + "std::cout << c << ' ' << n; }",
            3,
            "남은 줄바꿈",
        ),
    ],
    ids=lambda value: str(value)[-14:],
)
def test_a_silent_slip_is_named_on_its_line(ones, need_language, file, source, line, words):
    need_language(file)
    result = decide(ones, source, file, "own/ones")
    assert (result.verdict, result.line, words in result.hint) == ("WA", line, True), result


def test_a_slip_is_not_named_where_undoing_it_does_not_help(ones):
    source = "n = int(input())\ns = input()\nprint(sum(c == 1 for c in s), n + 1)"
    result = decide(ones, source, problem="own/ones")
    assert (result.verdict, result.hint, result.line) == ("WA", "", None)


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.key)
def test_every_cause_can_be_filled_in(language):
    for pattern, meaning in language.causes.items():
        assert meaning.format(*["x"] * re.compile(pattern).groups).count("`") % 2 == 0, meaning
