"""All that differs with the way in which a program is given its input and gives its answer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from haeseol.base.objection import Objection
from haeseol.languages import Language
from haeseol.languages.call import Call

MAX_OUTPUT = 64 * 1024 * 1024

# Gives smaller texts in place of one, the boldest first.
Edit = Callable[[str], Iterator[str]]


@dataclass(frozen=True)
class Outputs:
    """Of a run whose answer was wrong."""

    expected: str
    actual: str
    printed: str


class Interface(ABC):
    # What readers and authors are told.
    input_word: ClassVar[str]
    prints_answer: ClassVar[bool]  # as it goes, so that a step of a run can be the first wrong one
    # A checker must survive the first, and refuse the second.
    empty_answer: ClassVar[str]
    absurd_answer: ClassVar[str]

    @property
    @abstractmethod
    def answer_word(self) -> str: ...

    @property
    @abstractmethod
    def edits(self) -> tuple[Edit, ...]:
        """Those that take parts out of an input."""

    @property
    def call(self) -> Call | None:
        """What a language's driver is to call, if anything."""
        return None

    def driver(self, language: Language, source: str = "") -> str:
        return language.driver(self.call, source) if self.call else ""

    def starter(self, language: Language) -> str:
        return language.starter(self.call) if self.call else ""

    def serves(self, language: Language) -> bool:
        return True

    def split(self, written: str) -> tuple[str, str]:
        """Of all that a program wrote: what is judged, and what is only shown."""
        return written, ""

    def objection(self, text: str) -> Objection | None:
        """Why a text cannot be an input, whatever the problem's bounds."""
        return None

    def answer_objection(self, text: str) -> str:
        """Why a text cannot be an expected answer."""
        return ""

    def as_case(self, text: str, answer: str) -> tuple[str, str]:
        """A pasted input and its answer, as they are stored."""
        return text, answer

    def may_trim(self) -> bool:
        """Whether spaces at the ends of an input's lines can never matter."""
        return False

    def slow_reading(self, language: Language, source: str) -> str:
        return ""

    def main_class(self, demanded: str) -> str:
        """The class that a program must have, given the one that its source demands on streams."""
        return ""

    @abstractmethod
    def same(self, expected: str, actual: str) -> bool: ...

    @abstractmethod
    def output_limit(self, expected: str) -> int:
        """In bytes."""

    @abstractmethod
    def slips(self, language: Language, source: str, outputs: Outputs) -> Iterator[str]:
        """Causes of a wrong answer that say nothing of the algorithm, the likeliest first."""


def close(expected: float, actual: float, tolerance: float) -> bool:
    """Within an absolute or a relative error."""
    return math.isfinite(actual) and abs(expected - actual) <= tolerance * max(1, abs(expected))
