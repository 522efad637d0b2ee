"""Making a failing input small enough to follow by hand.

It edits the text, so it shrinks the largest inputs too, which no generator's random choices lead to.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from haeseol.content.interfaces.interface import Edit

_INTEGER = re.compile(r"(?<![\w.])-?(?:0|[1-9]\d*)(?![\w.])")
_SHORT = 2000  # letters of a text whose numbers are lowered one by one


def size(text: str) -> tuple[int, int]:
    """Shorter is smaller, and then lower numbers are."""
    return len(text), sum(abs(int(word[:18])) for word in _INTEGER.findall(text[: 2 * _SHORT]))


def shrink(text: str, fails: Callable[[str], bool], edits: Sequence[Edit], seconds: float) -> str:
    """The smallest text found for which `fails` holds, as it does for `text`."""
    end = time.monotonic() + seconds
    refused: set[int] = set()

    def first_smaller(edit: Edit, than: str) -> str | None:
        least = size(than)
        for smaller in edit(than):
            if time.monotonic() > end:
                break
            if hash(smaller) not in refused and size(smaller) < least:
                if fails(smaller):
                    return smaller
                refused.add(hash(smaller))
        return None

    before = None
    while text != before and time.monotonic() <= end:
        before = text
        for edit in [*edits, _lower_all, _lower_each]:
            while (smaller := first_smaller(edit, text)) is not None:
                text = smaller
    return text


def _lower_all(text: str) -> Iterator[str]:
    """Every large number at once, which keeps the ties and the order among them."""
    head, _, body = text.partition("\n")
    for floor in 10**4, 100, 10:
        for divisor in 1000, 10, 2:
            lowered = partial(_divided, floor=floor, divisor=divisor)
            yield f"{head}\n{_INTEGER.sub(lowered, body)}"
            yield _INTEGER.sub(lowered, text)


def _divided(match: re.Match[str], floor: int, divisor: int) -> str:
    number = int(match[0][:19])
    return str(int(number / divisor)) if abs(number) >= floor else match[0]


def _lower_each(text: str) -> Iterator[str]:
    if len(text) >= _SHORT:
        return
    for match in _INTEGER.finditer(text):
        number = int(match[0][:19])
        sign, gap = (1 if number > 0 else -1), abs(number)
        rounder = [sign * 10**digits for digits in range(len(str(gap)))]
        nearer = [number - sign * (gap >> shift) for shift in range(1, gap.bit_length())]
        for lower in dict.fromkeys([0, 1, 2, *rounder, *nearer]):
            yield f"{text[: match.start()]}{lower}{text[match.end() :]}"
