"""Spreading work over the machine's cores."""

import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextvars import ContextVar
from typing import Any, NoReturn, TypeVar

from haeseol.runners.native.machine import available_cores

T = TypeVar("T")
R = TypeVar("R")

CAN_FORK = sys.platform == "linux"
# Fewer short jobs than this are done sooner than a pool is started.
_MANY_SHORT_JOBS = 17
_SECONDS_TO_UNWIND = 5
_KILLED = "작업하던 프로세스가 강제로 끝났습니다. 메모리가 모자라지 않은지 보고 다시 실행하세요"

_work: ContextVar[Callable[[Any], object]] = ContextVar("work")


def in_parallel(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[tuple[int, R]]:
    """Each job's index and result, as they finish. A few jobs are not worth a pool."""
    workers = min(available_cores(), len(jobs) // 2)
    if workers < 2:
        yield from enumerate(map(work, jobs))
        return
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    others = set(multiprocessing.active_children())
    # A fork inherits `work`, so there it need not be something that can be pickled.
    with ProcessPoolExecutor(workers, context, _start_worker, (work,)) as pool:
        try:
            indexes = {pool.submit(_do, job): index for index, job in enumerate(jobs)}
            for future in as_completed(indexes):
                yield indexes.pop(future), future.result()
        except BrokenProcessPool:
            raise ChildProcessError(None, _KILLED) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def forked(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[tuple[int, R]]:
    """`in_parallel` for short jobs, and for work that cannot be pickled."""
    if CAN_FORK and len(jobs) >= _MANY_SHORT_JOBS:
        return in_parallel(work, jobs)
    return enumerate(map(work, jobs))


def _do(job: object) -> Any:
    try:
        return _work.get()(job)
    except SystemExit:  # the pool would take it for the job's result, and go on to the next
        _leave()


def _leave() -> NoReturn:
    try:
        multiprocessing.util._run_finalizers(0)  # type: ignore[attr-defined]
    finally:
        os._exit(0)


def _start_worker(work: Callable[[Any], object]) -> None:
    """Ctrl-C is the parent's business. When it ends us, or dies, close our runners and go."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # The exit can be swallowed, as by the pool while it sends a result that nobody will read.
        backstop = threading.Timer(_SECONDS_TO_UNWIND, _leave)
        backstop.daemon = True
        backstop.start()
        sys.exit()

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    _work.set(work)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    threading.Thread(target=follow_parent, daemon=True).start()
