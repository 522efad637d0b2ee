"""Calling one of our functions in a disposable process, because it runs an author's code."""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import astuple
from importlib import import_module
from pathlib import Path
from typing import Any

from haeseol.judge.verdict import NAMES, Limits
from haeseol.problem.fault import Refusal, quote


def run_task(
    function: Callable[..., object], *args: object, blame: tuple[Path, int], seconds: float = 30
) -> Any:
    """Arguments and result travel as JSON. If the process dies, the fault is put at `blame`."""
    from haeseol.judge.runner import shared_runner  # the child needs only `serve`

    runner = shared_runner((__name__, function.__module__))
    program = runner.prepare("task.py", f"import {__name__} as tasks; tasks.serve()")
    request = json.dumps([function.__module__, function.__name__, args])
    run = runner.run(program, request, Limits(seconds, 2048))
    if run.failure or not run.output:
        raise Refusal(
            *blame,
            f"실행이 끝까지 가지 못했습니다({NAMES[run.failure or 'RE']}). "
            "여기서 부르는 코드를 확인하세요."
            + (quote("오류", run.error[-600:]) if run.error else ""),
        )
    answer, fault = json.loads(run.output)
    if fault:
        raise Refusal(*fault)
    return answer


def serve() -> None:
    module, name, args = json.load(sys.stdin)
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)  # what the author's code prints is not the reply
        try:
            json.dump([getattr(import_module(module), name)(*args), None], replies)
        except Refusal as refusal:
            json.dump([None, astuple(refusal.fault)], replies)
