"""Calling one of our functions in a disposable process, because it runs an author's code."""

import base64
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from haeseol.base import reads
from haeseol.base.confinement import ATTEMPT_EVENT
from haeseol.base.faults import Fault, Refusal, quote
from haeseol.content.spec import Limits
from haeseol.judge.verdict import NAMES
from haeseol.languages import HOST
from haeseol.languages.program import Program
from haeseol.runners.native.mirror import mirrored
from haeseol.runners.native.runner import shared_runner

T = TypeVar("T")

MEGABYTES = 2048
# What the one fork server of all tasks imports ahead. The plan brings every check with it.
_PRELOAD = ("haeseol.checks.plan", "bs4")
_STANDARD_LIBRARY = os.path.dirname(os.__file__), os.path.join(sys.base_exec_prefix, "DLLs")


@dataclass(frozen=True)
class _Task:
    function: Callable[..., Any]
    root: Path
    args: tuple[object, ...]
    preload: tuple[str, ...]
    in_copy: bool = False


@dataclass(frozen=True)
class _Reply:
    answer: Any = None
    fault: Fault | None = None
    needs_copy: bool = False


def run_task(
    function: Callable[..., T],
    root: Path,
    *args: object,
    blame: tuple[Path, int],
    seconds: float = 30,
    preload: tuple[str, ...] = (),
) -> T:
    """`function(root, *args)`. If the process dies, the fault is put at `blame`.

    Code that may be about to write into the site is stopped there, and runs again in a copy of it.
    `preload` names modules that are slow to import and that few tasks need.
    """
    task = _Task(function, root, args, preload)
    reply = _call(task, blame, seconds)
    fault = reply.fault
    if reply.needs_copy:
        with mirrored(root) as copy:
            reply = _call(replace(task, root=copy, in_copy=True), blame, seconds)
        if reply.fault:
            relative = reply.fault.under(copy)
            fault = replace(relative, path=str(root / relative.path))
    if fault:
        raise Refusal(fault.path, fault.line, fault.message)
    return reply.answer  # type: ignore[no-any-return]


def _call(task: _Task, blame: tuple[Path, int], seconds: float) -> _Reply:
    runner = shared_runner(_PRELOAD + task.preload)
    program = runner.prepare(Program("task.py", f"import {__name__} as t; t.serve()", HOST))
    request = base64.b64encode(pickle.dumps(task)).decode()
    scratch = task.root if task.in_copy else None
    run = runner.run(program, request, Limits(seconds, MEGABYTES), scratch=scratch)
    if run.failure or not run.output:
        message = (
            f"실행이 끝까지 가지 못했습니다({NAMES[run.failure or 'RE']}). "
            "여기서 부르는 코드를 확인하세요."
        )
        if run.error:
            message += quote("오류", run.error[-600:])
        raise Refusal(*blame, message)
    reply: _Reply = pickle.loads(base64.b64decode(run.output))
    return reply


def serve() -> None:
    """The disposable process's end."""
    task: _Task = pickle.loads(base64.b64decode(sys.stdin.read()))
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what the author's code prints is not the reply

    def send(reply: _Reply) -> None:
        with replies:
            replies.write(base64.b64encode(pickle.dumps(reply)))

    def stop_before_a_write(event: str, args: tuple[Any, ...]) -> None:
        if _may_write(event, args) and not replies.closed:
            send(_Reply(needs_copy=True))
            os._exit(0)

    if not task.in_copy:
        sys.addaudithook(stop_before_a_write)
    try:
        send(_Reply(task.function(task.root, *task.args)))
    except Refusal as refusal:
        send(_Reply(fault=refusal.fault))


def _may_write(event: str, args: tuple[Any, ...]) -> bool:
    """Whether it is a write, or starts something whose writes Python does not see."""
    if event == "import":
        extension = args[1]  # the file, which only the loading of a C extension gives
        return bool(extension) and not _is_standard(extension)
    return event in (ATTEMPT_EVENT, "ctypes.dlsym") or event in reads.SPAWN_EVENTS


def _is_standard(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) and "site-packages" not in file
