"""An author's `test_*.py`, run by pytest. Runs as a task."""

import os
import sys
from collections.abc import Generator
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from traceback import walk_tb
from typing import Any

import pytest

from haeseol.base.faults import Fault, quote
from haeseol.checks.evidence import Ran, Witness
from haeseol.checks.lines import Coverage
from haeseol.interpreter.inprocess import compile_file
from haeseol.interpreter.packages import import_from

# Nothing installed or configured on this machine may choose which tests run.
_OPTIONS = ("-q", "-c", os.devnull, "-p", "no:cacheprovider", "--tb=short", "--color=no")
_SETTINGS = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS")
_ENDED_IN_ORDER = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
_ERROR_MARK = "E "  # pytest's, before the lines that say what happened


@dataclass
class Outcome:
    faults: list[Fault] = field(default_factory=list)  # their paths are relative to the site
    passed: int = 0
    ran: set[Ran] = field(default_factory=set)


class _Listener:
    """A pytest plugin."""

    def __init__(self, witness: Witness, coverage: Coverage, first: str) -> None:
        self.witness, self.coverage, self.first = witness, coverage, first
        self.outcome = Outcome()
        self._was_excused = False

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self) -> Generator[None, object, object]:
        """A test that is skipped halfway, or is expected to fail, vouches for no line."""
        before, self._was_excused = deepcopy(self.coverage.lines), False
        result = yield
        if self._was_excused:
            self.coverage.lines = before
        return result

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._was_excused |= report.skipped
        if report.when == "call" and report.passed:
            self.outcome.passed += 1

    def pytest_exception_interact(
        self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[Any], report: Any
    ) -> None:
        file, line = self._place(node, call.excinfo.value if call.excinfo else None)
        rows = report.longreprtext.split("\n")
        said = [row.removeprefix(_ERROR_MARK) for row in rows if row.startswith(_ERROR_MARK)]
        message = f"`{node.name}` 테스트가 실패했습니다. 테스트나 코드 가운데 틀린 쪽을 고치세요."
        detail = quote("오류", "\n".join(said or rows))
        self.outcome.faults.append(Fault(f"snippets/{file}", line, message + detail))

    def _place(
        self, node: pytest.Item | pytest.Collector, error: BaseException | None
    ) -> tuple[str, int]:
        """The author's innermost line."""
        if isinstance(error, pytest.Collector.CollectError):
            error = error.__cause__
        places = [(str(node.path), 1)]
        if isinstance(node, pytest.Item):
            places.append((str(node.path), (node.location[1] or 0) + 1))
        if error:
            frames = walk_tb(error.__traceback__)
            places += [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
        own = [(file, line) for path, line in places if (file := self.witness.file_at(path))]
        return own[-1] if own else (self.first, 1)


def run_tests(root: Path, tests: list[str], folder: str, watched: list[str]) -> Outcome:
    """They import from `folder`, and the lines of `watched` are followed. All are under snippets/."""
    snippets = root / "snippets"
    sys.dont_write_bytecode = True
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in _SETTINGS:
        os.environ.pop(name, None)
    os.chdir(snippets / folder)
    import_from(snippets / folder)
    witness, coverage = Witness(root), Coverage({str(snippets / file) for file in watched})
    listener = _Listener(witness, coverage, tests[0])
    bounds = [f"--rootdir={snippets}", f"--confcutdir={snippets}"]
    with coverage.following():
        status = pytest.main(
            [*_OPTIONS, *bounds, *(str(snippets / test) for test in tests)], [listener]
        )
    outcome = listener.outcome
    if status not in _ENDED_IN_ORDER and not outcome.faults:
        message = "pytest가 테스트를 끝내지 못했습니다. 이 파일을 `pytest`로 실행해 까닭을 보세요."
        outcome.faults.append(Fault(f"snippets/{tests[0]}", 1, message))
    if outcome.passed and not outcome.faults:
        for test in set(tests) & set(watched):
            compile_file(snippets / test)  # for the witness: pytest may have kept its bytecode
        outcome.ran = witness.records(coverage.lines)
    return outcome
