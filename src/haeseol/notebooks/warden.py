"""The kernel's parent. It ends the kernel, with all that it started, for memory or as an orphan.

It is a process of its own because a cell can keep the kernel's threads from running, and the build
can be killed. Arguments: the build's process, the scratch folder, then those of ipykernel.
"""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from haeseol.notebooks import limits

POLL_SECONDS = 0.05


def main() -> None:
    build, scratch = psutil.Process(int(sys.argv[1])), Path(sys.argv[2])
    signal.signal(signal.SIGINT, lambda *_: None)  # Jupyter interrupts the whole process group
    kernel = subprocess.Popen(
        [sys.executable, "-P", "-m", "haeseol.notebooks.kernel", *sys.argv[2:]],
        env=os.environ | {"JPY_PARENT_PID": "0"},  # so that it does not watch its parent too
    )
    while _is_alive(build) and not _has_ended(kernel):
        if _resident_bytes() > limits.MEGABYTES * limits.MEGABYTE:
            limits.last_words(scratch).write_text(limits.TOO_MUCH_MEMORY, "utf-8")
            break
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    kernel.wait()
    if not _is_alive(build):
        shutil.rmtree(scratch, ignore_errors=True)
    if hasattr(os, "killpg"):  # we lead the group, in which the children of a dead kernel remain
        os.killpg(os.getpid(), signal.SIGKILL)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _has_ended(kernel: "subprocess.Popen[bytes]") -> bool:
    with suppress(subprocess.TimeoutExpired):
        kernel.wait(POLL_SECONDS)
    return kernel.returncode is not None


def _resident_bytes() -> int:
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


if __name__ == "__main__":
    main()
