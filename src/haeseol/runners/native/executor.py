"""This machine's `Executor`: a problem's programs and a reader's, under that problem's limits."""

from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from haeseol.base.cache import Cache
from haeseol.base.reads import Observer, observing
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits
from haeseol.judge.executor import ROUGH_SECONDS, with_bounded_loops
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import Result, Run, Stage, Trial
from haeseol.languages import named
from haeseol.languages.causes import Diagnosis
from haeseol.languages.program import Program
from haeseol.runners.native import machine
from haeseol.runners.native.compiling import Built
from haeseol.runners.native.runner import shared_runner
from haeseol.runners.native.toolchains import missing_tool

MAX_WARM_INPUT = 20_000
# After so many undecided runs in a row, the warm process only slows a program down.
MAX_UNDECIDED = 2
_SANITIZED = Limits(10, 4096)
_UNMISTAKABLE_LABEL = "@program"


class LocalExecutor:
    def __init__(
        self, code: ProblemCode, cache: Cache | None, observer: Observer | None = None
    ) -> None:
        """`observer` is told what the problem's own programs read."""
        self.code, self.spec, self.cache, self.observer = code, code.spec, cache, observer
        self._undecided: Counter[Program] = Counter()
        self._glances_warm = False

    def can_run(self, program: Program) -> bool:
        return not missing_tool(at_hand(program).language)

    def own(self, program: Program, text: str, seconds: float = 0) -> Run:
        program = at_hand(program)
        stated = self.spec.limits_of(program)
        with self._observed():
            if not seconds:
                return self.fresh(program, text, _with_room(stated))
            limits = replace(stated, seconds=seconds)
            return self.warm(program, text, limits) or self.fresh(program, text, limits)

    def judged(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        """For `judge` and `check` alike. A slow machine gets as much more time as it is slower."""
        limits = self.spec.limits_of(program)
        most = self.spec.interface.output_limit(trial.expected)
        run = self.attempt(program, trial, limits, most)
        if run.failure == "TLE" and (slowness := machine.slowness()) > 1:
            stretched = replace(limits, seconds=slowness * limits.seconds)
            return self.fresh(program, trial.input, stretched, most)
        return run

    def rough(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        stated = self.spec.limits_of(program)
        limits = replace(stated, seconds=min(stated.seconds, ROUGH_SECONDS))
        how = program, trial.input, limits, self.spec.interface.output_limit(trial.expected)
        return self.warm(*how) or self.fresh(*how)

    def glance(self, program: Program, trial: Trial, seconds: float) -> Run:
        runner, stated = shared_runner(), self.spec.limits_of(program)
        most = self.spec.interface.output_limit(trial.expected)
        bounded = with_bounded_loops(program, seconds)
        if bounded != program:  # it ends by itself, and its runtime is slow to start
            seconds += 2 * ROUGH_SECONDS
        limits = replace(stated, seconds=seconds)

        def built(source: str) -> Built:
            guess = replace(program, source=source)
            return runner.prepare(guess, self.spec.interface, self.cache, hasty=True)

        source = program.language.for_warm(bounded.source)
        if source is not None and len(trial.input) <= MAX_WARM_INPUT:
            if run := runner.run_warm(built(source), trial.input, limits, most):
                self._glances_warm = True
                return run
            if self._glances_warm:  # its siblings ran there, so the change has made it run away
                return Run("TLE")
        return runner.run(built(bounded.source), trial.input, limits, most)

    def diagnose(self, program: Program, text: str) -> Diagnosis | None:
        if not program.language.has_sanitizers:
            return None
        built = self.prepare(replace(program, label=_UNMISTAKABLE_LABEL), sanitized=True)
        if built.complaint:  # not every compiler ships them
            return None
        report = shared_runner().run(built, text, _SANITIZED).error
        return program.language.diagnosis(report, _UNMISTAKABLE_LABEL)

    def attempt(
        self, program: Program, trial: Trial, limits: Limits, max_output: int = MAX_OUTPUT
    ) -> Run:
        """Only a pass on one of the many generated inputs may come from the warm process."""
        how = program, trial.input, limits, max_output
        warm = self.warm(*how) if trial.stage in (Stage.SMALL, Stage.MEDIUM) else None
        if warm and self.code.verdict(trial, warm) == "AC":
            return warm
        fresh = self.fresh(*how)
        if warm and (warm.failure, warm.output) != (fresh.failure, fresh.output):
            self._undecided[program] = MAX_UNDECIDED  # it is not the same program there
        return fresh

    def fresh(
        self, program: Program, text: str, limits: Limits, max_output: int = MAX_OUTPUT
    ) -> Run:
        return shared_runner().run(self.prepare(program), text, limits, max_output)

    def warm(
        self, program: Program, text: str, limits: Limits, max_output: int = MAX_OUTPUT
    ) -> Run | None:
        if len(text) > MAX_WARM_INPUT or self._undecided[program] >= MAX_UNDECIDED:
            return None
        if (source := program.language.for_warm(program.source)) is None:
            return None
        built = self.prepare(replace(program, source=source))
        run = shared_runner().run_warm(built, text, limits, max_output)
        self._undecided[program] = 0 if run else self._undecided[program] + 1
        return run

    def prepare(self, program: Program, sanitized: bool = False) -> Built:
        """Raises MissingTool where its language is not installed."""
        return shared_runner().prepare(program, self.spec.interface, self.cache, sanitized)

    def _observed(self) -> AbstractContextManager[None]:
        return observing(self.observer) if self.observer else nullcontext()


def at_hand(program: Program) -> Program:
    """Without the runtime that it asks for, a problem's own program still gives its answers."""
    return on_stand_in(program) if missing_tool(program.language) else program


def on_stand_in(program: Program) -> Program:
    return replace(program, language=named(program.language.stand_in) or program.language)


def _with_room(stated: Limits) -> Limits:
    """For a run that is to give an answer, and says nothing of the program's speed."""
    return Limits(2 * stated.seconds + 5, 2 * stated.megabytes + 256)
