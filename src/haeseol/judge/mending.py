"""The faulty line: a change to one line of the reader's program, believed only once it passes."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from haeseol.base.faults import Refusal
from haeseol.judge.answers import Answers
from haeseol.judge.executor import Executor
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.suspects import Coverage, lines_reported, ranked_edits
from haeseol.judge.trials import MAX_ROUGH_INPUT, Judge, stored_trials
from haeseol.judge.verdict import Result, Stage, Trial
from haeseol.languages.mending.dialect import Edit
from haeseol.languages.program import Program

SEARCH_SECONDS = 30  # no change is begun later; one that is being judged is finished
# A changed program is given up after this long, plus so many times what a sound one takes.
LEAST_SECONDS, SLOWER = 0.05, 4
UNPOLISHED = 3  # times the reference, for a sound program where the reader's cannot be timed
COVERED_INPUTS = 12
_ENDED = ("WA", "RE")
NOT_FOUND = "한 줄만 바꿔서 통과하는 방법은 찾지 못했습니다."


@dataclass(frozen=True)
class Hurdle:
    """An input that a changed program must pass before it is worth a verdict."""

    trial: Trial
    seconds: float


def mended(program: Program, line: int, text: str) -> Program:
    lines = program.source.split("\n")
    lines[line - 1] = text
    return replace(program, source="\n".join(lines))


class Search:
    def __init__(
        self,
        code: ProblemCode,
        executor: Executor,
        program: Program,
        found: Result,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`found` is the program's verdict, which is not AC."""
        self.code, self.executor, self.program, self.found = code, executor, program, found
        self.progress, self.answers = progress, Answers(code, executor)
        # The page does not keep one that is very long. The first verdict then finds it again.
        self._counterexamples = (
            [Trial(Stage.SHRUNK, found.input, found.expected)] if found.input else []
        )
        self.tried = 0
        self._hurdles: list[Hurdle] = []

    def run(
        self, seconds: float = SEARCH_SECONDS, clock: Callable[[], float] = time.monotonic
    ) -> Edit | None:
        end = clock() + seconds
        edits = self.edits()
        for edit in edits:
            if clock() > end:
                break
            self.tried += 1
            self.progress(f"틀린 줄 찾기 ({self.tried}/{len(edits)})")
            changed = mended(self.program, edit.line, edit.text)
            if self.passes(changed):
                return edit
        return None

    def passes(self, changed: Program) -> bool:
        """A fault in the problem's own files, which only a guess has met, undoes no verdict."""
        try:
            return self.clears_hurdles(changed) and self.is_accepted(changed)
        except Refusal:
            return False

    def edits(self) -> list[Edit]:
        """The likeliest first."""
        try:
            coverage = self._coverage()
        except Refusal:
            coverage = []
        return ranked_edits(self.code.spec, self.program, self.found, coverage)

    def clears_hurdles(self, changed: Program) -> bool:
        if not self._hurdles:
            stored = [
                trial for trial in stored_trials(self.code) if trial.input != self.found.input
            ]
            for trial in [*stored, *self._counterexamples]:
                self._add_hurdle(trial)
        for hurdle in self._hurdles:
            run = self.executor.glance(changed, hurdle.trial, hurdle.seconds)
            if self.code.verdict(hurdle.trial, run) != "AC":
                return False
        return True

    def clears_counterexample(self, changed: Program) -> bool:
        """For a caller that can run only this one program, and so cannot measure hurdles."""
        return all(
            self.code.verdict(trial, self.executor.rough(changed, trial)) == "AC"
            for trial in self._counterexamples
            if len(trial.input) < MAX_ROUGH_INPUT
        )

    def is_accepted(self, changed: Program) -> bool:
        """By a whole verdict. An input that it fails is a hurdle from then on."""
        judge = Judge(self.code, self.executor, changed, self._say_checking)
        failed = judge.first_failure()
        if failed and self._hurdles:
            self._add_hurdle(failed[0])
        return not failed

    def _say_checking(self, stage: str) -> None:
        self.progress(f"바꾼 코드 채점: {stage}")

    def _add_hurdle(self, trial: Trial) -> None:
        """The newest comes first, since it has just told two programs apart, unless it is slow."""
        limit = self.code.spec.limits_of(self.program).seconds
        sound = self.answers.run(trial.input).seconds if self.answers.can_run() else 0
        if not sound and len(trial.input) > MAX_ROUGH_INPUT:
            sound = limit
        if self.found.verdict not in _ENDED and trial.input == self.found.input:
            sound *= UNPOLISHED
        else:  # a sound program in its style may be the slower one
            own = self.executor.glance(self.program, trial, min(limit, 1 + SLOWER * sound))
            sound = max(sound, own.seconds if own.failure in ("", "RE") else 0)
        seconds = LEAST_SECONDS + SLOWER * sound
        self._hurdles.insert(0, Hurdle(trial, min(seconds, limit)))
        self._hurdles.sort(key=lambda hurdle: int(hurdle.seconds / (4 * LEAST_SECONDS)))

    def _coverage(self) -> list[Coverage]:
        dialect = self.program.language.dialect
        if not dialect or not dialect.reporting or self.found.verdict not in _ENDED:
            return []
        reporting = replace(self.program, source=dialect.reporting(self.program.source))
        trials = [*self._counterexamples, *stored_trials(self.code)]
        if self.answers.are_at_hand():
            small = self.code.small[: 5 * COVERED_INPUTS : 5]
            trials += [self.answers.trial(Stage.SMALL, text) for text in small]
        coverage = []
        for trial in trials:
            if len(trial.input) < MAX_ROUGH_INPUT:
                run = self.executor.glance(reporting, trial, 4 * LEAST_SECONDS)
                if run.failure in ("", "RE") and (lines := lines_reported(run.error)):
                    coverage.append((lines, self.code.verdict(trial, run) == "AC"))
        return coverage
