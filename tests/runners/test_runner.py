"""Real programs, hostile to a judge or merely ordinary, under the fork server and without it."""

import os
import uuid

import psutil
import pytest
from programs import ORDINARY, program_of

from haeseol.base.cache import Cache
from haeseol.base.faults import Refusal
from haeseol.content.spec import Limits
from haeseol.runners.native.runner import MAX_READY, Runner

LIMITS = Limits(5, 256)


@pytest.fixture(scope="module", params=["fork", "plain"])
def runner(request):
    if request.param == "fork" and not hasattr(os, "fork"):
        pytest.skip("this system has no fork")
    runner = Runner(fork=request.param == "fork")
    yield runner
    runner.close()
    assert not runner.folder.exists()


def run(runner, source, limits=LIMITS, file="내 풀이.py"):
    return runner.run(runner.prepare(program_of(file, source)), "3 4\n", limits, 100_000)


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_programs(runner, name):
    result = run(runner, ORDINARY[name])
    assert (result.failure, result.output.strip()) == ("", "7"), result.error


@pytest.mark.parametrize(
    ("source", "failure", "line"),
    [
        ("while True: pass", "TLE", None),
        ("import time; time.sleep(60)", "TLE", None),
        ("while True: print('x' * 999)", "OLE", None),
        ("a = []\nwhile True: a.append(bytearray(b'x' * 10**7))", "MLE", None),
        ("a = [0] * 10**15", "MLE", 1),
        ("def f():\n    1 // 0\nf()", "RE", 2),
        ("import threading\nthreading.Thread(target=lambda: 1 // 0).start()", "RE", 2),
        ("import os; os.abort()", "RE", None),
        ("exit(3)", "RE", None),
        ("x = 1\nif x\n", "CE", 2),
    ],
    ids=lambda value: str(value)[:30],
)
def test_failures(runner, source, failure, line):
    result = run(runner, source, Limits(0.3, 100) if failure == "TLE" else Limits(5, 100))
    assert (result.failure, result.line) == (failure, line), result.error
    assert str(runner.folder) not in result.error
    assert run(runner, "print(7)").output == "7\n"


def test_output_that_is_not_utf8_is_just_wrong(runner):
    result = run(runner, "import os; os.write(1, b'\\xff7')")
    assert (result.failure, result.output) == ("", "\ufffd7")


def test_runs_share_nothing(runner):
    source = "import math, os\nprint(math.pi > 3, os.listdir())\nmath.pi = 0\nopen('f', 'w')"
    assert [run(runner, source).output for _ in range(2)] == ["True []\n"] * 2


@pytest.mark.parametrize("detached", [False, True])
def test_a_child_left_running_is_ended(runner, detached):
    if detached and not runner.fork:
        pytest.skip("only the fork server adopts a child that left the process group")
    tag = uuid.uuid4().hex
    command = f"[sys.executable, '-c', 'import time; time.sleep(60)', '{tag}']"
    child = f"subprocess.Popen({command}, start_new_session={detached})"
    source = f"import subprocess, sys\nprint({child}.pid)"
    pid = int(run(runner, source).output)
    for _ in range(500):
        try:
            if tag not in psutil.Process(pid).cmdline():
                return
            psutil.Process(pid).wait(0.02)
        except psutil.TimeoutExpired:
            continue
        except psutil.NoSuchProcess:
            return
    pytest.fail("the child is still running")


JAVA = "public class Main {\n public static void main(String[] a) {\n %s\n }\n}"


@pytest.mark.parametrize(
    ("file", "source", "failure", "line"),
    [
        ("a.cpp", "int main() {\n oops;\n}", "CE", 2),
        ("a.cpp", "int main() { *(volatile int*)0 = 1; }", "RE", None),
        ("A.java", JAVA % "oops", "CE", 3),
        ("A.java", JAVA % 'Integer.parseInt("x");', "RE", 3),
        ("A.java", JAVA % "long[] b = new long[1 << 30];", "MLE", 3),
    ],
    ids=lambda value: str(value)[:8],
)
def test_compiled_failures(need_language, file, source, failure, line):
    need_language(file)
    runner = Runner()
    result = run(runner, source, file=file)
    runner.close()
    assert (result.failure, result.line) == (failure, line), result.error


def test_a_program_is_compiled_once(need_language, tmp_path, monkeypatch):
    need_language("a.cpp")
    source = '#include <cstdio>\nint main() { puts("7"); }'
    for _ in range(2):
        runner = Runner()
        program = runner.prepare(program_of("a.cpp", source), cache=Cache(tmp_path))
        assert runner.run(program, "", LIMITS).output == "7\n"
        runner.close()
        monkeypatch.setattr("haeseol.runners.native.compiling._Workshop.run", None)


def test_only_the_programs_used_last_stay_ready(runner):
    first, second = (runner.prepare(program_of("a.py", f"print({n})")) for n in (-1, -2))
    for number in range(MAX_READY):
        runner.prepare(first.program)
        runner.prepare(program_of("a.py", f"print({number})"))
    assert first.folder.exists() and not second.folder.exists()
    assert run(runner, "print(-2)").output == "-2\n"


def test_a_missing_compiler_is_named(runner, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Refusal, match="^a.java:1: .*javac"):
        runner.prepare(program_of("a.java", "// never compiled"))
