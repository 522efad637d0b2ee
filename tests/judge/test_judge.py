"""`haeseol judge`, as a user runs it."""

import json
import math
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from tally import Tally

from haeseol.checks.diffs import short_diff
from haeseol.languages import HOST, named

READ = "import math\na, b = map(int, input().split())\n"
RIGHT = READ + "print(math.gcd(a, b))\n"


def judge(site, source, *options, file="내 폴더/내 풀이.py"):
    site.write(file, source)
    done = site.run("haeseol", "judge", "own/gcd", file, "--no-fix", *options)
    return (done.returncode, json.loads(done.stdout)) if "--json" in options else done


@pytest.mark.thorough(uses=[])
def test_a_pass_says_that_it_is_not_the_original_verdict(site):
    source = f"# -*- coding: cp949 -*-\n# 최대공약수\n{RIGHT}".replace("\n", "\r\n").encode("cp949")
    done = judge(site, source)
    assert done.returncode == 0
    assert "맞았습니다" in done.stdout and "원래 채점기의 결과는 아닙니다" in done.stdout


def test_the_smallest_counterexample_is_reported_and_can_be_saved(site):
    source = READ + "print(math.gcd(a, b) + (a > b))\n"  # fails sample-1 first
    status, result = judge(site, source, "--json", "--save", "found")
    a, b = map(int, result["input"].split())
    assert (status, result["verdict"], len(result["input"])) == (1, "WA", 4)
    assert (int(result["expected"]), int(result["actual"])) == (math.gcd(a, b), math.gcd(a, b) + 1)
    assert site.read("@cases/found.in") == result["input"]
    again = judge(site, source, "--save", "found")
    assert again.returncode == 2 and "덮어쓰지" in again.stderr


@pytest.mark.thorough(uses=[])
def test_a_failure_on_a_largest_input_alone(site):
    _, result = judge(site, READ + "print(math.gcd(a, b) + (a == 10**9))\n", "--json")
    assert (result["verdict"], result["input"]) == ("WA", "1000000000 1\n")


def test_an_error_is_shown_at_the_programs_own_line(site):
    done = judge(site, READ + "print([][a])\n")
    assert done.stdout.startswith("내 폴더/내 풀이.py:3: 런타임 에러")
    assert "IndexError" in done.stdout


@pytest.mark.thorough(uses=[])
def test_a_known_mistake_is_recognised_by_its_outputs(site):
    source = "a, b = map(int, input().split())\nwhile b >= 2: a, b = b, a % b\nprint(a)\n"
    assert judge(site, source, "--json")[1]["mistake"] == "wrong_stops_early.py"
    assert judge(site, "print(2)\n", "--json")[1]["mistake"] == ""


@pytest.mark.thorough(uses=[])
def test_a_checker_decides(site):
    source = READ + "print(float(math.gcd(a, b)))\n"
    assert judge(site, source, "--json")[1]["verdict"] == "WA"
    site.write(
        "@checker.py", "def check(_, e, a):\n    return e.strip() == a.strip().split('.')[0]"
    )
    assert judge(site, source, "--json")[1]["verdict"] == "AC"


@pytest.mark.parametrize(
    ("name", "content", "source"),
    [
        ("inputs.py", "def generate(rng, size):\n    raise KeyError\n", RIGHT),
        ("brute.py", "1 // 0\n", RIGHT),
        ("checker.py", "def check(*_):\n    1 // 0\n", RIGHT),
        ("solution.py", READ + "print(math.gcd(a, b) + (a == b))\n", RIGHT),
    ],
    ids=lambda value: value[:11],
)
def test_a_broken_problem_is_never_the_programs_fault(site, name, content, source):
    site.write(f"@{name}", content)
    done = judge(site, source)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(site.FOLDER) and name in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["own/gdc", "a.py"], "`own/gcd`"),
        (["own/gcd", "none.py"], "none.py:1: 파일이 없습니다"),
        (["own/gcd", "mkdocs.yml"], "채점할 수 없는 언어"),
        (["own/gcd"], "FILE"),
    ],
)
def test_a_request_that_cannot_be_carried_out(shared_site, arguments, words):
    done = shared_site.run("haeseol", "judge", *arguments)
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.thorough(uses=[])
@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "command", [["judge", "own/gcd", "loop.py"], ["check"]], ids=lambda c: c[0]
)
def test_stopping_leaves_no_process_or_file(site, tmp_path, stop, command):
    started, scratch = Tally(), tmp_path / "scratch"
    scratch.mkdir()
    site.copy_problem("own/other")  # enough pages for a pool
    for name in ["loop.py", "@brute.py"]:
        site.write(name, f"{started.line}while True: pass\n")
    process = subprocess.Popen(
        [sys.executable, "-m", "haeseol", *command],
        cwd=site.root,
        env=os.environ | {"TMPDIR": str(scratch), "PYTEST_XDIST_WORKER_COUNT": "1"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not started.take():
        assert process.poll() is None
        time.sleep(0.02)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(stop)
    assert process.wait(30) == 130
    alive = psutil.wait_procs(family, timeout=2)[1]
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
    assert list(scratch.iterdir()) == []


def test_a_lesson_shows_the_code_that_differs_and_not_the_comments():
    wrong = '"""틀린 풀이."""\na = 1\n# 까닭\nb = 0\n'
    assert short_diff(HOST, wrong, ["a = 1  # 뜻\nb = 2\n"]) == [
        (" ", "a = 1"),
        ("-", "b = 0"),
        ("+", "b = 2"),
    ]


@pytest.mark.parametrize("key", ["java", "cpp", "c", "javascript"])
def test_a_comment_at_a_line_s_end_is_no_difference_but_a_string_is(key):
    wrong, right = 'a = 1;\nb = "x // 0";\n', 'a = 1; // 뜻\nb = "x // 2";\n'
    assert [sign for sign, _ in short_diff(named(key), wrong, [right])] == [" ", "-", "+"]
