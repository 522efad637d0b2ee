"""Which lines of a Python file are run, and how many times."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

import coverage

from haeseol.base.files import read_code
from haeseol.base.guard import guarded
from haeseol.base.reads import observing
from haeseol.checks.lines import Coverage
from haeseol.interpreter.inprocess import run_main

SECONDS = 120
MAX_COUNTED = 20_000_000


@contextmanager
def _measuring(source: str) -> Iterator[tuple[coverage.Coverage, str]]:
    """coverage.py reads the file itself, so it gets a clean copy."""
    with observing(None):
        # Not a TemporaryDirectory, which the measured program's own exit would clear away.
        copy = Path(tempfile.mkdtemp(prefix="haeseol-"), "solution.py").resolve()
        try:
            copy.write_text(source, "utf-8")
            yield (
                coverage.Coverage(data_file=None, config_file=False, include=[str(copy)]),
                str(copy),
            )
        finally:
            shutil.rmtree(copy.parent, ignore_errors=True)


def unreached(source: str, ran: set[int]) -> list[int]:
    """The statements that are not among the lines run. Nothing excuses one here."""
    with _measuring(source) as (measure, copy):
        measure.clear_exclude()
        measure.get_data().add_lines({copy: ran})
        try:
            return measure.analysis2(copy)[3]
        except coverage.exceptions.NotPython:  # reported by the example that imports it
            return []


def unreached_by(root: Path, file: str, driver: str, inputs: list[str]) -> list[int]:
    """The statements that no input reaches, but for `# pragma: no cover`. Runs as a task."""
    missing: list[int] = []
    source = read_code(root / file)
    with _measuring(source) as (measure, copy), guarded(root / file, SECONDS):
        code = compile(source, copy, "exec", dont_inherit=True)
        for start in range(0, len(inputs), 20):
            with measure.collect():
                for text in inputs[start : start + 20]:
                    run_main(code, text, driver)
            if not (missing := measure.analysis2(copy)[3]):
                break
    return missing


def lines_run(root: Path, file: str, source: str, inputs: list[str]) -> set[int]:
    """Of a program under snippets/, on these inputs. Runs as a task."""
    path = root / "snippets" / file
    followed = Coverage({str(path)})
    with guarded(path, SECONDS), followed.following():
        code = compile(source, str(path), "exec", dont_inherit=True)
        for text in inputs:
            run_main(code, text)
    return followed.lines[str(path)]


class _Enough(BaseException):
    pass


def count_lines(root: Path, files: list[str], driver: str, text: str) -> list[int]:
    """How many lines each program executes on an input, up to MAX_COUNTED. Runs as a task."""
    return [_count(root / file, driver, text) for file in files]


def _count(path: Path, driver: str, text: str) -> int:
    count = 0

    def follow(frame: FrameType, event: str, _: object) -> Any:
        nonlocal count
        if (count := count + (event == "line")) >= MAX_COUNTED:
            raise _Enough
        return follow if frame.f_code.co_filename == code.co_filename else None

    with guarded(path, SECONDS):
        code = compile(read_code(path), str(path), "exec", dont_inherit=True)
        sys.settrace(follow)
        try:
            run_main(code, text, driver)
        except _Enough:
            pass
        finally:
            sys.settrace(None)
    return count
