"""A program that reads standard input and writes standard output."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haeseol.content.interfaces import line_edits
from haeseol.content.interfaces.interface import Interface, Outputs, close
from haeseol.languages import Language
from haeseol.languages.causes import NO_OUTPUT

_SPARE_BYTES = 256 * 1024  # so that a few lines left in for debugging are a wrong answer


@dataclass(frozen=True)
class Streams(Interface):
    tokens: bool = False  # compare word by word, whatever the line breaks
    tolerance: float = 0

    input_word = "입력"
    answer_word = "출력"
    prints_answer = True
    empty_answer = ""
    absurd_answer = "틀린 출력 ?\n"
    edits = line_edits.EDITS

    def slow_reading(self, language: Language, source: str) -> str:
        return language.slow_reading(source)

    def main_class(self, demanded: str) -> str:
        return demanded

    def output_limit(self, expected: str) -> int:
        return 2 * len(expected.encode()) + _SPARE_BYTES

    def same(self, expected: str, actual: str) -> bool:
        if expected == actual:
            return True
        if not self.tolerance:
            parts = str.split if self.tokens else normal
            return parts(expected) == parts(actual)
        right, mine = self._rows(expected), self._rows(actual)
        return len(right) == len(mine) and all(map(self._same_row, right, mine))

    def _rows(self, text: str) -> list[list[str]]:
        return [text.split()] if self.tokens else [line.split() for line in normal(text)]

    def _same_row(self, expected: list[str], actual: list[str]) -> bool:
        return len(expected) == len(actual) and all(map(self._near, expected, actual))

    def _near(self, expected: str, actual: str) -> bool:
        try:
            return expected == actual or close(float(expected), float(actual), self.tolerance)
        except ValueError:
            return False

    def slips(self, language: Language, source: str, outputs: Outputs) -> Iterator[str]:
        expected, actual = outputs.expected.split(), outputs.actual.split()
        if slip := language.stream_slip(source, outputs.actual):
            yield slip
        if not actual:
            yield f"{NO_OUTPUT} 이 입력에서 답을 출력하는 줄까지 가는지 확인하세요."
        if expected == actual:
            yield "값은 맞는데 공백이나 줄바꿈이 다릅니다. 출력 형식을 확인하세요."
        if outputs.expected.lower().split() == outputs.actual.lower().split():
            yield "대문자와 소문자가 다릅니다. 문제에 적힌 그대로 출력하세요."
        reals = [word for word in actual if "." in word]
        if reals and expected == [re.sub(r"\.0+$", "", word) for word in actual]:
            yield f"정수를 `{reals[0]}`처럼 실수로 출력했습니다. {language.integer_advice}"
        if expected == re.sub(r"[][(),']", " ", outputs.actual).split():
            yield "리스트를 통째로 출력해 괄호나 쉼표가 찍혔습니다. 원소만 출력하세요."
        if _holds_the_answer_and_more(outputs.expected, outputs.actual):
            yield "맞는 답 말고 다른 것도 출력했습니다. 확인하려고 넣은 출력이나 안내문을 지우세요."


def normal(output: str) -> list[str]:
    """Lines without CR, trailing spaces or final blank lines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def _holds_the_answer_and_more(expected: str, actual: str) -> bool:
    right, mine = normal(expected), normal(actual)
    rest = iter(mine)
    among_more_lines = len(mine) > len(right) and all(line in rest for line in right)
    has_other_letters = bool(set(re.sub(r"[-\d\s]", "", actual)) - set(expected))
    if not has_other_letters:  # then more lines of a long answer may well be a wrong algorithm's
        return among_more_lines and len(right) == 1
    words = expected.split()
    return among_more_lines or actual.split()[-len(words) :] == words
