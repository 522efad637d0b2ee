"""Running an author's Python so that whatever it does ends in a fault with a line."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from haeseol.base.faults import Misuse, Refusal, excerpt

# Where only the wall clock is at hand, a busy machine gets this many times the limit.
BUSY_MACHINE = 3
WAITING_SECONDS = 2
_TICK_SECONDS = 0.25
_IDLE_SHARE = 0.02  # of a core. Code that only wakes to look and sleeps again uses less


class Runaway(Refusal):
    """Code passed a limit on time or memory. Calling it again would cost as much again."""


class Overtime(KeyboardInterrupt):
    """Not an Exception, so that neither `except Exception` nor doctest swallows it."""


class Waiting(Overtime):
    """The code does no work: it sleeps, or waits for something."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raise Overtime in code that runs too long."""
    if sys.platform == "emscripten":  # the page ends the worker instead
        yield
    elif hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        # CPU time, so that a busy machine does not make a fault.
        previous = signal.signal(signal.SIGPROF, _expire)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, previous)
    else:
        import ctypes

        target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Overtime)
        timer = threading.Timer(
            BUSY_MACHINE * seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, target
        )
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _expire(*_: object) -> None:
    raise Overtime


@contextmanager
def limit_waiting() -> Iterator[None]:
    """Raise Waiting in code that does no work. For a process of its own: it takes SIGALRM."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    used, waited = time.process_time(), 0.0

    def tick(*_: object) -> None:
        nonlocal used, waited
        before, used = used, time.process_time()
        is_idle = used - before < _IDLE_SHARE * _TICK_SECONDS
        waited = waited + _TICK_SECONDS if is_idle else 0
        if waited >= WAITING_SECONDS:
            raise Waiting

    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def too_much_memory(megabytes: int) -> str:
    return f"메모리를 {megabytes:,} MB 넘게 씁니다. 끝없이 쌓이는 값이 있는지 보세요."


def endless(seconds: float) -> str:
    return f"{seconds:g}초 안에 끝나지 않습니다. 끝없이 도는 반복문이 있는지 보세요."


@contextmanager
def guarded(path: Path | str, seconds: float, megabytes: int | None = None) -> Iterator[None]:
    """Turn any failure into a Refusal at the innermost line that lies in `path`'s folder.

    `megabytes` is the limit that this process has, for the message.
    """
    try:
        with deadline(seconds):
            yield
    except Refusal:
        raise
    except (Exception, SystemExit, Overtime) as error:
        traceback.clear_frames(error.__traceback__)  # they may hold all the memory that there is
        place = _place_of(error, str(path))
        if isinstance(error, Waiting):
            message = f"{WAITING_SECONDS}초 넘게 기다리기만 합니다. 기다리는 코드를 지우세요."
            raise Runaway(*place, message) from None
        if isinstance(error, Overtime):
            raise Runaway(*place, endless(seconds)) from None
        if isinstance(error, MemoryError) and megabytes:
            raise Runaway(*place, too_much_memory(megabytes)) from None
        if isinstance(error, Misuse):
            raise Refusal(*place, str(error)) from None
        cause = excerpt(f"{type(error).__name__}: {error}", lines=3, width=200)
        raise Refusal(*place, f"실행하다 오류가 났습니다({cause}). 이 줄을 고치세요.") from None


def _place_of(error: BaseException, path: str) -> tuple[str, int]:
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return error.filename, error.lineno
    place = path, 1
    for frame, line in traceback.walk_tb(error.__traceback__):
        if os.path.dirname(frame.f_code.co_filename) == os.path.dirname(path):
            place = frame.f_code.co_filename, line or frame.f_code.co_firstlineno
    return place
