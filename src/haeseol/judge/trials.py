"""The judge: which inputs a program meets, in what order, and what is said of its failure.

It runs nothing itself, so the terminal and the browser share it.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from haeseol.base.faults import Refusal, quote
from haeseol.judge import hints, thinning
from haeseol.judge.answers import Answers
from haeseol.judge.executor import Executor
from haeseol.judge.growth import UNMEASURED, Timing
from haeseol.judge.habits import proven_habit
from haeseol.judge.inputs import GENERATE, OUT_OF_REACH, VALIDATE, ProblemCode
from haeseol.judge.lessons import Lessons
from haeseol.judge.shrink import shrink
from haeseol.judge.verdict import Result, Run, Stage, Trial
from haeseol.languages.causes import Diagnosis
from haeseol.languages.program import Program

SHRINK_SECONDS = 8
PROGRESS_SECONDS = 0.25  # between two counts, since showing one costs more than a small run
HABIT_TRIALS = 8  # besides the counterexample, that a program must pass once a slip is undone
# Letters of an input that a right program surely finishes within a rough run's time.
MAX_ROUGH_INPUT = 20_000


def stored_trials(code: ProblemCode) -> list[Trial]:
    return [Trial(Stage.STORED, case.input, case.output, case.name) for case in code.cases]


class Judge:
    def __init__(
        self,
        code: ProblemCode,
        executor: Executor,
        program: Program,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.code, self.spec = code, code.spec
        self.executor, self.program, self.progress = executor, program, progress
        self.answers = Answers(code, executor)
        self.tried = 0
        self.left_out = 0  # of the generated inputs, for a program that is slow on every one
        self._quickest = math.inf  # seconds of a judged run

    def decide(self) -> Result:
        notes = hints.notes(self.spec, self.program)
        if failed := self.first_failure():
            trial, result = failed
            return replace(self._explain(result, trial), notes=notes)
        if self.left_out:
            notes += (
                f"작은 입력에도 {self._quickest:.1f}초씩 걸리는 프로그램이어서, "
                f"입력 {self.tried + self.left_out}개 가운데 {self.tried}개를 골라 실행했습니다.",
            )
        return Result("AC", self.tried, notes=notes)

    def first_failure(self) -> tuple[Trial, Result] | None:
        """None is the verdict AC."""
        shown, due = None, 0.0
        for trial in self._trials():
            self.tried += 1
            if trial.stage != shown or time.monotonic() > due:
                self.progress(f"{trial.stage.value} ({self.tried}번째)")
                shown, due = trial.stage, time.monotonic() + PROGRESS_SECONDS
            result = self.attempt(trial)
            if result.verdict != "AC":
                return trial, result
        if not self.tried:
            message = "채점할 입력이 없습니다. 케이스를 넣으세요."
            raise Refusal(f"{self.spec.folder}/cases", 1, message)
        return None

    def attempt(self, trial: Trial, if_stuck: Result | None = None) -> Result:
        """One input, with whatever its result alone says of the cause."""
        if_stuck = if_stuck or self._result(trial, Run("TLE"), "TLE")
        run = self.executor.judged(self.program, trial, if_stuck)
        self._quickest = min(self._quickest, run.seconds)
        verdict = self.code.verdict(trial, run)
        if verdict == "WA":
            self._confirm(trial)
        return self._result(trial, run, verdict)

    def _trials(self) -> Iterator[Trial]:
        yield from stored_trials(self.code)
        if not self.spec.reference:
            return
        generated = self._generated()
        yield from islice(generated, thinning.WATCHED_INPUTS)
        if self._quickest < thinning.COSTLY_SECONDS:
            yield from generated
        else:
            rest = list(generated)
            chosen = thinning.thinned(self.code, self.answers, rest, self.tried)
            self.left_out = len(rest) - len(chosen)
            yield from chosen
        for text in self.code.largest():
            yield self.answers.trial(Stage.LARGEST, text)

    def _generated(self) -> Iterator[Trial]:
        for index, text in enumerate(self.code.small):
            trial = self.answers.trial(Stage.SMALL, text)
            if index == 0:
                self._confirm(trial)
            yield trial
        for text in self.code.medium:
            yield self.answers.trial(Stage.MEDIUM, text)

    def _confirm(self, trial: Trial) -> None:
        """Get a second opinion on the expected output before anyone is blamed by it."""
        second = {Stage.STORED: self.spec.reference, Stage.SMALL: self.spec.oracle}.get(trial.stage)
        if not second or not self.answers.can_run(second):
            return
        is_derived = trial.stage == Stage.SMALL and self.code.derives(GENERATE)
        if is_derived and self.answers.run(trial.input, second).failure in OUT_OF_REACH:
            return
        if not self.code.accepts(trial.input, trial.expected, self.answers.of(trial.input, second)):
            first = f"cases/{trial.name}.out" if trial.name else self.spec.reference
            message = f"{first} 쪽과 답이 다릅니다. `haeseol check`로 틀린 쪽을 찾아 고치세요."
            raise Refusal(f"{self.spec.folder}/{second}", 1, message + quote("입력", trial.input))

    def _result(self, trial: Trial, run: Run, verdict: str) -> Result:
        result = Result(
            verdict,
            self.tried,
            origin=trial.origin,
            input=trial.input,
            expected=trial.expected,
            actual=run.output,
            error=run.error,
            line=run.line,
            printed=run.printed,
        )
        if verdict == "TLE":
            cause = hints.time_out_cause(self.spec, self.program, result, trial)
            return replace(result, hint=cause)
        if verdict == "MLE":
            return replace(result, hint=hints.memory_out_cause(self.spec, self.program))
        hint = hints.slip(self.spec, self.program, result)
        if verdict == "WA":
            result = replace(result, wrong_line=self.code.wrong_line(trial, run.output))
            hint = hint or self.code.complaint(trial.input, trial.expected, run.output) or ""
        return replace(result, hint=hint or hints.error_cause(self.program, result))

    def _explain_time_out(self, first: Result, trial: Trial, lessons: Lessons) -> Result:
        growth = UNMEASURED
        if first.tried > 1:  # or else nothing says that it ends on any input
            growth = Timing(self.code, self.executor, self.program, trial).growth()
        mistake = "" if growth.finishes_in else lessons.slow(first, growth.step)
        cause = hints.time_out_cause(self.spec, self.program, first, trial, growth)
        return replace(first, mistake=mistake, hint=cause)

    def _habit(self, found: Result) -> Diagnosis | None:
        if len(found.input) >= MAX_ROUGH_INPUT:
            return None
        others = stored_trials(self.code)
        if self.answers.are_at_hand():
            spread = self.code.small[:: len(self.code.small) // HABIT_TRIALS + 1]
            others = [*others[:2], *(self.answers.trial(Stage.SMALL, text) for text in spread)]
        short = (trial for trial in others if len(trial.input) < MAX_ROUGH_INPUT)
        trials = [Trial(Stage.SMALL, found.input, found.expected), *islice(short, HABIT_TRIALS + 2)]
        return proven_habit(self.code, self.executor, self.program, trials)

    def _explain(self, first: Result, trial: Trial) -> Result:
        lessons = Lessons(self.code, self.executor, self.program)
        if first.verdict in ("TLE", "MLE"):
            self.progress("원인 찾기")
        if first.verdict == "TLE":
            return self._explain_time_out(first, trial, lessons)
        if first.verdict == "MLE":
            return replace(first, mistake=lessons.slow(first))
        if first.verdict not in ("WA", "RE"):
            return first
        self.progress("더 작은 반례 찾기")
        found = self._shrink(self._shortest_known(first))
        self.progress("원인 찾기")
        mistake, certain = lessons.wrong(found)
        if habit := self._habit(found):
            hint = f"{habit.line}번째 줄: {habit.cause}" if habit.line else habit.cause
            found = replace(found, hint=hint, line=found.line or habit.line)
            return replace(found, mistake=mistake, certain=True) if certain else found
        slip = hints.slip(self.spec, self.program, first)
        slip_explains_both = bool(slip) and slip == found.hint
        if certain or not slip_explains_both:
            found = replace(found, mistake=mistake, certain=certain)
        if diagnosis := self.executor.diagnose(self.program, found.input):
            line = diagnosis.line or found.line
            hint = f"{line}번째 줄: {diagnosis.cause}" if line else diagnosis.cause
            return replace(found, hint=hint, line=line)
        return found

    def _shortest_known(self, found: Result) -> Result:
        """The shortest input already made on which the program fails in the same way."""
        trials = stored_trials(self.code)
        if self.answers.are_at_hand():
            trials += [Trial(Stage.SMALL, text, "") for text in self.code.small]
        untried = trials[self.tried :]
        for trial in sorted(untried, key=lambda trial: len(trial.input)):
            if len(trial.input) >= len(found.input):
                break
            if trial.stage == Stage.SMALL:
                trial = self.answers.trial(Stage.SMALL, trial.input)
            run = self.executor.rough(self.program, trial, found)
            if run.failure not in ("", "RE"):
                break
            if result := self._fails_alike(trial, run, found):
                return result
        return found

    def _shrink(self, found: Result) -> Result:
        """Only a validator can say that an edited input is still one of the problem's."""
        if not self.answers.can_run() or not self.code.has(VALIDATE):
            return found
        smallest = found

        def fails(text: str) -> bool:
            nonlocal smallest
            if not self.code.is_valid(text) or self.answers.run(text).failure:
                return False
            trial = self.answers.trial(Stage.SHRUNK, text)
            run = self.executor.rough if len(text) < MAX_ROUGH_INPUT else self.executor.judged
            if result := self._fails_alike(trial, run(self.program, trial, smallest), found):
                smallest = result
            return bool(result)

        shrink(found.input, fails, self.spec.interface.edits, SHRINK_SECONDS)
        return smallest

    def _fails_alike(self, trial: Trial, rough: Run, found: Result) -> Result | None:
        if self.code.verdict(trial, rough) != found.verdict:
            return None
        result = self.attempt(trial, found)
        return result if (result.verdict, result.line) == (found.verdict, found.line) else None
