"""Whether a change makes a line more like the page's solutions, whatever the variables are called.

The weights here and in edits.py are those of a log-linear fit to bench/slips/first, rounded.
"""

from collections.abc import Sequence
from math import log1p

from haeseol.languages.mending.borrowing import Shape
from haeseol.languages.mending.listing import Line, Listing

_SHORT, _LONG = 3, 5  # tokens of a phrase
# For the logarithm of the solutions' long phrases that a change makes, and of those that it breaks.
_MADE, _BROKEN = -1.2, 0.8
_FAMILIAR = 1.1  # for a line, times the share of its short phrases that a solution has
_WAS_A_MODEL, _BECOMES_A_MODEL = (
    1.2,
    -0.6,
)  # for a line that a solution has whole, unless it is short


def _shape(listing: Listing, line: Line) -> Shape:
    return tuple("" if token.text in listing.places else token.text for token in line.tokens)


def _phrases(shape: Shape, length: int) -> set[Shape]:
    words = ("^", *shape, "$")
    return {words[at : at + length] for at in range(len(words) - length + 1)}


class Likeness:
    def __init__(self, listing: Listing, solutions: Sequence[Listing]) -> None:
        """A solution in another language counts too, since much of an expression is the same."""
        self.listing = listing
        self.models = {_shape(each, line) for each in solutions for line in each.lines}
        self.short, self.long = (
            {phrase for model in self.models for phrase in _phrases(model, length)}
            for length in (_SHORT, _LONG)
        )
        self.shapes = {line.number: _shape(listing, line) for line in listing.lines}
        self.shared = {at: _phrases(old, _LONG) & self.long for at, old in self.shapes.items()}
        self.innocence = {at: self._innocence(old) for at, old in self.shapes.items()}

    def _innocence(self, old: Shape) -> float:
        phrases = _phrases(old, _SHORT)
        share = len(phrases & self.short) / max(1, len(phrases))
        return _FAMILIAR * share + _WAS_A_MODEL * (len(old) > _LONG and old in self.models)

    def cost(self, line: Line) -> float:
        new = _shape(self.listing, line)
        before, after = self.shared[line.number], _phrases(new, _LONG) & self.long
        cost = _MADE * log1p(len(after - before)) + _BROKEN * log1p(len(before - after))
        if new != self.shapes[line.number] and new in self.models:
            cost += _BECOMES_A_MODEL
        return cost + self.innocence[line.number]
