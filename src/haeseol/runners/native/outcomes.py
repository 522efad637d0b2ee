"""What a run came to, from how it ended and the files that it wrote."""

import os
import re
from pathlib import Path

from haeseol.content.spec import Limits
from haeseol.judge.verdict import Run
from haeseol.runners.errors import first_line, has_failed_thread, without_noise
from haeseol.runners.native.compiling import Built
from haeseol.runners.native.processes import Ending, describe_status

# Of standard error, where the cause is at the start or at the end.
_HEAD_BYTES, _TAIL_BYTES = 4096, 126_976


def of_compiling(built: Built) -> Run:
    error = _own_words(built, built.complaint)
    return Run("CE", error=error, line=_line(built, built.complaint))


def of_running(built: Built, streams: Path, ending: Ending, limits: Limits, max_output: int) -> Run:
    with open(streams / "stdout", "rb") as file:
        written = file.read(min(os.fstat(file.fileno()).st_size, max_output + 1))
    error = _head_and_tail(streams / "stderr")
    failure = _failure(built, ending, limits, error)
    if len(written) > max_output:
        failure, written = "OLE", written[:_HEAD_BYTES]
    if failure == "RE" and (ending.status not in (0, 1) or not error):
        error = f"{error}\n{describe_status(ending.status)}".lstrip()
    output, printed = built.interface.split(_text(written))
    return Run(
        failure,
        output,
        _own_words(built, error),
        _line(built, error) if failure else None,
        ending.seconds,
        ending.megabytes,
        printed,
    )


def _failure(built: Built, ending: Ending, limits: Limits, error: str) -> str:
    was_refused_memory = ending.status and re.search(built.program.language.out_of_memory, error)
    if ending.megabytes > limits.megabytes or was_refused_memory:
        return "MLE"
    if ending.seconds > limits.seconds:
        return "TLE"
    if ending.stopped_for:
        return ending.stopped_for
    return "RE" if ending.status or has_failed_thread(error) else ""


def _text(written: bytes) -> str:
    """A program may write anything, and that is then merely wrong."""
    return written.decode(errors="replace").replace("\r\n", "\n")


def _head_and_tail(path: Path) -> str:
    with open(path, "rb") as file:
        head = file.read(_HEAD_BYTES)
        tail_start = file.seek(0, os.SEEK_END) - _TAIL_BYTES
        gap = "\n…\n".encode() if tail_start > _HEAD_BYTES else b""
        file.seek(max(tail_start, _HEAD_BYTES))
        return _text(head + gap + file.read()).rstrip()


def _line(built: Built, error: str) -> int | None:
    return first_line(error, built.program.language, built.layout)


def _own_words(built: Built, error: str) -> str:
    """An error that names the user's file rather than our copy, and no driver or folder."""
    if not error:
        return ""
    scratch, language = built.folder.parent, built.program.language
    for folder in built.folder, scratch / "work", scratch:
        error = error.replace(f"{folder}{os.sep}", "")
    error = language.own_words(error, built.layout)
    lines = without_noise(error.strip("\n").split("\n"), language.error_start)
    return "\n".join(lines).replace(built.layout.own, built.program.label)
