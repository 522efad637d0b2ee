"""The judge: which inputs a program meets, in what order, and what is said of its failure.

It runs nothing itself, so the terminal and the browser share it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from haeseol.base.faults import Refusal, quote
from haeseol.judge import hints, lessons
from haeseol.judge.inputs import VALIDATE, ProblemCode
from haeseol.judge.program import Candidate, Executor
from haeseol.judge.shrink import shrink, size
from haeseol.judge.verdict import NAMES, Result, Run, Stage, Trial

SHRINK_SECONDS = 8


def answer_of(code: ProblemCode, name: str, text: str, run: Run) -> str:
    """The output of one of the problem's own programs, which has no right to fail."""
    if not run.failure:
        return run.output
    raise Refusal(
        f"{code.spec.folder}/{name}",
        run.line or 1,
        f"문제 쪽 프로그램이 실패했습니다({NAMES[run.failure]}). 이 파일을 고치세요."
        + quote("입력", text)
        + (quote("오류", run.error.rsplit("\n", 1)[-1]) if run.error else ""),
    )


def stored_trials(code: ProblemCode) -> list[Trial]:
    return [Trial(Stage.STORED, case.input, case.output, case.name) for case in code.cases]


class Judge:
    def __init__(
        self,
        code: ProblemCode,
        executor: Executor,
        candidate: Candidate,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.code, self.spec = code, code.spec
        self.executor, self.candidate, self.progress = executor, candidate, progress
        self.tried = 0
        self._runs: dict[tuple[str, str], Run] = {}

    def decide(self) -> Result:
        notes = tuple(hints.notes(self.spec, self.candidate))
        for trial in self._trials():
            self.tried += 1
            self.progress(f"{trial.stage.value} ({self.tried}번째)")
            result = self.attempt(trial)
            if result.verdict != "AC":
                return replace(self._explain(result), notes=notes)
        if not self.tried:
            message = "채점할 입력이 없습니다. 케이스를 넣으세요."
            raise Refusal(f"{self.spec.folder}/cases", 1, message)
        return Result("AC", self.tried, notes=notes)

    def answer(self, text: str, name: str = "") -> str:
        """What the reference, or another of the problem's programs, gives."""
        name = name or self.spec.reference
        return answer_of(self.code, name, text, self._own(name, text))

    def attempt(self, trial: Trial, if_stuck: Result | None = None) -> Result:
        """One input, with whatever its result alone says of the cause."""
        if_stuck = if_stuck or self._result(trial, Run("TLE"), "TLE")
        run = self.executor.candidate(trial, if_stuck)
        verdict = self.code.verdict(trial, run)
        if verdict == "WA":
            self._confirm(trial)
        return self._result(trial, run, verdict)

    def _own(self, name: str, text: str) -> Run:
        if (name, text) not in self._runs:
            self._runs[name, text] = self.executor.own(name, text)
        return self._runs[name, text]

    def _trials(self) -> Iterator[Trial]:
        yield from stored_trials(self.code)
        if not self.spec.reference:
            return
        for index, text in enumerate(self.code.small):
            trial = Trial(Stage.SMALL, text, self.answer(text))
            if index == 0:
                self._confirm(trial)
            yield trial
        for text in self.code.medium:
            yield Trial(Stage.MEDIUM, text, self.answer(text))
        for text in self.code.largest():
            yield Trial(Stage.LARGEST, text, self.answer(text))

    def _confirm(self, trial: Trial) -> None:
        """Get a second opinion on the expected output before anyone is blamed by it."""
        second = {Stage.STORED: self.spec.reference, Stage.SMALL: "brute.py"}.get(trial.stage, "")
        if second not in self.spec.sources:
            return
        if not self.code.accepts(trial.input, trial.expected, self.answer(trial.input, second)):
            first = f"cases/{trial.name}.out" if trial.name else self.spec.reference
            raise Refusal(
                f"{self.spec.folder}/{second}",
                1,
                f"{first} 쪽과 답이 다릅니다. `haeseol check`로 틀린 쪽을 찾아 고치세요."
                + quote("입력", trial.input),
            )

    def _result(self, trial: Trial, run: Run, verdict: str) -> Result:
        shown = trial.origin, trial.input, trial.expected, run.output, run.error, run.line
        result = Result(verdict, self.tried, *shown, run.printed)
        if verdict == "TLE":
            return replace(result, hint=self._time_out_cause(result))
        hint = hints.plain_cause(self.spec, self.candidate, result)
        if verdict == "WA":
            result = replace(result, wrong_line=self.code.wrong_line(trial, run.output))
            hint = hint or self.code.complaint(trial.input, trial.expected, run.output) or ""
        return replace(result, hint=hint or hints.error_cause(self.candidate, result))

    def _time_out_cause(self, result: Result) -> str:
        reference = self._runs.get((self.spec.reference, result.input), Run())
        return hints.time_out_cause(self.spec, self.candidate, result, reference.seconds)

    def _explain(self, found: Result) -> Result:
        if found.verdict in ("TLE", "MLE"):
            self.progress("원인 찾기")
            source = self.candidate.source
            slow = lessons.recognise_slow(self.code, self.executor, found, source)
            found = replace(found, mistake=slow)
            return (
                replace(found, hint=self._time_out_cause(found))
                if found.verdict == "TLE"
                else found
            )
        if found.verdict not in ("WA", "RE"):
            return found
        first = found
        self.progress("더 작은 반례 찾기")
        found = self._shrink(self._shortest_known(found))
        self.progress("원인 찾기")
        mistake, certain = lessons.recognise_wrong(
            self.code, self.executor, self.candidate.language, found, self.answer
        )
        slip = hints.plain_cause(self.spec, self.candidate, first)
        if certain or not (slip and slip == found.hint):
            found = replace(found, mistake=mistake, certain=certain)
        report = self.executor.diagnose(found.input)
        if cause := hints.sanitizer_cause(report):
            place = re.match(r"(\d+):", report)
            line = int(place[1]) if place else found.line
            return replace(found, hint=f"{line}번째 줄: {cause}" if line else cause, line=line)
        return found

    def _shortest_known(self, found: Result) -> Result:
        """The shortest input already made on which the program fails in the same way."""
        trials = stored_trials(self.code)
        if self.spec.reference:
            trials += [Trial(Stage.SMALL, text, "") for text in self.code.small]
        # All that came before the failure passed.
        for trial in sorted(trials[self.tried :], key=lambda trial: len(trial.input)):
            if len(trial.input) >= len(found.input):
                break
            if trial.stage == Stage.SMALL:
                trial = replace(trial, expected=self.answer(trial.input))
            run = self.executor.candidate(trial, found, rough=True)
            if run.failure not in ("", "RE"):
                break
            if result := self._fails_alike(trial, run, found):
                return result
        return found

    def _shrink(self, found: Result) -> Result:
        """Only a validator can say that an edited input is still one of the problem's."""
        if not self.spec.reference or not self.code.has(VALIDATE):
            return found
        best = [found]

        def fails(text: str) -> bool:
            if not self.code.is_valid(text):
                return False
            reference = self.executor.own(self.spec.reference, text)
            if reference.failure:
                return False
            trial = Trial(Stage.SHRUNK, text, reference.output)
            run = self.executor.candidate(trial, best[-1], rough=size(text)[0] < 20_000)
            if result := self._fails_alike(trial, run, found):
                best.append(result)
            return bool(result)

        shrink(found.input, fails, bool(self.spec.signature), SHRINK_SECONDS)
        return best[-1]

    def _fails_alike(self, trial: Trial, rough: Run, found: Result) -> Result | None:
        if self.code.verdict(trial, rough) != found.verdict:
            return None
        result = self.attempt(trial, found)
        return result if (result.verdict, result.line) == (found.verdict, found.line) else None
