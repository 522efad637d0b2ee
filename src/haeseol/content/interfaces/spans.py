"""Which stretches of a sequence to try cutting out."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def spans(length: int) -> Iterator[tuple[int, int]]:
    """Halves first, then ever shorter ones, from the end. Pairs are never passed over."""
    step = max(length // 2, 1)
    while step and length:
        for start in range(length - step, -step, -step):
            yield max(start, 0), start + step
        step = 2 if step == 3 else step // 2


def without(items: Sequence[T], start: int, stop: int) -> list[T]:
    return [*items[:start], *items[stop:]]
