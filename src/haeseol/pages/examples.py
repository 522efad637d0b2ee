"""A page's `pycon` blocks, run as one doctest. Runs as a task."""

import doctest
import re
import sys
import traceback
from pathlib import Path
from typing import Any

from haeseol.problem.fault import quote
from haeseol.problem.guard import Overtime, deadline
from haeseol.problem.inprocess import import_from

SECONDS = 10

_GUARD = (
    'import하는 중에 난 오류입니다. 입력을 읽는 코드는 `if __name__ == "__main__":` 아래에 두세요.'
)


class _Checker(doctest.OutputChecker):
    """Spaces at the ends of lines matter no more here than in a program's output."""

    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        want, got = (re.sub(r"(?m)[ \t]+$", "", text) for text in (want, got))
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


def run_examples(folders: list[str], blocks: list[tuple[int, str]]) -> dict[str, Any]:
    """Blocks are (first line, text) and share their names, in the page's order."""
    for folder in reversed(folders):
        import_from(Path(folder))
    runner, count = _Runner(), 0
    names: dict[str, object] = {"__name__": "__main__"}
    for line, text in blocks:
        try:
            examples = doctest.DocTestParser().get_examples(text)
        except ValueError:
            message = "예제를 읽을 수 없습니다. `>>>`와 `...` 뒤의 공백과 들여쓰기를 확인하세요."
            runner.faults.append((line, message))
            continue
        for example in examples:
            if example.options.get(doctest.SKIP):
                message = "건너뛰는 예제는 검증되지 않습니다. `+SKIP`을 지우세요."
                runner.faults.append((line + example.lineno, message))
        test = doctest.DocTest(examples, {}, "page", None, line, text)
        test.globs = names
        try:
            with deadline(SECONDS):
                runner.run(test, clear_globs=False)
        except Overtime as overtime:
            runner.faults.append((runner.line, f"예제가 {overtime}"))
            break
        count += sum(bool(example.want) for example in examples)
    files = [str(getattr(module, "__file__", "")) for module in list(sys.modules.values())]
    imported = [file for file in files if file.startswith(tuple(folders))]
    return {"faults": runner.faults, "count": count, "imported": imported}
