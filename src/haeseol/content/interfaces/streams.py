"""A program that reads standard input and writes standard output."""

import math
from dataclasses import dataclass

from haeseol.content.languages import Language


@dataclass(frozen=True)
class Streams:
    tokens: bool = False  # compare word by word, whatever the line breaks
    tolerance: float = 0

    def driver(self, language: Language, source: str) -> str:
        return ""

    def prelude(self, language: Language) -> str:
        return ""

    def starter(self, language: Language) -> str:
        return ""

    def split(self, written: str) -> tuple[str, str]:
        """What is judged, and what is only shown."""
        return written, ""

    def objection(self, text: str) -> str:
        return ""

    def same(self, expected: str, actual: str) -> bool:
        if expected == actual:
            return True
        if not self.tolerance:
            tokens = self.tokens
            return (
                expected.split() == actual.split() if tokens else normal(expected) == normal(actual)
            )
        left, right = (
            [text.split()] if self.tokens else [line.split() for line in normal(text)]
            for text in (expected, actual)
        )
        return list(map(len, left)) == list(map(len, right)) and all(
            self._near(a, b)
            for rows in zip(left, right, strict=True)
            for a, b in zip(*rows, strict=True)
        )

    def _near(self, expected: str, actual: str) -> bool:
        try:
            return expected == actual or close(float(expected), float(actual), self.tolerance)
        except ValueError:
            return False


def normal(output: str) -> list[str]:
    """Lines without CR, trailing spaces or final blank lines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def close(expected: float, actual: float, tolerance: float) -> bool:
    """Within an absolute or a relative error."""
    return math.isfinite(actual) and abs(expected - actual) <= tolerance * max(1, abs(expected))
