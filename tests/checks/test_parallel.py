"""A pool that is given up ends, whatever its workers were doing."""

import subprocess
import sys

import pytest

from haeseol.checks.parallel import CAN_FORK

GIVES_UP = """
import contextlib, time
from haeseol.checks import parallel

def work(job):
    if job == 0:
        return time.sleep(0.5)
    with contextlib.suppress(SystemExit):
        time.sleep(90)
    time.sleep(90)

parallel.available_cores, parallel._SECONDS_TO_UNWIND = lambda: 2, 0.5
results = parallel.in_parallel(work, range(4))
print(next(results))
results.close()
"""


@pytest.mark.skipif(not CAN_FORK, reason="the work is defined in a script")
def test_a_worker_ends_even_if_its_exit_is_swallowed():
    done = subprocess.run(
        [sys.executable, "-c", GIVES_UP], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (0, "(0, None)\n"), done.stderr
