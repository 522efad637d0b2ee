"""Whether a program that ran out of time has the wrong method, or the right one and a slow loop.

It is timed on ever larger inputs, and what counts is how its time grows beside the reference's.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from haeseol.judge.answers import Answers
from haeseol.judge.executor import Executor
from haeseol.judge.inputs import VALIDATE, ProblemCode
from haeseol.judge.verdict import Stage, Trial
from haeseol.languages.program import Program

# Two programs with one method differ in time by less than this.
SAME_METHOD_FACTOR = 30
# A time is taken to grow as the input's size to some power. A logarithm and noise add less than
# the first of these to the reference's power; a square root adds about the second.
SAME_POWER, STEEPER_POWER = 0.4, 0.55
MEASURABLE_SECONDS = 0.02  # a shorter time is mostly noise
ENOUGH_SECONDS = 0.25  # no larger input is tried after a run this long
STEP_SECONDS = 3
# A program that needs more than so many times the limit is not called merely slow.
PATIENCE = 4
_STEP_RATIO = 2.5  # of the sizes of two inputs in a row, at the least
_SHORT = 200  # letters of an input whose work lies in its values, and not in its length
_LONG_ROW = 64  # words of a line that is a list
_NUMBER = re.compile(r"\d{1,18}")


@dataclass(frozen=True)
class Step:
    """A run that ended with the right answer. Its times are without those of starting."""

    input: str
    seconds: float
    reference_seconds: float


@dataclass(frozen=True)
class Growth:
    step: Step | None = None  # the largest that was measured
    is_steeper: bool = False
    finishes_in: float = 0  # seconds on the failing input, if that is near the reference's

    @property
    def is_alike(self) -> bool:
        """Whether it was seen to grow as the reference does."""
        return bool(self.step and self.finishes_in)


UNMEASURED = Growth()


class Timing:
    def __init__(self, code: ProblemCode, executor: Executor, program: Program, failed: Trial):
        self.code, self.executor, self.program, self.failed = code, executor, program, failed
        self.answers = Answers(code, executor)
        self.is_short = len(failed.input) <= _SHORT

    def growth(self) -> Growth:
        if not self.answers.can_run() or not self.executor.can_run(self.program):
            return UNMEASURED
        steps = self._steps()
        whole = self.answers.run(self.failed.input).seconds
        if len(steps) < 2 or steps[-1].seconds < ENOUGH_SECONDS:
            return Growth(finishes_in=self._time_to_finish(whole))
        before, last = steps[-2:]
        mine = self._power(before.input, before.seconds, last.input, last.seconds)
        usual = self._power(last.input, last.reference_seconds, self.failed.input, whole)
        if not self.is_short:
            usual = max(usual, 1)  # it reads all of the input
        behind = last.seconds / max(last.reference_seconds, MEASURABLE_SECONDS / 4)
        if mine > usual + STEEPER_POWER:
            return Growth(last, is_steeper=behind > SAME_METHOD_FACTOR / 2)
        if mine > usual + SAME_POWER or behind > SAME_METHOD_FACTOR:
            return Growth(last)
        return Growth(last, finishes_in=self._time_to_finish(whole))

    def _steps(self) -> list[Step]:
        steps: list[Step] = []
        starting: tuple[float, float] | None = None
        for text in self._ladder():
            reference = self.answers.run(text)
            if reference.failure:
                break
            run = self.executor.own(self.program, text, STEP_SECONDS)
            if self.code.verdict(Trial(Stage.SHRUNK, text, reference.output), run) != "AC":
                break
            starting = starting or (run.seconds, reference.seconds)
            steps.append(Step(text, run.seconds - starting[0], reference.seconds - starting[1]))
            if steps[-1].seconds >= ENOUGH_SECONDS:
                break
        return steps

    def _ladder(self) -> Iterator[str]:
        """Valid inputs, each some times as large as the last, and all below the failing one."""
        size = 0
        for text in self._smaller():
            if 2 * self._size(text) > self._size(self.failed.input):
                return
            if self._size(text) >= _STEP_RATIO * size:
                size = self._size(text)
                yield text

    def _smaller(self) -> Iterator[str]:
        """Those made from the failing input keep its shape, so they come before derived ones."""
        if not self.code.has(VALIDATE):
            return iter(())
        if self.is_short:
            return self._with_lower_values()
        cut = self._with_cut_rows()
        first = next(cut, None)
        return chain([first], cut) if first else self._derived()

    def _with_cut_rows(self) -> Iterator[str]:
        if self.failed.input.count("\n") > _LONG_ROW:
            return
        rows = [line.split(" ") for line in self.failed.input.split("\n")]
        longest = max(map(len, rows))
        for shift in range((longest // _LONG_ROW).bit_length() // 2 * 2, 0, -2):
            text = _cut(rows, shift)
            if self.code.is_valid(text):
                yield text

    def _with_lower_values(self) -> Iterator[str]:
        for bits in range(1, self._size(self.failed.input).bit_length()):
            text = _capped(self.failed.input, 2**bits)
            if self.code.is_valid(text):
                yield text

    def _derived(self) -> Iterator[str]:
        last = None
        for bits in range(2, len(self.failed.input).bit_length()):
            text = self.code.of_reach(2**bits)
            if text is not None and text == last:  # every list is at its bound
                return
            if text is not None:
                yield (last := text)

    def _size(self, text: str) -> int:
        return max([1, *map(int, _NUMBER.findall(text))]) if self.is_short else len(text)

    def _power(self, small: str, small_seconds: float, large: str, large_seconds: float) -> float:
        times = max(large_seconds, MEASURABLE_SECONDS) / max(small_seconds, MEASURABLE_SECONDS / 4)
        return math.log(times, self._size(large) / self._size(small))

    def _time_to_finish(self, reference_seconds: float) -> float:
        """The proof: the failing input itself, in a time like the reference's. Or else 0."""
        limit = self.code.spec.limits_of(self.program).seconds
        allowed = min(PATIENCE * limit, SAME_METHOD_FACTOR * reference_seconds)
        if allowed <= limit:
            return 0
        run = self.executor.own(self.program, self.failed.input, allowed)
        return run.seconds if self.code.verdict(self.failed, run) == "AC" else 0


def _cut(rows: list[list[str]], shift: int) -> str:
    """Each long row halved `shift` times, and every number that was its length with it."""
    lengths = {str(len(row)): max(len(row) >> shift, 1) for row in rows if len(row) > _LONG_ROW}
    lines = [
        row[: lengths[str(len(row))]]
        if len(row) > _LONG_ROW
        else [str(lengths.get(word, word)) for word in row]
        for row in rows
    ]
    return "\n".join(map(" ".join, lines))


def _capped(text: str, most: int) -> str:
    """Every number scaled alike, so that the largest is `most`. Those below it stay."""
    largest = max(map(int, _NUMBER.findall(text)))

    def lowered(match: re.Match[str]) -> str:
        number = int(match[0])
        return match[0] if number <= most else str(max(number * most // largest, 1))

    return _NUMBER.sub(lowered, text)
