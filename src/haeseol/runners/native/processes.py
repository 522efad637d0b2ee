"""Two ways to start a program and watch it: a fork server, and a plain subprocess."""

import itertools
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
from functools import partial
from pathlib import Path

from haeseol.base import landlock
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits

try:
    import psutil
except ImportError:  # the file that a reader downloads has only the standard library
    psutil = None  # type: ignore[assignment]

POLL_SECONDS = 0.02
# Looking for a program's children means reading every process of the machine. Most end sooner.
POLLS_PER_CENSUS = 5
MEGABYTE = 1024 * 1024

_LAUNCHER = [sys.executable, "-P", str(Path(__file__).with_name("launcher.py"))]
_CRASHES = {
    "SIGSEGV": "잘못된 메모리에 접근했습니다. 배열의 범위와 재귀의 깊이를 확인하세요.",
    "SIGFPE": "0으로 나누었습니다.",
    "SIGABRT": "프로그램이 스스로 중단했습니다.",
}
# What Windows gives as the exit status where other systems send a signal.
_WINDOWS = {
    0xC0000005: "SIGSEGV",
    0xC00000FD: "SIGSEGV",
    0xC0000094: "SIGFPE",
    0xC0000409: "SIGABRT",
}


@dataclass(frozen=True)
class Request:
    folder: Path  # holds the files stdin, stdout and stderr, and the folder work
    argv: list[str]
    is_python: bool
    limits: Limits
    max_output: int
    observed: bool = False  # whether what the program reads is wanted
    reserved_megabytes: float = 0  # what its runtime sets aside and never touches
    scratch: Path | None = None  # another folder in which it may write

    @property
    def writable(self) -> list[str]:
        return [str(folder) for folder in (self.folder, self.scratch) if folder]

    @property
    def scripts(self) -> list[str]:
        """A Python program and its driver."""
        return self.argv[2:] if self.is_python else []

    @property
    def patience(self) -> float:
        """Wall-clock seconds for a program that keeps working, on however busy a machine."""
        return 20 * self.limits.seconds + 10

    @property
    def bounds(self) -> dict[str, int]:
        """For the kernel. They are a backstop, far enough out that the polling comes first."""
        data = backstop_megabytes(self.limits.megabytes) + self.reserved_megabytes
        return {
            "patience": math.ceil(self.patience) + 5,
            "file_bytes": MAX_OUTPUT + 1,
            "data_bytes": int(data * MEGABYTE),
            "stack_bytes": int(min(self.limits.megabytes + 256, 1024) * MEGABYTE),
        }


def backstop_megabytes(limit: float) -> float:
    """The kernel counts what is reserved, such as a thread's whole stack, and not what is used."""
    return 2 * limit + 2048


def cap_memory(pid: int, megabytes: float) -> None:
    """Only Linux can limit another process."""
    if sys.platform == "linux":
        import resource

        most = int(megabytes * MEGABYTE)
        with suppress(OSError, ValueError):  # it has ended, or a lower limit holds already
            resource.prlimit(pid, resource.RLIMIT_DATA, (most, most))


@dataclass(frozen=True)
class Ending:
    status: int
    seconds: float = 0
    megabytes: float = 0
    stopped_for: str = ""  # the limit that it was stopped for, if any


def describe_status(status: int) -> str:
    name = _WINDOWS.get(status) or next((s.name for s in signal.Signals if s == -status), "")
    if not name:
        return f"프로그램의 종료 코드가 {status}입니다."
    return f"프로그램이 비정상으로 끝났습니다({name}). {_CRASHES.get(name, '')}".rstrip()


def program_environment() -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if k == "PYTHONPATH" or k[:6] != "PYTHON"}
    kept.pop("NODE_EXTRA_CA_CERTS", None)  # reading them more than doubles Node.js's start
    # A UTF-8 locale lets Java open a class with a Hangul name.
    locale = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
    python = {"PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    others = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1", "UV_THREADPOOL_SIZE": "1"}
    return kept | locale | python | others


def _descendants(pid: int) -> "list[psutil.Process]":
    with suppress(psutil.Error):
        return psutil.Process(pid).children(recursive=True)
    return []


def _usage(family: "list[psutil.Process]") -> tuple[float, float]:
    """The CPU seconds and resident megabytes of them all."""
    seconds = megabytes = 0.0
    for process in family:
        with suppress(psutil.Error):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            megabytes += process.memory_info().rss / MEGABYTE
    return seconds, megabytes


def _alone(pid: int) -> "list[psutil.Process]":
    with suppress(psutil.Error):
        return [psutil.Process(pid)]
    return []


def _watch(
    pid: int,
    census: "Callable[[], list[psutil.Process]]",
    request: Request,
    ended: Callable[[], bool],
) -> Ending:
    """Poll until the program ends or passes a limit.

    `census` gives it and all its descendants, and `ended` waits for one interval.
    """
    start = last_active = time.monotonic()
    seconds = megabytes = 0.0
    reason = ""
    family: list[psutil.Process] = []
    polls = itertools.count(1)
    while not reason and not ended():
        now = time.monotonic()
        if not psutil:  # only the clock, and the fork server's figures once it has ended
            reason = "TLE" if now - start > 2 * request.limits.seconds + 2 else ""
            continue
        family = census() if next(polls) % POLLS_PER_CENSUS == 0 else family or _alone(pid)
        used, resident = _usage(family)
        if used > seconds + 0.01:
            seconds, last_active = used, now
        megabytes = max(megabytes, resident)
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
    for child in _descendants(pid) if psutil else []:
        with suppress(psutil.Error):
            child.kill()


def run_plain(request: Request) -> Ending:
    """For systems without fork. Time and memory are what polling last saw."""
    once = [*_LAUNCHER, "--once", str(request.folder), "observed" if request.observed else ""]
    once.append(os.pathsep.join(request.writable))
    with ExitStack() as files:
        stdin, stdout, stderr = (
            files.enter_context(open(request.folder / name, mode))
            for name, mode in [("stdin", "rb"), ("stdout", "wb"), ("stderr", "wb")]
        )
        start = partial(
            subprocess.Popen,
            [*once, *request.scripts] if request.is_python else request.argv,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=request.folder / "work",
            env=program_environment() | {"TMPDIR": str(request.folder / "work")},
            start_new_session=True,
        )
        process = landlock.started_within(request.writable, start)

    def ended() -> bool:
        with suppress(subprocess.TimeoutExpired):
            process.wait(POLL_SECONDS)
        return process.returncode is not None

    def census() -> "list[psutil.Process]":
        return [*_alone(process.pid), *_descendants(process.pid)]

    try:
        seen = _watch(process.pid, census, request, ended)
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
        self.process = subprocess.Popen(
            [*_LAUNCHER, folder, *preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=program_environment(),
            start_new_session=True,  # Ctrl-C reaches us alone, and we clean up
        )

    def run(self, request: Request) -> Ending:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies
        message = request.argv, request.scripts, request.observed, request.writable, request.bounds
        requests.write(marshal.dumps(message))
        pid = marshal.load(replies)

        def ended() -> bool:
            return any(select.select([replies], [], [], POLL_SECONDS))

        seen = _watch(pid, lambda: _descendants(self.process.pid), request, ended)
        if seen.stopped_for:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        status, seconds, peak = marshal.load(replies)
        megabytes = max(peak / MEGABYTE, seen.megabytes)
        return Ending(status, max(seconds, seen.seconds), megabytes, seen.stopped_for)

    def close(self) -> None:
        _kill_descendants(self.process.pid)
        with self.process:
            self.process.kill()
