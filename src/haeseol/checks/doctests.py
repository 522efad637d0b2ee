"""A page's `pycon` blocks, run as one doctest. Runs as a task."""

import doctest
import re
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from haeseol.base.faults import quote
from haeseol.base.guard import Overtime, deadline, endless
from haeseol.checks.evidence import Ran, Witness
from haeseol.checks.lines import Coverage
from haeseol.interpreter.packages import import_from

SECONDS = 10  # for one block

_SAYS_NOTHING = re.compile(r"\s*(>>>|\.\.\.)?\s*(#.*)?")  # blank, a bare prompt or a comment
_UNREADABLE = "예제를 읽을 수 없습니다. `>>>`와 `...` 뒤의 공백과 들여쓰기를 확인하세요."
_PASSED_OVER = (
    "이 줄은 실행되지도, 결과와 비교되지도 않습니다. 코드라면 `>>> `를 붙이고, "
    "출력이라면 앞의 빈 줄을 `<BLANKLINE>`으로 적으세요."
)
_GUARD = (
    'import하는 중에 난 오류입니다. 입력을 읽는 코드는 `if __name__ == "__main__":` 아래에 두세요.'
)


@dataclass
class Outcome:
    faults: list[tuple[int, str]] = field(default_factory=list)
    count: int = 0  # of the results that were compared
    ran: set[Ran] = field(default_factory=set)  # of the watched files that were imported


# Spaces at the end of a line, and where a recursion overflowed, which following its lines shifts.
_INCIDENTAL = re.compile(r"(?m)[ \t]+$|(?<=maximum recursion depth exceeded) (in|while) .*")


class _Checker(doctest.OutputChecker):
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        want, got = (_INCIDENTAL.sub("", text) for text in (want, got))
        return super().check_output(want, got, optionflags)


class _Runner(doctest.DocTestRunner):
    def __init__(self) -> None:
        super().__init__(_Checker(), verbose=False)
        self.faults: list[tuple[int, str]] = []
        self.line = 1

    def report_start(self, out: Any, test: doctest.DocTest, example: doctest.Example) -> None:
        self.line = (test.lineno or 0) + example.lineno

    def report_failure(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        message = "예제의 결과가 실제와 다릅니다. 페이지나 코드 가운데 틀린 쪽을 고치세요."
        self.faults.append(
            (self.line, message + quote("적힌 값", example.want) + quote("실제", got))
        )

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        cause = f"{exc_info[0].__name__}: {exc_info[1]}"
        steps = list(traceback.walk_tb(exc_info[2]))[2:]  # past doctest and the example itself
        importing = any(frame.f_code.co_name == "<module>" for frame, _ in steps)
        advice = _GUARD if importing else "예제를 고치세요."
        self.faults.append((self.line, f"예제를 실행하다 오류가 났습니다({cause}). {advice}"))


def run_examples(
    root: Path, folders: list[str], watched: list[str], blocks: list[tuple[int, str]]
) -> Outcome:
    """Blocks are (first line, text) and share their names, in the page's order.

    They import from `folders`, and the lines of the `watched` files are followed. Both are under
    snippets/.
    """
    for folder in reversed(folders):
        import_from(root / "snippets" / folder)
    witness = Witness(root)
    coverage = Coverage({str(root / "snippets" / file) for file in watched})
    runner = _Runner()
    names: dict[str, object] = {"__name__": "__main__"}
    compared = 0
    for line, text in blocks:
        try:
            examples = doctest.DocTestParser().get_examples(text)
        except ValueError:
            runner.faults.append((line, _UNREADABLE))
            continue
        runner.faults += [(line + offset, why) for offset, why in _unchecked(text, examples)]
        test = doctest.DocTest(examples, {}, "page", None, line, text)
        test.globs = names  # the constructor would copy them
        try:
            with coverage.following(), deadline(SECONDS):
                runner.run(test, clear_globs=False)
        except Overtime:
            runner.faults.append((runner.line, f"예제가 {endless(SECONDS)}"))
            break
        compared += len([example for example in examples if example.want])
    return Outcome(runner.faults, compared, witness.records(coverage.lines))


def _unchecked(text: str, examples: list[doctest.Example]) -> Iterator[tuple[int, str]]:
    """What the block shows and doctest would pass over, by its offset in lines."""
    compared: set[int] = set()
    for example in examples:
        length = (example.source + example.want).count("\n")
        compared.update(range(example.lineno, example.lineno + length))
        if example.options.get(doctest.SKIP):
            yield example.lineno, "건너뛰는 예제는 검증되지 않습니다. `+SKIP`을 지우세요."
    for offset, line in enumerate(text.split("\n")):
        if offset not in compared and not _SAYS_NOTHING.fullmatch(line):
            yield offset, _PASSED_OVER
            return
