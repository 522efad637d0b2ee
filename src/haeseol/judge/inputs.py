"""A problem's inputs: the stored ones, and those that its inputs.py makes and validates.

What it has no generator for is derived from its `validate`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from random import Random

from haeseol.authoring import deriving
from haeseol.authoring.patterns import Undrawable
from haeseol.authoring.reader import Bounds, bounds_seen
from haeseol.base.cache import digest
from haeseol.base.faults import Refusal, quote
from haeseol.base.objection import Objection, Rejected
from haeseol.base.packed import Packed, pack
from haeseol.base.text import trimmed
from haeseol.content.spec import Case, Spec
from haeseol.judge.checker import Checker
from haeseol.judge.modules import BadResult, Entry, Host, fault_in
from haeseol.judge.verdict import Run, Stage

# The sizes that `generate` is asked for. The oracle answers the small ones.
SMALL_SIZES = [size for size in range(1, 21) for _ in range(15)]
MEDIUM_SIZES = [size for size in (30, 50, 100, 200) for _ in range(4)]
MAX_LARGEST = 20
CORNER_SIZES = [size for size in (1, 2, 3, 5, 8, 15) for _ in range(10)]
MAX_BARREN = 45  # draws in a row of which none survives; larger ones would fare no better
# Nobody promised that an oracle can answer a derived input, so these are no fault of its.
OUT_OF_REACH = ("TLE", "MLE")

_DERIVED = {
    Stage.SMALL: [(deriving.small, SMALL_SIZES)],
    Stage.MEDIUM: [(deriving.corner, CORNER_SIZES), (deriving.medium, MEDIUM_SIZES)],
}

GENERATE = Entry("inputs.py", "generate")
LARGEST = Entry("inputs.py", "largest")
VALIDATE = Entry("inputs.py", "validate")

_ONLY_NUMBERS = re.compile(r"[-.\d]+\s+[-.\d\s]*")


@dataclass
class Known:
    """What has been worked out for a problem, and holds for as long as its files are unchanged."""

    generated: dict[Stage, list[str]] = field(default_factory=dict)
    survivors: int = 0  # of the small draws from `validate`, counting repeats
    largest: list[Packed[str]] | None = None
    runs: dict[tuple[str, str], Packed[Run]] = field(default_factory=dict)  # see `Answers`
    keeps_largest: bool = True  # False where many problems are held at once

    def forget_other_inputs(self) -> None:
        """Those that shrinking tried are many, and will not be asked for again."""
        small = (text for texts in self.generated.values() for text in texts)
        made = {digest(text) for text in chain(small, map(Packed.open, self.largest or []))}
        self.runs = {key: run for key, run in self.runs.items() if key[1] in made}


class ProblemCode:
    def __init__(self, spec: Spec, host: Host, known: Known | None = None) -> None:
        self.spec, self.interface = spec, spec.interface
        self.known = known or Known(keeps_largest=False)
        self.host = host
        self.checker = Checker(spec, self.host)
        self.verdict, self.accepts = self.checker.verdict, self.checker.accepts
        self.complaint, self.wrong_line = self.checker.complaint, self.checker.wrong_line
        self.bounds: Bounds | None = None  # set it to learn which bounds the inputs stand on

    def has(self, entry: Entry) -> bool:
        """Whether inputs.py defines a function; each of the three is optional."""
        return entry.file in self.spec.sources and self.host.line_of(entry) is not None

    def derives(self, maker: Entry) -> bool:
        """Whether drawing from `validate` stands in for `generate` or `largest`."""
        return not self.has(maker) and self.has(VALIDATE) and not self.undrawable

    @cached_property
    def undrawable(self) -> str:
        """Why nothing can be drawn from `validate`, or an empty string."""
        return self.host.call(VALIDATE, _why_undrawable)

    @cached_property
    def cases(self) -> list[Case]:
        return [replace(case, input=self.tidy(case.input)) for case in self.spec.cases]

    def tidy(self, text: str) -> str:
        """Without stray spaces and blank lines at the ends, unless they matter to the problem."""
        clean = trimmed(text)
        if clean == text or not text:
            return text
        if self.interface.may_trim():
            return clean
        if self.has(VALIDATE):
            return clean if self.objection(text) and not self.objection(clean) else text
        return clean if _ONLY_NUMBERS.fullmatch(text) else text

    @property
    def small(self) -> list[str]:
        return self._generated(Stage.SMALL, SMALL_SIZES)

    @cached_property
    def medium(self) -> list[str]:
        return [
            text for text in self._generated(Stage.MEDIUM, MEDIUM_SIZES) if text not in self.small
        ]

    def largest(self) -> Iterator[str]:
        """One at a time, since each may take seconds to make and megabytes to hold."""
        if self.known.largest is not None:
            yield from map(Packed.open, self.known.largest)
        elif self.known.keeps_largest:
            packed = []
            for text in self._make_largest():
                packed.append(pack(text))
                yield text
            self.known.largest = packed  # only once they are all there
        else:
            yield from self._make_largest()

    def _make_largest(self) -> Iterator[str]:
        if self.derives(LARGEST):
            yield from self._derive_largest()
        if not self.has(LARGEST):
            return
        index = 0
        while (text := self.host.call(LARGEST, _largest_input, index)) is not None:
            yield self._valid(text, LARGEST)
            index += 1

    def _derive_largest(self) -> Iterator[str]:
        seen = set()
        for reach in deriving.LARGEST_REACHES:
            for index in range(len(deriving.LARGEST_SHAPES)):
                text = self.host.call(VALIDATE, _drawn, deriving.largest, index, reach)
                if text is not None and digest(text) not in seen and self.is_valid(text):
                    seen.add(digest(text))
                    yield text
                if not seen:
                    break
            if seen:
                return

    def of_reach(self, reach: int) -> str | None:
        """An input like the largest, but with no list longer than about `reach`."""
        if not self.has(VALIDATE) or self.undrawable:
            return None
        text = self.host.call(VALIDATE, _drawn, deriving.largest, 0, reach)
        return text if text is not None and self.is_valid(text) else None

    def _derive(self, stage: Stage) -> list[str]:
        texts = []
        for draw, sizes in _DERIVED[stage]:
            barren = 0
            for index, size in enumerate(sizes):
                text = self.host.call(VALIDATE, _drawn, draw, size * 1000 + index, size)
                if text is not None and self.is_valid(text):
                    texts.append(text)
                    barren = 0
                elif (barren := barren + 1) == MAX_BARREN:
                    break
        if stage == Stage.SMALL:
            self.known.survivors = len(texts)
        return list(dict.fromkeys(texts))

    def objection(self, text: str) -> str:
        """`examine` in words, or an empty string."""
        return str(self.examine(text) or "")

    def examine(self, text: str) -> Objection | None:
        """Why the interface or `validate` rejects an input."""
        if (malformed := self.interface.objection(text)) or not self.has(VALIDATE):
            return malformed
        objection, self.bounds = self.host.call(VALIDATE, _objection, text, self.bounds)
        return objection

    def is_valid(self, text: str) -> bool:
        """For an input that no author foresaw, on which a validator may even crash."""
        try:
            return not self.objection(text)
        except Refusal:
            return False

    def _generated(self, stage: Stage, sizes: list[int]) -> list[str]:
        if stage not in self.known.generated:
            is_derived = self.derives(GENERATE)
            self.known.generated[stage] = (
                self._derive(stage) if is_derived else self._generate(sizes)
            )
        return self.known.generated[stage]

    def _generate(self, sizes: list[int]) -> list[str]:
        if not self.has(GENERATE):
            return []
        texts = [
            self.host.call(GENERATE, _generated, size * 1000 + index, size)
            for index, size in enumerate(sizes)
        ]
        return [self._valid(text, GENERATE) for text in dict.fromkeys(texts)]

    def _valid(self, text: str, maker: Entry) -> str:
        if objection := self.objection(text):
            message = f"만든 입력을 validate가 거부합니다({objection}). 둘 중 틀린 쪽을 고치세요."
            line = self.host.line_of(maker)
            raise fault_in(self.spec.folder, maker, line, message + quote("입력", text))
        return text


# The steps below run at the host, beside the author's function.


def _generated(generate: Callable[[Random, int], object], seed: int, size: int) -> str:
    return _as_input(generate(Random(seed), size))


def _drawn(
    validate: deriving.Validate, draw: Callable[..., str | None], *args: object
) -> str | None:
    try:
        return draw(validate, *args)
    except Undrawable:  # in a branch that few inputs take
        return None


def _why_undrawable(validate: deriving.Validate) -> str:
    try:
        deriving.small(validate, seed=0, size=5)
    except Undrawable as reason:
        return str(reason)
    return ""


def _as_input(made: object) -> str:
    if not isinstance(made, str):
        raise BadResult("입력을 문자열로 돌려주도록 고치세요.")
    return str(made)


def _objection(
    validate: Callable[[str], object], text: str, bounds: Bounds | None
) -> tuple[Objection | None, Bounds | None]:
    token = bounds_seen.set(bounds)
    try:
        result = validate(text)
    except Rejected as rejected:
        return rejected.objection, bounds
    except ValueError as error:
        return Objection(str(error) or "입력 조건에 맞지 않습니다."), bounds
    finally:
        bounds_seen.reset(token)
    if result is not None:
        raise BadResult("값을 돌려주지 말고, 입력이 어긋나면 ValueError를 내도록 고치세요.")
    return None, bounds


@dataclass
class _Progress:
    inputs: Iterator[tuple[int, object]] | None = None
    next_index: int = 0


@lru_cache(maxsize=1)
def _progress_of(largest: Callable[[Random], object]) -> _Progress:
    return _Progress()


def _largest_input(largest: Callable[[Random], object], index: int) -> str | None:
    """None past the last. Asked in order, it makes each input once."""
    progress = _progress_of(largest)
    if progress.inputs is None or index != progress.next_index:
        made = largest(Random(0))
        if not isinstance(made, Iterator):
            raise BadResult("입력을 `return`하지 말고 하나씩 `yield`하도록 고치세요.")
        progress.inputs = enumerate(made)
    inputs, progress.inputs = progress.inputs, None  # a generator that has raised cannot go on
    for position, text in inputs:
        if position >= MAX_LARGEST:
            raise BadResult(f"입력을 너무 많이 만듭니다. {MAX_LARGEST}개 이하로 줄이세요.")
        if position == index:
            progress.inputs, progress.next_index = inputs, index + 1
            return _as_input(text)
    if index == 0:
        raise BadResult("입력을 하나도 만들지 않습니다. 하나 이상 `yield`하세요.")
    return None
