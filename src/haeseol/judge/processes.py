"""Two ways to start a program and watch it: a fork server, and a plain subprocess."""

import marshal
import math
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from haeseol.judge.verdict import MAX_OUTPUT, Limits

POLL_SECONDS = 0.02
MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Request:
    folder: Path  # holds the files stdin, stdout and stderr, and the folder work
    argv: list[str]
    is_python: bool
    limits: Limits
    max_output: int

    @property
    def patience(self) -> float:
        """Wall-clock seconds for a program that keeps working, on however busy a machine."""
        return 20 * self.limits.seconds + 10


@dataclass(frozen=True)
class Ending:
    status: int
    seconds: float
    megabytes: float
    stopped_for: str  # the limit that it was stopped for, if any


def _environment() -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if k == "PYTHONPATH" or k[:6] != "PYTHON"}
    return kept | {"PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}


def _watch(pid: int, request: Request, ended: Callable[[], bool]) -> Ending:
    """Poll until the program ends or passes a limit. `ended` waits for one interval."""
    start = last_active = time.monotonic()
    seconds = megabytes = 0.0
    reason = ""
    while not reason and not ended():
        now = time.monotonic()
        with suppress(psutil.Error):
            family = [psutil.Process(pid)]
            if sys.platform == "win32":  # a venv's python.exe only starts the real one
                family += family[0].children()
            used = sum(sum(process.cpu_times()[:2]) for process in family)
            if used > seconds + 0.01:
                seconds, last_active = used, now
            resident = sum(process.memory_info().rss for process in family)
            megabytes = max(megabytes, resident / MEGABYTE)
        asleep = now - start > request.limits.seconds and now - last_active > 1.5
        if megabytes > request.limits.megabytes:
            reason = "MLE"
        elif seconds > request.limits.seconds or asleep or now - start > request.patience:
            reason = "TLE"
        with suppress(OSError):
            if os.path.getsize(request.folder / "stdout") > request.max_output:
                reason = "OLE"
    return Ending(0, seconds, megabytes, reason)


def _kill_descendants(pid: int) -> None:
    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()


def run_plain(request: Request) -> Ending:
    """For systems without fork. Time and memory are what polling last saw."""
    with ExitStack() as files:
        stdin, stdout, stderr = (
            files.enter_context(open(request.folder / name, mode))
            for name, mode in [("stdin", "rb"), ("stdout", "wb"), ("stderr", "wb")]
        )
        process = subprocess.Popen(
            request.argv,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=request.folder / "work",
            env=_environment(),
            start_new_session=True,
        )

    def ended() -> bool:
        with suppress(subprocess.TimeoutExpired):
            process.wait(POLL_SECONDS)
        return process.returncode is not None

    try:
        seen = _watch(process.pid, request, ended)
    finally:
        if process.returncode is None:
            _kill_descendants(process.pid)
            process.kill()
        if hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    return Ending(process.returncode, seen.seconds, seen.megabytes, seen.stopped_for)


class ForkServer:
    """The parent's end of launcher.py."""

    def __init__(self, folder: Path, preload: Sequence[str]) -> None:
        launcher = Path(__file__).with_name("launcher.py")
        self.process = subprocess.Popen(
            [sys.executable, "-P", launcher, folder, *preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=_environment(),
            start_new_session=True,  # Ctrl-C reaches us alone, and we clean up
        )

    def run(self, request: Request) -> Ending:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies
        message = request.argv, request.is_python, math.ceil(request.patience) + 5, MAX_OUTPUT + 1
        requests.write(marshal.dumps(message))
        pid = marshal.load(replies)
        seen = _watch(pid, request, lambda: any(select.select([replies], [], [], POLL_SECONDS)))
        if seen.stopped_for:
            _kill_descendants(self.process.pid)
        status, seconds, peak, strays = marshal.load(replies)
        if strays:
            _kill_descendants(self.process.pid)
        return Ending(status, seconds, peak / MEGABYTE, seen.stopped_for)

    def close(self) -> None:
        _kill_descendants(self.process.pid)
        with self.process:
            self.process.kill()
