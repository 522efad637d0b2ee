"""Whether an output is right: by the problem's checker.py, or else as its interface compares."""

from bisect import bisect_left
from collections.abc import Callable

from haeseol.base.faults import quote
from haeseol.content.interfaces.streams import normal
from haeseol.content.spec import Spec
from haeseol.judge.compare import first_difference
from haeseol.judge.modules import BadResult, Entry, Host, fault_in
from haeseol.judge.verdict import Run, Trial

CHECK = Entry("checker.py", "check")


class Checker:
    def __init__(self, spec: Spec, host: Host) -> None:
        self.spec, self.host = spec, host
        self.is_custom = CHECK.file in spec.sources

    def verdict(self, trial: Trial, run: Run) -> str:
        if run.failure:
            return run.failure
        return "AC" if self.accepts(trial.input, trial.expected, run.output) else "WA"

    def accepts(self, text: str, expected: str, actual: str) -> bool:
        return self.complaint(text, expected, actual) is None

    def complaint(self, text: str, expected: str, actual: str) -> str | None:
        """None for a right output; otherwise the checker's reason, which may be empty."""
        if not self.is_custom:
            return None if self.spec.interface.same(expected, actual) else ""
        if self.host.line_of(CHECK) is None:
            message = "함수가 없습니다. `check(text, expected, actual)`을 만드세요."
            raise fault_in(self.spec.folder, CHECK, 1, message)
        return self.host.call(CHECK, _complaint, text, expected, actual)

    def wrong_line(self, trial: Trial, actual: str) -> int:
        """The first line that is wrong, which a checker may place later than the first to differ."""
        first = first_difference(trial.expected, actual)
        if not self.is_custom and not self.spec.tolerance:
            return first
        mine, right = normal(actual), normal(trial.expected)

        def refused(count: int) -> bool:
            mixed = "\n".join(mine[:count] + right[count:]) + "\n"
            return not self.accepts(trial.input, trial.expected, mixed)

        return max(first, bisect_left(range(len(mine) + 1), True, key=refused))


def _complaint(check: Callable[..., object], text: str, expected: str, actual: str) -> str | None:
    if _reason(check(text, expected, expected)) is not None:
        raise BadResult("기준 답을 틀렸다고 합니다. 판정을 고치세요." + quote("입력", text))
    return None if expected == actual else _reason(check(text, expected, actual))


def _reason(answer: object) -> str | None:
    if answer is True:
        return None
    if answer is False:
        return ""
    if isinstance(answer, str) and answer:
        return str(answer)
    raise BadResult("True나 False, 또는 틀린 까닭을 적은 문장을 돌려주도록 고치세요.")
