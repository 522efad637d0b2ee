"""The program being judged, and what the judge needs of whatever runs it."""

from dataclasses import dataclass
from typing import Protocol

from haeseol.content.languages import Language
from haeseol.content.spec import Limits, Spec
from haeseol.judge.verdict import MAX_OUTPUT, Result, Run, Trial


@dataclass(frozen=True)
class Candidate:
    language: Language
    source: str
    limits: Limits


class Executor(Protocol):
    def can_run(self, name: str) -> bool:
        """Whether the language of one of the problem's files is at hand."""

    def own(self, name: str, text: str, seconds: float = 0) -> Run:
        """Run one of the problem's files: for so many seconds, or with time to spare."""

    def candidate(self, trial: Trial, if_stuck: Result, rough: bool = False) -> Run:
        """Run the judged program. One that cannot be stopped from inside gets `if_stuck`.

        A `rough` run blames nobody, so it may take a short cut and give up early.
        """

    def diagnose(self, text: str) -> str:
        """What a sanitizer says of the program on this input, if the language has one."""


def output_limit(spec: Spec, expected: str) -> int:
    """A function may print what it likes."""
    return MAX_OUTPUT if spec.signature else 2 * len(expected.encode()) + 256 * 1024
