"""What this machine has to give: how fast it runs now, and on how many cores."""

import math
import os
import time
from contextlib import suppress
from pathlib import Path

# The CPU seconds of `_exercise` on a machine for which the judges' limits are meant.
USUAL_SECONDS = 0.03
# Past this a machine is too slow to say anything of a time limit.
MOST_SLOWNESS = 4
_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def slowness() -> float:
    """How many times as long as usual this machine takes, measured now. Never under 1."""
    quickest = min(_exercise() for _ in range(5))
    return min(max(round(quickest / USUAL_SECONDS, 1), 1), MOST_SLOWNESS)


def _exercise() -> float:
    start = time.thread_time()
    table = [0] * 1000
    for number in range(200_000):
        table[number % 1000] += number * number % 7
    return time.thread_time() - start


def available_cores() -> int:
    """Those that this process may run on, within its container's quota and its share of pytest's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = cores or 1
    with suppress(OSError, ValueError):  # no container, or a quota of "max"
        quota, period = map(int, _CPU_QUOTA.read_bytes().split())
        cores = min(cores, math.ceil(quota / period))
    return max(cores // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)), 1)
