"""No program outlives its judge or its limits, whatever becomes of the judge."""

import os
import signal
import sys
import time
from contextlib import closing

import psutil
import pytest
from programs import program_of

from haeseol.checks.parallel import in_parallel
from haeseol.content.spec import Limits
from haeseol.runners.native import machine, processes
from haeseol.runners.native.runner import Runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="rests on Linux's own limits")

START = """
from haeseol.checks.parallel import in_parallel
from haeseol.content.spec import Limits
from haeseol.languages import language_of
from haeseol.languages.program import Program
from haeseol.runners.native.runner import shared_runner
def loop(file, source, warm=False):
    runner = shared_runner()
    program = runner.prepare(Program(file, source, language_of(file)))
    (runner.run_warm if warm else runner.run)(program, "", Limits(100, 256), 999)
"""
DETACHED = "import os\\nif not os.fork(): os.setsid()\\nwhile True: pass"
JAVA = "class Main { public static void main(String[] a) { while (true) {} } }"


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("file", "call", "count"),
    [
        ("a.py", f"loop('a.py', '{DETACHED}')", 3),
        ("a.py", "list(in_parallel(lambda _: loop('a.py', 'while True: pass'), range(4)))", 6),
        ("a.java", f"loop('a.java', '{JAVA}', warm=True)", 1),
        ("a.js", "loop('a.js', 'for (;;);', warm=True)", 1),
    ],
    ids=["a detached child", "a pool", "the warm JVM", "the warm Node.js"],
)
def test_killing_the_judge_ends_all_that_it_started(need_language, tmp_path, file, call, count):
    need_language(file)
    two_cores = "import haeseol.checks.parallel as p; p.available_cores = lambda: 2\n"
    env = os.environ | {"TMPDIR": str(tmp_path)}
    judge = psutil.Popen([sys.executable, "-c", START + two_cores + call], env=env)
    while len(family := judge.children(recursive=True)) < count or not any(
        tmp_path.glob("*/stdin")
    ):
        assert judge.poll() is None
        time.sleep(0.02)
    time.sleep(0.3)
    family = judge.children(recursive=True)
    judge.kill()
    judge.wait()
    alive = psutil.wait_procs(family, timeout=30)[1]
    running = [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
    for child in running:
        child.kill()
    assert running == []


def run(source, limits):
    with closing(Runner()) as runner:
        return runner.run(runner.prepare(program_of("a.py", source)), "", limits)


def test_the_kernel_limits_memory_while_nobody_watches(monkeypatch):
    monkeypatch.setattr(processes, "_usage", lambda family: (0, 0))
    untouched = "import mmap\nblock = mmap.mmap(-1, 3 << 30, mmap.MAP_PRIVATE)"
    assert "Cannot allocate memory" in run(untouched, Limits(5, 64)).error


def test_many_threads_are_no_runaway():
    source = "import threading\nwait = threading.Barrier(13).wait\n"
    source += "for _ in range(12): threading.Thread(target=wait).start()\nwait()\nprint(7)"
    assert run(source, Limits(5, 64)).output == "7\n"


@pytest.mark.parametrize(
    ("child", "limits", "failure"),
    [
        ("a = b'x' * (150 << 20); time.sleep(30)", Limits(60, 100), "MLE"),
        ("while True: pass", Limits(0.5, 100), "TLE"),
    ],
)
def test_a_program_s_children_count(child, limits, failure):
    # The parent stays busy enough not to be taken for asleep, and far too idle to pass a limit.
    source = f"import os, time\nif not os.fork():\n    {child}\nfor _ in range(100):\n    sum(range(10**5)); time.sleep(0.1)"
    result = run(source, limits)
    assert result.failure == failure
    assert result.megabytes > limits.megabytes or result.seconds > limits.seconds


def test_a_worker_that_is_killed_ends_the_pool_with_a_message(monkeypatch):
    monkeypatch.setattr("haeseol.checks.parallel.available_cores", lambda: 2)
    with pytest.raises(ChildProcessError, match="강제로 끝났습니다"):
        list(in_parallel(lambda _: os.kill(os.getpid(), signal.SIGKILL), range(4)))


def test_pools_fit_the_cores_that_are_really_there(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8))
    monkeypatch.setattr(machine, "_CPU_QUOTA", quota := tmp_path / "cpu.max")
    found = []
    for text, workers in ("max 100000", 1), ("250000 100000", 1), ("max 100000", 4), ("1 9", 4):
        quota.write_text(text)
        monkeypatch.setenv("PYTEST_XDIST_WORKER_COUNT", str(workers))
        found.append(machine.available_cores())
    assert found == [8, 3, 2, 1]
