"""Drawing from `range(-2**31, 2**31)`, as generators do, where a length has only 32 bits.

`random` asks for the length first, and fails. These give what it gives on a 64-bit Python.
"""

from random import Random
from typing import Any

_LONGEST = 2**31 - 1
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


def sample(rng: Random, population: Any, k: int, **options: Any) -> list[Any]:
    if not (length := _long_length(population)):
        return _sample(rng, population, k, **options)
    indexes: dict[int, None] = {}
    while len(indexes) < k:
        indexes[rng.randrange(length)] = None
    return [population[index] for index in indexes]


def choice(rng: Random, seq: Any) -> Any:
    length = _long_length(seq)
    return seq[rng.randrange(length)] if length else _choice(rng, seq)


def choices(rng: Random, population: Any, *weights: Any, k: int = 1, **options: Any) -> list[Any]:
    if not (length := _long_length(population)):
        return _choices(rng, population, *weights, k=k, **options)
    return [population[int(rng.random() * length)] for _ in range(k)]
