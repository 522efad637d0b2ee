"""The process in which inputs.py and checker.py run. `module_host.py` is the other end.

Its one argument is the only folder in which it may write. It ends when its input is closed.
"""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from haeseol.base import reads
from haeseol.base.confinement import confine
from haeseol.base.faults import Refusal
from haeseol.base.guard import BUSY_MACHINE, limit_waiting
from haeseol.judge.modules import Modules

MEGABYTES = 1024
OUT_OF_MEMORY = 77  # the exit status where the kernel does not refuse the allocation itself


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """A request is a new problem or None, the seconds allowed, and a call of `Modules`."""
    while True:
        problem, seconds, method, args = pickle.load(requests)
        if problem:
            working_folder, folder, sources = problem
            os.chdir(working_folder)
            modules = Modules(folder, sources, seconds, MEGABYTES)
        observer = reads.Observer()
        result = refusal = None
        try:
            with _last_resort(seconds), limit_waiting(), reads.observing(observer):
                result = getattr(modules, method)(*args)
        except Refusal as raised:
            refusal = raised
        pickle.dump((result, refusal, observer.reads), replies)
        replies.flush()


@contextmanager
def _last_resort(seconds: float) -> Iterator[None]:
    """End the process if no exception stops the code: it loops inside C, or catches everything."""
    has_timers = hasattr(signal, "setitimer")
    if has_timers:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds + 1)  # by default its signal kills
    faulthandler.dump_traceback_later(BUSY_MACHINE * seconds + 1, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        if has_timers:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _limit_memory() -> None:
    limit = MEGABYTES * 1024 * 1024
    if sys.platform == "linux":
        import resource

        allowed = resource.getrlimit(resource.RLIMIT_DATA)[1]
        limit = limit if allowed == resource.RLIM_INFINITY else min(limit, allowed)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    else:
        threading.Thread(target=_watch_memory, args=[limit], daemon=True).start()


def _watch_memory(limit: int) -> None:
    with suppress(ImportError):  # the file that a reader downloads has only the standard library
        import psutil

        while psutil.Process().memory_info().rss <= limit:
            time.sleep(0.05)
        os._exit(OUT_OF_MEMORY)


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in 0, 1:  # the author's code must not meet the messages
        os.dup2(nothing, standard)
    confine([sys.argv[1]])
    _limit_memory()
    with suppress(EOFError, BrokenPipeError):
        serve(requests, replies)
    os._exit(0)  # without waiting for an author's threads


if __name__ == "__main__":
    main()
