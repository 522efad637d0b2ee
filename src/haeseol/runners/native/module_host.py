"""Running inputs.py and checker.py in another process, which has limits and cannot write."""

import multiprocessing.util
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from haeseol.base import reads
from haeseol.base.faults import Refusal
from haeseol.base.guard import BUSY_MACHINE, Runaway, endless, too_much_memory
from haeseol.content.spec import Spec
from haeseol.judge import modules
from haeseol.judge.modules import Entry
from haeseol.runners.native import module_server
from haeseol.runners.native.processes import program_environment

T = TypeVar("T")

_TIMED_OUT = -getattr(signal, "SIGVTALRM", 0) or 1  # how the server's last resort ends it


class ConfinedHost:
    """A function that has passed a limit is not called again, so that it costs the limit once."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.reads: set[reads.Read] = set()
        self._lines: dict[Entry, int | None] = {}
        self._runaways: dict[Entry | str, Runaway] = {}  # by function, or by file for its import

    def line_of(self, entry: Entry) -> int | None:
        if entry not in self._lines:
            self._lines[entry] = self._ask(entry.file, "line_of", entry)
        self._pass_on_reads()
        return self._lines[entry]

    def call(self, entry: Entry, step: Callable[..., T], *args: object) -> T:
        result: T = self._ask(entry, "call", entry, step, *args)
        return result

    def _ask(self, culprit: Entry | str, method: str, entry: Entry, *args: object) -> Any:
        if culprit in self._runaways:
            raise self._runaways[culprit]
        server = _server_of(os.getpid(), threading.get_ident())
        try:
            with reads.observing(None):
                result, refusal, seen = server.ask(self, method, (entry, *args))
        except _Died as death:
            place = f"{self.spec.folder}/{entry.file}", self._lines.get(entry) or 1
            result, refusal, seen = None, Runaway(*place, death.cause), {(reads.UNSEEN, "")}
        self.reads |= seen
        self._pass_on_reads()
        if isinstance(refusal, Runaway):
            self._runaways[culprit] = refusal
            server.close()  # with the memory and the threads that the code left behind
        if refusal:
            raise refusal
        return result

    def _pass_on_reads(self) -> None:
        """All of them each time: a call may use what an earlier one read."""
        if observer := reads.current():
            observer.reads |= self.reads


class _Died(Exception):
    def __init__(self, status: int, seconds: float) -> None:
        if status == _TIMED_OUT or seconds > BUSY_MACHINE * modules.SECONDS:
            self.cause = endless(modules.SECONDS)
        elif status == module_server.OUT_OF_MEMORY:
            self.cause = too_much_memory(module_server.MEGABYTES)
        else:
            self.cause = (
                f"끝까지 실행되지 못했습니다(종료 코드 {status}). 값을 돌려주도록 고치세요."
            )


class _Server:
    """Started at its first use. It serves problem after problem, and holds only the latest."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch = ""
        self._serving: ConfinedHost | None = None

    def ask(
        self, host: ConfinedHost, method: str, args: object
    ) -> tuple[Any, Refusal | None, set[reads.Read]]:
        process = self._process or self._start()
        assert process.stdin and process.stdout
        problem = None
        if self._serving is not host:
            problem = os.getcwd(), host.spec.folder, host.spec.sources
            self._serving = host
        asked = time.monotonic()
        try:
            pickle.dump((problem, modules.SECONDS, method, args), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)  # type: ignore[no-any-return]
        except (EOFError, OSError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            self.close()
            raise _Died(process.returncode, time.monotonic() - asked) from None
        except BaseException:
            self.close()  # or the next question would get this one's answer
            raise

    def _start(self) -> "subprocess.Popen[bytes]":
        self._scratch = tempfile.mkdtemp(prefix="haeseol-")
        # numpy reserves memory for each of its threads, which would count towards the limit.
        settings = {"TMPDIR": self._scratch, "OPENBLAS_NUM_THREADS": "1"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module_server.__name__, self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=program_environment() | settings,
            start_new_session=True,  # no terminal to wait on, and Ctrl-C reaches us alone
        )
        return self._process

    def close(self) -> None:
        process, self._process, self._serving = self._process, None, None
        if not process:
            return
        with suppress(OSError), process:
            process.kill()
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGKILL)
        with reads.observing(None):
            shutil.rmtree(self._scratch, ignore_errors=True)


@cache
def _server_of(process: int, thread: int) -> _Server:
    server = _Server()
    # Unlike atexit, this also runs at the end of a pool's worker.
    multiprocessing.util.Finalize(None, server.close, exitpriority=0)
    return server
