"""What the judge needs of whatever runs programs: this machine, or the browser."""

from typing import Protocol

from haeseol.judge.verdict import Result, Run, Trial
from haeseol.languages.causes import Diagnosis
from haeseol.languages.program import Program

ROUGH_SECONDS = 1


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

    def diagnose(self, program: Program, text: str) -> Diagnosis | None:
        """What a sanitizer says of the program on this input, if its language has one."""
