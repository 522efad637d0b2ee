"""An input in the making. A `Reader` that is handed one has it write each line before reading it.

Each place in `validate` that reads keeps one style for the whole input, since programs break on
inputs that are all ties, all ends or all in order, and hardly ever on an even mixture.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random

from haeseol.authoring import gen, patterns
from haeseol.authoring.graphs import Graph

Range = tuple[int, int]
Place = tuple[int, int]  # a call in `validate`: its line and its instruction

LINE_WORK = 15  # a line that is drawn and read alone costs as much as so many numbers in a row
EDGE_WORK = 7
LETTERS_PER_WORK = 4
TIRED_REACH = 20
MAX_COUNT = 10_000_000  # no input has more of anything
# A range no wider than this is likely the size of an exponential search.
NARROW = 30
# A list that has outgrown the reach by this much is not waited for, if it may go on to millions.
PATIENCE = 40
_NATURAL = re.compile("[1-9][0-9]{1,17}")


class Shape(Enum):
    EVEN = auto()
    ENDS = auto()
    TIES = auto()
    SKEWED = auto()
    HIGH = auto()
    LOW = auto()
    RISING = auto()
    FALLING = auto()


@dataclass(frozen=True)
class Scale:
    """How large an input is to be. A reach is a distance from the legal value nearest to zero."""

    reach: int | None  # of whatever decides the input's length; None is the whole range
    value_reaches: Sequence[int | None]  # each other place takes one of these
    most_work: int
    shape: Shape | None = None  # to fill the bounds: the sizes are highest, and values like this


@dataclass
class Style:
    shape: Shape
    reach: int | None
    is_ordered: bool  # the numbers of one line rise, as the ends of an interval do
    favourites: dict[Range, list[int]] = field(default_factory=dict)


class TooLong(Exception):
    """The draw has outgrown its scale."""


class Drawing:
    """It is no `str`, so that a `validate` that looks at the text for itself fails at once."""

    def __init__(self, rng: Random, scale: Scale) -> None:
        self.rng, self.scale = rng, scale
        self.lines: list[str] = []
        self.work = 0
        self.styles: dict[tuple[Place, int], Style] = {}
        self.looped: set[Place] = set()  # places that are known to be read more than once
        self._steps: list[tuple[int, Place]] = []  # each read: its first line, and its place
        self._visits: Counter[Place] = Counter()
        self._place: Place = (0, 0)
        self._restyled: set[Place] = set()
        self._letter_shape = scale.shape or rng.choice([Shape.EVEN, Shape.TIES, Shape.SKEWED])
        self._alphabets: dict[str, str] = {}
        # The least value drawn beyond the reach. If anything is as long, that value was a size.
        self._generous: int | None = None

    def write(self, place: Place, make: Callable[["Drawing"], list[str]]) -> None:
        self._place = place
        self._steps.append((len(self.lines), place))
        self._visits[place] += 1
        if self._visits[place] == 2:
            self.looped.add(place)
        self.afford(self._visits[place], LINE_WORK)
        self.lines += make(self)

    def afford(self, length: int, work: int) -> None:
        self.work += work
        is_generous = self._generous is not None and length >= self._generous - 1
        if is_generous or self.work > self.scale.most_work:
            raise TooLong

    @property
    def steps(self) -> int:
        return len(self._steps)

    def rewind(self, step: int) -> None:
        """Forget the reads from this one on. `validate` meets the earlier lines again."""
        for start, place in reversed(self._steps[step:]):
            self._visits[place] -= 1
            del self.lines[start:]
        del self._steps[step:]
        self.work = LINE_WORK * len(self.lines)
        if not step:
            self._generous = None

    def restyle(self, step: int) -> None:
        """Give the place of this read another style."""
        place = self._steps[step][1]
        self._restyled.add(place)
        for key in [key for key in self.styles if key[0] == place]:
            if self.rng.random() < 0.7:
                del self.styles[key]

    def lower_first(self) -> None:
        """The first number is the likeliest to multiply all the rest."""
        self.styles[self._steps[0][1], 0] = Style(Shape.LOW, None, False)

    def place_steps(self) -> list[int]:
        """One read for each place."""
        return list({place: step for step, (_, place) in enumerate(self._steps)}.values())

    def ints(self, bounds: Sequence[Range]) -> list[int]:
        numbers = [self._single(index, *bound) for index, bound in enumerate(bounds)]
        self.work += len(numbers)
        if len(bounds) > 1 and bounds[0] == bounds[1] and self._style(0).is_ordered:
            numbers[:2] = self._apart(numbers[0], numbers[1], *bounds[0])
        return numbers

    def length(self, least: int, most: int, index: int = -1) -> int:
        low, high = _window(least, most, self._reach())
        return self._one(self._style(index, is_size=True), low, high)

    def row(
        self, count: int, low: int, high: int, distinct: bool = False, ascending: bool = False
    ) -> list[int]:
        self.afford(count, count)
        style = self._style(0)
        if distinct:
            reach = None if style.reach is None else max(style.reach, count)
            numbers = self._distinct(style, count, *_window(low, high, reach))
        else:
            numbers = self._many(style, count, *_window(low, high, style.reach))
        is_short_and_ordered = style.is_ordered and self._place in self.looped and count <= 4
        if ascending or style.shape == Shape.RISING or is_short_and_ordered:
            numbers.sort()
        elif style.shape == Shape.FALLING:
            numbers.sort(reverse=True)
        return numbers

    def records(self, count: int, bounds: Sequence[Range]) -> list[list[int]]:
        self.afford(count, count * len(bounds) * 3)
        self.looped.add(self._place)
        return [self.ints(bounds) for _ in range(count)]

    def grid(self, height: int, width: int, low: int, high: int) -> list[list[int]]:
        self.afford(max(height, width), height * width)
        style = self._style(0)
        cells = self._many(style, height * width, *_window(low, high, style.reach))
        return [cells[row * width : (row + 1) * width] for row in range(height)]

    def board(self, height: int, width: int, letters: str, once: str, border: str) -> list[str]:
        self.afford(max(height, width), height * width // LETTERS_PER_WORK)
        rows = [list(self._letters(letters, width)) for _ in range(height)]
        inside = []
        if border or once:
            for r, row in enumerate(rows):
                for c in range(width):
                    if border and (r in (0, height - 1) or c in (0, width - 1)):
                        row[c] = border
                    else:
                        inside.append((r, c))
        for letter, (r, c) in zip(once, self.rng.sample(inside, len(once)), strict=True):
            rows[r][c] = letter
        return ["".join(row) for row in rows]

    def edges(self, graph: Graph, count: int, weights: Sequence[Range]) -> list[list[int]]:
        if not graph.fewest_edges <= count == graph.most_edges(count):
            raise ValueError("no graph has that many edges")
        self.afford(count, count * EDGE_WORK + len(graph.vertices))
        return [
            [*ends, *(self._value(index, *weight) for index, weight in enumerate(weights))]
            for ends in graph.draw(self.rng, count)
        ]

    def text(self, pattern: str) -> str:
        def times(least: int, most: int) -> int:
            count = least if least == most else self.length(least, most, index=-2)
            self.afford(count, 1 + count // LETTERS_PER_WORK)
            return count

        self.work += LINE_WORK // 3
        text = patterns.matching(pattern, self.rng, times, self._letters)
        if _NATURAL.fullmatch(text) and not re.fullmatch(pattern, f"0{text[1:]}"):
            number = str(self._single(0, 1, int(text)))  # such as a number of tests, with no bound
            return number if re.fullmatch(pattern, number) else text
        return text

    def _letters(self, alphabet: str, count: int) -> str:
        """Every place shares its few letters, so that words begin alike and occur in each other."""
        if alphabet not in self._alphabets:
            style = Style(self._letter_shape, None, False)
            if style.shape == Shape.EVEN:
                self._alphabets[alphabet] = alphabet
            else:
                picks = self._favourites(style, 0, len(alphabet) - 1)
                self._alphabets[alphabet] = "".join(alphabet[pick] for pick in picks)
        return gen.word(self.rng, self._alphabets[alphabet], count)

    def _reach(self) -> int | None:
        """Of many tests in one input, the first are full and the rest short, so that it ends."""
        if self.scale.reach is None and self.work > self.scale.most_work * 9 // 10:
            return TIRED_REACH
        return self.scale.reach

    def _style(self, index: int, is_size: bool = False) -> Style:
        key = self._place, index
        if key not in self.styles:
            shape = self.rng.choice([*Shape, Shape.EVEN, Shape.EVEN, Shape.EVEN])
            is_restyled = self._place in self._restyled
            if self.scale.shape and not is_restyled:
                shape = Shape.HIGH if is_size else self.scale.shape
            elif is_size:
                shape = self.rng.choice([Shape.HIGH, Shape.HIGH, Shape.EVEN, Shape.EVEN, shape])
            is_ordered = self.rng.random() < (0.6 if is_restyled else 0.1)
            self.styles[key] = Style(shape, self.rng.choice(self.scale.value_reaches), is_ordered)
        return self.styles[key]

    def _single(self, index: int, low: int, high: int) -> int:
        """A number that may turn out to be a size."""
        style = self._style(index, is_size=self._place not in self.looped)
        reach = self._reach()
        if self.scale.shape and high > MAX_COUNT:
            reach = None  # if it is a size, let a rehearsal show that
        if self.scale.shape or reach is None:
            return self._one(style, *_window(low, high, reach))
        modest = _window(low, high, reach)
        if style.reach is not None and high - low <= NARROW:
            return self._one(style, *modest)
        number = self._one(style, *_window(low, high, style.reach))
        if number > modest[1] and self._visits[self._place] == 1:
            self._generous = min(number, self._generous or reach + PATIENCE)
        return number

    def _value(self, index: int, low: int, high: int) -> int:
        style = self._style(index)
        return self._one(style, *_window(low, high, style.reach))

    def _one(self, style: Style, low: int, high: int) -> int:
        shape = style.shape
        if shape is Shape.HIGH:
            return high
        if shape is Shape.LOW:
            return low
        if shape is Shape.ENDS:
            return gen.integer(self.rng, low, high)
        if shape is Shape.TIES or shape is Shape.SKEWED:
            return self.rng.choice(self._favourites(style, low, high))
        return self.rng.randrange(low, high + 1)

    def _many(self, style: Style, count: int, low: int, high: int) -> list[int]:
        return [self._one(style, low, high) for _ in range(count)]

    def _distinct(self, style: Style, count: int, low: int, high: int) -> list[int]:
        if count > high - low + 1:
            raise ValueError("the range has too few values")
        if style.shape == Shape.HIGH:
            low = high - count + 1
        elif style.shape == Shape.LOW:
            high = low + count - 1
        if 2 * count > high - low:
            return self.rng.sample(range(low, high + 1), count)
        # Not `sample`, which would seldom give the ends, and fails beyond 2**63 on any machine.
        numbers: dict[int, None] = {}
        while len(numbers) < count:
            numbers[gen.integer(self.rng, low, high)] = None
        return self.rng.sample(list(numbers), count)

    def _favourites(self, style: Style, low: int, high: int) -> list[int]:
        """A few values, in which one that is to be commoner stands more often."""
        if (low, high) not in style.favourites:
            rng = self.rng
            if style.shape in (Shape.HIGH, Shape.LOW):
                values = [high if style.shape == Shape.HIGH else low]
            elif style.shape == Shape.SKEWED:
                values = [low, high, *(rng.randint(low, high) for _ in range(3))]
                values += [rng.choice(values)] * rng.choice([3, 8, 20])
            else:
                values = [low, *(gen.integer(rng, low, high) for _ in range(rng.randint(1, 3)))]
            style.favourites[low, high] = values
        return style.favourites[low, high]

    def _apart(self, a: int, b: int, low: int, high: int) -> list[int]:
        if a == b and low < high:
            b = self.rng.randrange(low, high)
            if b >= a:
                b += 1
        return sorted((a, b))


def _window(low: int, high: int, reach: int | None) -> Range:
    if reach is None:
        return low, high
    centre = min(max(0, low), high)
    return max(low, centre - reach), min(high, centre + reach)
