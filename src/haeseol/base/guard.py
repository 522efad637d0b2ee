"""Running an author's Python so that whatever it does ends in a fault with a line."""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from haeseol.base.faults import Misuse, Refusal, excerpt


class Overtime(KeyboardInterrupt):
    """Not an Exception, so that neither `except Exception` nor doctest swallows it."""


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

        # Only the wall clock is at hand here, so a busy machine gets some slack.
        target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Overtime)
        timer = threading.Timer(3 * seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _expire(*_: object) -> None:
    raise Overtime


def endless(seconds: float) -> str:
    return f"{seconds:g}초 안에 끝나지 않습니다. 끝없이 도는 반복문이 있는지 보세요."


@contextmanager
def guarded(path: Path | str, seconds: float) -> Iterator[None]:
    """Turn any failure into a Refusal at the innermost line that lies in `path`'s folder."""
    try:
        with deadline(seconds):
            yield
    except Refusal:
        raise
    except (Exception, SystemExit, Overtime) as error:
        folder = os.path.dirname(path)
        places = [(str(path), 1)]
        places += [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if os.path.dirname(frame.f_code.co_filename) == folder
        ]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
        if isinstance(error, Overtime):
            raise Refusal(*places[-1], endless(seconds)) from None
        if isinstance(error, Misuse):
            raise Refusal(*places[-1], str(error)) from None
        cause = excerpt(f"{type(error).__name__}: {error}", lines=3, width=200)
        raise Refusal(
            *places[-1], f"실행하다 오류가 났습니다({cause}). 이 줄을 고치세요."
        ) from None
