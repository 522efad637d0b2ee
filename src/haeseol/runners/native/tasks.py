"""Calling one of our functions in a disposable process, because it runs an author's code."""

import base64
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from haeseol.base import reads
from haeseol.base.faults import Refusal, quote
from haeseol.content.spec import Limits
from haeseol.judge.verdict import NAMES
from haeseol.runners.native.mirror import mirrored
from haeseol.runners.native.runner import shared_runner

T = TypeVar("T")


def run_task(
    function: Callable[..., T],
    root: Path,
    *args: object,
    blame: tuple[Path, int],
    seconds: float = 30,
) -> T:
    """`function(root, *args)`. If the process dies, the fault is put at `blame`.

    Code that tries to write into the site is stopped there, and runs again in a copy of it.
    """
    outer, observer = reads.current(), reads.Observer(str(root))
    try:
        with reads.observing(observer):
            answer, fault = _call(function, (root, *args), blame, seconds)
    finally:
        if outer:
            outer.reads |= observer.reads
    if observer.wrote:
        with mirrored(root) as copy:
            answer, fault = _call(function, (copy, *args), blame, seconds)
        fault = fault and replace(fault.under(copy), path=str(root / fault.under(copy).path))
    if fault:
        raise Refusal(fault.path, fault.line, fault.message)
    return answer  # type: ignore[no-any-return]


def _call(
    function: Callable[..., Any], args: object, blame: tuple[Path, int], seconds: float
) -> Any:
    runner = shared_runner((__name__, "bs4", function.__module__))
    program = runner.prepare("task.py", f"import {__name__} as tasks; tasks.serve()")
    request = base64.b64encode(pickle.dumps((function, args))).decode()
    run = runner.run(program, request, Limits(seconds, 2048))
    if run.failure or not run.output:
        raise Refusal(
            *blame,
            f"실행이 끝까지 가지 못했습니다({NAMES[run.failure or 'RE']}). "
            "여기서 부르는 코드를 확인하세요."
            + (quote("오류", run.error[-600:]) if run.error else ""),
        )
    return pickle.loads(base64.b64decode(run.output))


def serve() -> None:
    function, args = pickle.loads(base64.b64decode(sys.stdin.read()))
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # what the author's code prints is not the reply
        reply: tuple[object, object]
        try:
            reply = function(*args), None
        except Refusal as refusal:
            reply = None, refusal.fault
        replies.write(base64.b64encode(pickle.dumps(reply)))
