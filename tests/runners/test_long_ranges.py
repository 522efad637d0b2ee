"""The page's stand-ins for `random`, against this 64-bit Python's own."""

from random import Random

import pytest

from haeseol.runners.pyodide import long_ranges


def outcome(method, *args, **options):
    try:
        return method(Random(1), *args, **options)
    except (TypeError, ValueError) as error:
        return repr(error)


@pytest.mark.parametrize("population", [range(-(2**31), 2**31), range(10**12, 0, -7), range(2)])
@pytest.mark.parametrize(
    ("name", "args", "options"),
    [
        ("choice", [], {}),
        ("sample", [2], {}),
        ("sample", [-1], {}),
        ("sample", [2**50], {}),
        ("sample", [2], {"counts": None}),
        ("sample", [2], {"counts": [1, 2]}),
        ("choices", [], {"k": 3}),
        ("choices", [None], {"k": 3}),
        ("choices", [3], {}),
        ("choices", [[1, 2]], {}),
        ("choices", [], {"weights": [1, 2]}),
        ("choices", [], {"cum_weights": [1, 2]}),
        ("choices", [[1, 2]], {"cum_weights": [1, 2]}),
    ],
)
def test_a_call_is_answered_or_refused_as_by_random(population, name, args, options):
    ours, real = getattr(long_ranges, name), getattr(Random, name)
    assert outcome(ours, population, *args, **options) == outcome(
        real, population, *args, **options
    )
