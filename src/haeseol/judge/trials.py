"""The judge: which inputs a program meets, in what order, and which failure is reported.

It runs nothing itself, so the terminal and the browser share it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from haeseol.judge.author import Author
from haeseol.judge.compare import same
from haeseol.judge.verdict import NAMES, Result, Run
from haeseol.problem.fault import Refusal, quote

STORED, SMALL, MEDIUM, LARGEST = "저장된 입력", "작은 입력", "중간 크기 입력", "가장 큰 입력"


@dataclass(frozen=True)
class Trial:
    stage: str
    input: str
    expected: str
    name: str = ""

    @property
    def origin(self) -> str:
        return f"{self.stage} {self.name}".strip()


class Executor(Protocol):
    def own(self, name: str, text: str) -> Run:
        """Run one of the problem's files."""

    def candidate(self, trial: Trial, if_stuck: Result) -> Run:
        """Run the judged program. One that cannot be stopped from inside gets `if_stuck`."""


def verdict_of(author: Author, trial: Trial, run: Run) -> str:
    return run.failure or (
        "AC" if author.accepts(trial.input, trial.expected, run.output) else "WA"
    )


def answer_of(author: Author, name: str, text: str, run: Run) -> str:
    """The output of one of the problem's own programs, which has no right to fail."""
    if not run.failure:
        return run.output
    raise Refusal(
        f"{author.kit.folder}/{name}",
        run.line or 1,
        f"문제 쪽 프로그램이 실패했습니다({NAMES[run.failure]}). 이 파일을 고치세요."
        + quote("입력", text)
        + (quote("오류", run.error.rsplit("\n", 1)[-1]) if run.error else ""),
    )


def stored_trials(author: Author) -> list[Trial]:
    return [Trial(STORED, case.input, case.output, case.name) for case in author.kit.cases]


class Judge:
    def __init__(
        self, author: Author, executor: Executor, progress: Callable[[str, int], None]
    ) -> None:
        self.author, self.kit = author, author.kit
        self.executor = executor
        self.progress = progress
        self.tried = 0

    def decide(self) -> Result:
        for trial in self._trials():
            self.tried += 1
            self.progress(trial.stage, self.tried)
            stuck = self._result(trial, Run("TLE"), "TLE")
            result = self._try(trial, stuck)
            if result.verdict in ("WA", "RE"):
                return self._recognise(self._shrink(result))
            if result.verdict != "AC":
                return result
        if not self.tried:
            raise Refusal(
                f"{self.kit.folder}/cases", 1, "채점할 입력이 없습니다. 케이스를 넣으세요."
            )
        return Result("AC", self.tried)

    def answer(self, text: str, name: str = "") -> str:
        """What the reference, or another of the problem's programs, prints."""
        name = name or self.kit.reference
        return answer_of(self.author, name, text, self.executor.own(name, text))

    def _trials(self) -> Iterator[Trial]:
        yield from stored_trials(self.author)
        if not self.kit.reference:
            return
        for index, text in enumerate(self.author.small):
            trial = Trial(SMALL, text, self.answer(text))
            if index == 0:
                self._confirm(trial)
            yield trial
        for text in self.author.medium:
            yield Trial(MEDIUM, text, self.answer(text))
        for text in self.author.largest():
            yield Trial(LARGEST, text, self.answer(text))

    def _try(self, trial: Trial, if_stuck: Result) -> Result:
        run = self.executor.candidate(trial, if_stuck)
        verdict = verdict_of(self.author, trial, run)
        if verdict == "WA":
            self._confirm(trial)
        return self._result(trial, run, verdict)

    def _confirm(self, trial: Trial) -> None:
        """Get a second opinion on the expected output before anyone is blamed by it."""
        second = {STORED: self.kit.reference, SMALL: "brute.py"}.get(trial.stage, "")
        if second not in self.kit.sources:
            return
        answer = self.answer(trial.input, second)
        if not self.author.accepts(trial.input, trial.expected, answer):
            first = f"cases/{trial.name}.out" if trial.name else self.kit.reference
            raise Refusal(
                f"{self.kit.folder}/{second}",
                1,
                f"{first} 쪽과 답이 다릅니다. `haeseol check`로 틀린 쪽을 찾아 고치세요."
                + quote("입력", trial.input),
            )

    def _result(self, trial: Trial, run: Run, verdict: str) -> Result:
        return Result(
            verdict,
            self.tried,
            trial.origin,
            trial.input,
            trial.expected,
            run.output,
            run.error,
            run.line,
        )

    def _shrink(self, found: Result) -> Result:
        """The shortest known input on which the program fails in the same way."""
        trials = stored_trials(self.author)
        if self.kit.reference:
            trials += [Trial(SMALL, text, "") for text in self.author.small]
        # All that came before the failure passed.
        for trial in sorted(trials[self.tried :], key=lambda trial: len(trial.input)):
            if len(trial.input) >= len(found.input):
                break
            self.progress("더 작은 반례 찾기", self.tried)
            if trial.stage == SMALL:
                trial = replace(trial, expected=self.answer(trial.input))
            result = self._try(trial, found)
            if result.verdict == found.verdict:
                return result
            if result.verdict not in ("AC", "WA", "RE"):
                break  # each further try could cost a whole time limit
        return found

    def _recognise(self, found: Result) -> Result:
        """Name the known mistake that gives the program's outputs on a spread of inputs."""
        suspects = list(self.kit.mistakes)
        texts = [case.input for case in self.kit.cases]
        texts += self.author.small[::8] if suspects else []
        if found.origin != LARGEST:
            texts.insert(0, found.input)
        ever_wrong = False
        for text in texts:
            if not suspects:
                return found
            trial = Trial(SMALL, text, self.answer(text))
            mine = self.executor.candidate(trial, found)
            if mine.failure not in ("", "RE"):
                return found
            ever_wrong = ever_wrong or verdict_of(self.author, trial, mine) != "AC"
            suspects = [name for name in suspects if self._alike(mine, name, text)]
        return replace(found, mistake=suspects[0]) if suspects and ever_wrong else found

    def _alike(self, mine: Run, name: str, text: str) -> bool:
        theirs = self.executor.own(name, text)
        if mine.failure or theirs.failure:
            return mine.failure == theirs.failure
        return same(theirs.output, mine.output, self.kit.tokens)
