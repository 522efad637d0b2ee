"""The browser's `Executor`.

Python and Java are interrupted when their time is up. Where that does not stop a program, the page ends the
worker, so before each run it is told how long to wait and what to show.
"""

import json
from dataclasses import replace

from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits, Spec
from haeseol.judge.executor import ROUGH_SECONDS, with_bounded_loops
from haeseol.judge.verdict import Result, Run, Stage, Trial
from haeseol.languages.causes import Diagnosis
from haeseol.languages.language import BrowserLimit
from haeseol.languages.program import Program
from haeseol.runners.pyodide import foreign, jvm, replies
from haeseol.runners.pyodide.run import Host, run

# A program gets the stated limit plus this many times what the reference took here.
REFERENCE_FACTOR = 5
# A shorter time-out is tried once more, since the device may have been busy.
SURE_SECONDS = 3
# How long past its limit a program has to be interrupted in. The others cannot be.
INTERRUPT_SECONDS = 3
# Where the reference cannot be timed here, a program gets this many times the stated limit.
UNTIMED_FACTOR = 3
# What reading and writing cost in the page, over what they do on a judge.
SECONDS_PER_LETTER = 2e-7
OWN = Limits(300, 2048)
_TOO_CLOSE = "한 입력에 {:.1f}초가 걸렸는데 제한은 {:g}초입니다. 코드가 느린지 이 기기가 느린지 알 수 없습니다."
_TOO_SLOW = "이 기기에서는 기준 풀이조차 너무 오래 걸립니다."

_NO_ANSWER = (
    "여기까지의 입력은 통과했지만, 남은 입력의 답은 {} 기준 풀이를 실행해야 알 수 있습니다."
)


class BrowserExecutor:
    def __init__(self, host: Host, spec: Spec, judging: bool) -> None:
        """Unless `judging`, it runs the reader's own input, of which no verdict comes."""
        self.host, self.spec, self.judging = host, spec, judging
        self._errors: dict[int, str] = {}  # by the hash of the input

    def can_run(self, program: Program) -> bool:
        return program.language.is_traceable or (jvm.runs(program) and self.host.has_java())

    def own(self, program: Program, text: str, seconds: float = 0) -> Run:
        if not self.can_run(program):
            raise BrowserLimit(_NO_ANSWER.format(program.language.name))
        limits = replace(self.spec.limits_of(program), seconds=seconds) if seconds else OWN
        if jvm.runs(program):
            return jvm.run(self.host, program, self.spec.interface, text, limits, MAX_OUTPUT)
        return run(self.host, program.source, self.spec.interface, text, limits, MAX_OUTPUT)

    def judged(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        limit = self.spec.limits_of(program).seconds
        seconds = self._allowed(program, trial)
        if self.judging and trial.stage == Stage.LARGEST:
            seconds += (program.language.in_browser.lag - 1) * limit
        done = self.attempt(program, trial, seconds, if_stuck)
        if done.failure == "TLE" and seconds < SURE_SECONDS:
            done = self.attempt(program, trial, 1.5 * seconds, if_stuck)
        if self.judging and self._is_too_close(program, trial, done):
            done = self.attempt(program, trial, seconds, if_stuck)
            if self._is_too_close(program, trial, done):
                raise BrowserLimit(_TOO_CLOSE.format(done.seconds, limit))
        return done

    def _allowed(self, program: Program, trial: Trial) -> float:
        seconds = self.spec.limits_of(program).seconds + REFERENCE_FACTOR * trial.reference_seconds
        is_untimed = trial.stage == Stage.LARGEST and self.spec.recording
        return seconds * UNTIMED_FACTOR if is_untimed else seconds

    def _is_too_close(self, program: Program, trial: Trial, done: Run) -> bool:
        """Whether a run ended so late that only a slow device or engine would excuse it."""
        if done.failure:
            return False
        if program.language.in_browser.lag > 1 and trial.stage == Stage.LARGEST:
            return done.seconds > self._allowed(program, trial)
        if not (slowdown := program.language.in_browser.slowdown):
            return False
        streams = SECONDS_PER_LETTER * (len(trial.input) + len(done.output))
        return done.seconds > slowdown * self.spec.limits_of(program).seconds + streams

    def rough(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        seconds = min(self.spec.limits_of(program).seconds, ROUGH_SECONDS)
        seconds += REFERENCE_FACTOR * trial.reference_seconds
        return self.attempt(program, trial, seconds, if_stuck)

    def glance(self, program: Program, trial: Trial, seconds: float) -> Run:
        bounded = program if jvm.runs(program) else with_bounded_loops(program, seconds)
        if bounded != program:  # it ends by itself
            seconds += ROUGH_SECONDS
        if not program.language.is_hosted and not jvm.runs(program):
            source = program.language.for_browser(bounded.source, self.spec.interface.call)
            if not self.host.swap(source):  # only the page could compile it
                return Run("CE")
        try:
            return self.attempt(bounded, trial, seconds, None)
        except BrowserLimit:  # of a guess, which must not take the place of the verdict
            return Run("RE")

    def diagnose(self, program: Program, text: str) -> Diagnosis | None:
        """Here a program is built only once, and so always with its sanitizers."""
        report = self._errors.get(hash(text), "")
        return program.language.diagnosis(report, f"Main{program.language.suffix}")

    def attempt(
        self, program: Program, trial: Trial, seconds: float, if_stuck: Result | None
    ) -> Run:
        interface, is_hosted = self.spec.interface, program.language.is_hosted
        limits = replace(self.spec.limits_of(program), seconds=seconds)
        stuck = replies.of_result(if_stuck or Result("TLE", 0), self.spec)
        if not self.judging:
            stuck["verdict"] = ""
        has_answer = self.judging or self.spec.reference
        most = interface.output_limit(trial.expected) if has_answer else MAX_OUTPUT
        if jvm.runs(program):  # which needs no watch of its own
            done = jvm.run(self.host, program, interface, trial.input, limits, most)
        else:
            self.watch(seconds + (INTERRUPT_SECONDS if is_hosted else 1), stuck)
            runner = run if is_hosted else foreign.run
            done = runner(self.host, program.source, interface, trial.input, limits, most)
        self._errors[hash(trial.input)] = done.error
        self.watch(OWN.seconds, {"limit": _TOO_SLOW})
        return done

    def watch(self, seconds: float, reply: replies.Reply) -> None:
        self.host.post(json.dumps({"watch": seconds, "otherwise": reply}))
