"""What the judge needs of whatever runs programs: this machine, or the browser."""

import math
from dataclasses import replace
from typing import Protocol

from haeseol.judge.verdict import Result, Run, Trial
from haeseol.languages.causes import Diagnosis
from haeseol.languages.program import Program

ROUGH_SECONDS = 1
_SHORT_BOUND = 0.1


def with_bounded_loops(program: Program, seconds: float) -> Program:
    """For a glance in a runtime that can only be stopped by ending it, which takes long."""
    dialect = program.language.dialect
    if not dialect or not dialect.bounded:
        return program
    # Few different bounds, since each makes another text to compile.
    bound = _SHORT_BOUND if seconds < ROUGH_SECONDS else math.ceil(seconds)
    return replace(program, source=dialect.bounded(program.source, bound))


class Executor(Protocol):
    """Where a program cannot be stopped from inside, the reader is shown `if_stuck`."""

    def can_run(self, program: Program) -> bool:
        """Whether the language of one of the problem's programs is at hand."""

    def own(self, program: Program, text: str, seconds: float = 0) -> Run:
        """Run one of the problem's programs: for so many seconds, or with time to spare."""

    def judged(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        """A run under the problem's limits, on which a verdict may rest."""

    def rough(self, program: Program, trial: Trial, if_stuck: Result | None = None) -> Run:
        """A run that blames nobody, so it may take a short cut and give up early."""

    def glance(self, program: Program, trial: Trial, seconds: float) -> Run:
        """A rough run of one guess among many, which need not be given longer than `seconds`."""

    def diagnose(self, program: Program, text: str) -> Diagnosis | None:
        """What a sanitizer says of the program on this input, if its language has one."""
