"""Pieces for `generate` and `largest` that lean toward the inputs on which programs break."""

import json
from collections.abc import Iterable
from random import Random
from typing import Any

__all__ = ["arguments", "edges", "integer", "integers", "lines", "tree", "values", "word"]


def lines(*rows: object) -> str:
    """An input with one line for each argument; a list or tuple is joined with spaces."""
    return "".join([f"{_line(row)}\n" for row in rows])


def _line(row: object) -> str:
    # The usual two come first, since asking `Iterable` takes as long as writing the line.
    if isinstance(row, (tuple, list, Iterable)) and not isinstance(row, str):
        return " ".join(map(str, row))
    return f"{row}"


def arguments(*values: object) -> str:
    """A function problem's input: each argument as JSON, on a line of its own."""
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def values(text: str) -> list[Any]:
    """The arguments in a function problem's input: what `arguments` was given."""
    return [json.loads(line) for line in text.split("\n") if line.strip()]


def word(rng: Random, letters: str, length: int) -> str:
    """`length` letters, each drawn from `letters`. Few letters make for many repeats."""
    return "".join(rng.choices(letters, k=length))


def integer(rng: Random, low: int, high: int) -> int:
    """An integer in low..high that is at or next to an end half of the time."""
    if rng.random() < 0.5:
        return rng.randint(low, high)
    return rng.choice([low, low, min(low + 1, high), max(high - 1, low), high, high])


def integers(rng: Random, count: int, low: int, high: int) -> list[int]:
    """Integers in low..high: uniform, heavy with ties or with the ends, and at times sorted."""
    shape = rng.choice(["uniform", "uniform", "ties", "ends"])
    if shape == "ties":
        pool = [integer(rng, low, high) for _ in range(rng.randint(1, 3))]
        numbers = rng.choices(pool, k=count)
    elif shape == "ends":
        numbers = [integer(rng, low, high) for _ in range(count)]
    else:
        numbers = [rng.randint(low, high) for _ in range(count)]
    if rng.random() < 0.25:
        numbers.sort(reverse=rng.random() < 0.5)
    return numbers


def tree(rng: Random, count: int, first: int = 1) -> list[tuple[int, int]]:
    """The (parent, child) edges of a path, a star or a random tree, with shuffled labels."""
    labels = rng.sample(range(first, first + count), count)
    shape = rng.choice(["path", "star", "random", "random"])
    parents = [
        {"path": child - 1, "star": 0, "random": rng.randrange(child)}[shape]
        for child in range(1, count)
    ]
    pairs = [(labels[parent], labels[child]) for child, parent in enumerate(parents, 1)]
    rng.shuffle(pairs)
    return pairs


def edges(rng: Random, vertices: int, count: int, simple: bool = False) -> list[tuple[int, int]]:
    """Edges on 1..vertices, without loops.

    With `simple`, no two join the same pair, and there may be fewer than `count`.
    """
    most = vertices * (vertices - 1) // 2
    if simple or most == 0:
        count = min(count, most)
    if not simple:
        return [_edge(rng, vertices) for _ in range(count)]
    by_ends: dict[frozenset[int], tuple[int, int]] = {}
    while len(by_ends) < count:
        edge = _edge(rng, vertices)
        by_ends[frozenset(edge)] = edge
    return list(by_ends.values())


def _edge(rng: Random, vertices: int) -> tuple[int, int]:
    while True:
        a, b = rng.randrange(vertices) + 1, rng.randrange(vertices) + 1
        if a != b:
            return a, b
