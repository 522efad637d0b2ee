"""Drawing from `range(-2**31, 2**31)`, as generators do, where a length has only 32 bits.

`random` asks for the length first, and fails. These give what it gives on a 64-bit Python.
"""

from random import Random
from typing import Any

_LONGEST = 2**31 - 1
# It stands in where `random` is to refuse a call, in its own words: no list of weights is this long.
_STAND_IN = range(_LONGEST)
_sample, _choice, _choices = Random.sample, Random.choice, Random.choices


def install() -> None:
    generator: Any = Random
    generator.sample, generator.choice, generator.choices = sample, choice, choices


def _long_length(population: object) -> int:
    """0, unless it is a range that `len` cannot measure."""
    if not isinstance(population, range) or not population:
        return 0
    length = population.index(population[-1]) + 1
    return length if length > _LONGEST else 0


def sample(rng: Random, population: Any, k: int, *, counts: Any = None) -> list[Any]:
    if not (length := _long_length(population)):
        return _sample(rng, population, k, counts=counts)
    if counts is not None or not 0 <= k <= length:
        return _sample(rng, _STAND_IN, k, counts=counts)
    indexes: dict[int, None] = {}
    while len(indexes) < k:
        indexes[rng.randrange(length)] = None
    return [population[index] for index in indexes]


def choice(rng: Random, seq: Any) -> Any:
    length = _long_length(seq)
    return seq[rng.randrange(length)] if length else _choice(rng, seq)


def choices(
    rng: Random, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
) -> list[Any]:
    if not (length := _long_length(population)):
        return _choices(rng, population, weights, cum_weights=cum_weights, k=k)
    if weights is not None or cum_weights is not None:
        return _choices(rng, _STAND_IN, weights, cum_weights=cum_weights, k=k)
    return [population[int(rng.random() * length)] for _ in range(k)]
