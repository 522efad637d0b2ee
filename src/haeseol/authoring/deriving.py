"""Inputs from `validate` alone: it runs on a `Drawing`, and again for as long as it objects."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from haeseol.authoring.drawing import LINE_WORK, Drawing, Scale, Shape, TooLong
from haeseol.authoring.patterns import Undrawable
from haeseol.base.objection import Rejected

Validate = Callable[[Any], object]

# Effort is counted in `Drawing.work`, a microsecond or two each, and never by the clock:
# every machine must arrive at the same inputs.
SMALL_WORK = 30_000
LARGEST_WORK = 4_000_000  # well within the time that one call may take, in a browser too
# How far the sizes go: to their bounds, or if no such input can be drawn, less far.
LARGEST_REACHES = [None, 100_000, 300]
REHEARSAL = Scale(reach=20, value_reaches=[20], most_work=30_000)
REHEARSALS = 60
LARGEST_SHAPES = [Shape.EVEN, Shape.HIGH, Shape.LOW, Shape.RISING, Shape.FALLING]


def small(validate: Validate, seed: int, size: int) -> str | None:
    """For an oracle: of `size` 1 to 20, no length is over 10 more than its least."""
    reach = (size + 1) // 2
    reaches = [2, reach, reach, reach, 3 * reach, 10 * reach]
    return _survivor(validate, Random(seed), Scale(reach, reaches, SMALL_WORK))


def corner(validate: Validate, seed: int, size: int) -> str | None:
    """Short, but with values from all of their range."""
    scale = Scale(size, [None, None, None, size, 1000], SMALL_WORK)
    return _survivor(validate, Random(seed), scale)


def medium(validate: Validate, seed: int, size: int) -> str | None:
    return _survivor(validate, Random(seed), Scale(size, [None, size, size], 4 * SMALL_WORK))


def largest(validate: Validate, index: int, reach: int | None) -> str | None:
    """Styles are tried on a short input first, where a failure is cheap."""
    shape = LARGEST_SHAPES[index]
    rehearsal, full = replace(REHEARSAL, shape=shape), Scale(reach, [None], LARGEST_WORK, shape)
    drawing = Drawing(Random(index), rehearsal)
    _attempt(validate, drawing)  # to learn which places are in loops
    drawing.styles.clear()
    spent = 0
    for _ in range(REHEARSALS):
        for drawing.scale in rehearsal, full:
            drawing.rewind(0)
            for style in drawing.styles.values():
                style.reach = drawing.scale.value_reaches[0]
            failure = _attempt(validate, drawing)
            spent += drawing.work
            if failure:
                break
        if not failure:
            return _text(drawing)
        if spent > LARGEST_WORK // 4:
            break
        if isinstance(failure, TooLong) and drawing.scale == rehearsal:
            drawing.lower_first()
            continue
        is_local = isinstance(failure, Rejected) and drawing.rng.random() < 0.7
        drawing.restyle(
            drawing.steps - 1 if is_local else drawing.rng.choice(drawing.place_steps())
        )
    return None


def _survivor(validate: Validate, rng: Random, scale: Scale) -> str | None:
    """Mostly it is the line last read that is drawn again, at times more, at times all."""
    drawing, spent = Drawing(rng, scale), 0
    while spent < scale.most_work:
        if not (failure := _attempt(validate, drawing)):
            return _text(drawing)
        spent += drawing.work + 5 * LINE_WORK
        luck = rng.random()
        if isinstance(failure, TooLong) or luck < 0.04:
            drawing = Drawing(rng, scale)
            continue
        step = rng.randrange(drawing.steps) if luck < 0.2 else drawing.steps - 1
        if rng.random() < 0.5:
            drawing.restyle(step)
        drawing.rewind(step)
    return None


def _attempt(validate: Validate, drawing: Drawing) -> Exception | None:
    failure = None
    try:
        validate(drawing)
    except (Undrawable, MemoryError):
        raise
    except Exception as error:  # on an input that no author foresaw, a validator may even crash
        failure = error
    if not drawing.steps:
        raise Undrawable("입력을 `Reader`로만 읽어야 합니다.")
    return failure


def _text(drawing: Drawing) -> str:
    return "".join(f"{line}\n" for line in drawing.lines)
