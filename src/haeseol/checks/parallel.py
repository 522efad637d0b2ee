"""Spreading work over the machine's cores."""

import multiprocessing
import multiprocessing.util
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

CAN_FORK = sys.platform == "linux"

_work: ContextVar[Callable[[Any], object]] = ContextVar("work")


def in_parallel(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[tuple[int, R]]:
    """Each job's index and result, as they finish. A few jobs are not worth a pool."""
    workers = min(os.cpu_count() or 1, len(jobs) // 2)
    if workers < 2:
        yield from enumerate(map(work, jobs))
        return
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    pool = context.Pool(workers, _start_worker, [work])  # a fork inherits it, so it is not pickled
    try:
        yield from pool.imap_unordered(_indexed, enumerate(jobs))
        pool.close()
    except BaseException:
        pool.terminate()
        raise
    finally:
        pool.join()


def forked(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[tuple[int, R]]:
    """`in_parallel` for short jobs, and for work that cannot be pickled."""
    many = CAN_FORK and len(jobs) > 16
    return in_parallel(work, jobs) if many else enumerate(map(work, jobs))


def _indexed(job: tuple[int, object]) -> tuple[int, Any]:
    return job[0], _work.get()(job[1])


def _start_worker(work: Callable[[Any], object]) -> None:
    """Ctrl-C is the parent's business. When it ends us, close our runners and go."""

    def stop(*_: object) -> None:
        multiprocessing.util._run_finalizers(0)  # type: ignore[attr-defined]
        os._exit(0)

    _work.set(work)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
