"""Reader, gen and the comparison rule."""

from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from haeseol import Reader, gen
from haeseol.authoring.reader import bounds_seen
from haeseol.content.interfaces import Streams
from haeseol.judge.compare import diff


def validate(text):
    with Reader(text) as read:
        count = read.int(1, 3)
        numbers = read.row(count, -5, 5)
        read.line("[ab]+")
    return numbers


def test_reader_returns_what_it_read():
    assert validate("3\n-5 0 5\nab\n") == [-5, 0, 5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4\n", "1번째 줄: 1번째 값"),
        ("2\n1 6\na\n", "2번째 줄: 2번째 값"),
        ("2\n1\na\n", "2번째 줄: 정수가 2개"),
        *(
            (f"2\n{row}\na\n", "2번째 줄: 정수만")
            for row in ["1  2", "1 2 ", "01 2", "+1 2", "-0 2"]
        ),
        ("1\n1\nc\n", "3번째 줄: 형식"),
        ("1\n1\n", "3번째 줄: 줄이 더"),
        ("1\n1\na\n\n", "4번째 줄: 입력이 끝나야"),
        ("1\n1\na", "입력은 줄바꿈"),
    ],
)
def test_reader_is_strict(text, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        validate(text)


@given(st.integers(0, 999), st.integers(1, 8), st.integers(0, 40))
def test_generated_pieces_keep_their_promises(seed, size, count):
    rng = Random(seed)
    numbers = gen.integers(rng, count, -1, size)
    assert len(numbers) == count and all(-1 <= number <= size for number in numbers)
    pairs = gen.edges(rng, size, count, simple=True)
    assert len({frozenset(pair) for pair in pairs}) == min(count, size * (size - 1) // 2)
    assert all(a != b and {a, b} <= set(range(1, size + 1)) for a, b in pairs)
    parents = {child: parent for parent, child in gen.tree(rng, size)}
    assert len(parents) == size - 1
    for node in parents:
        for _ in range(size):
            node = parents.get(node, node)
        assert node not in parents


@pytest.mark.parametrize(
    ("actual", "by_lines", "by_tokens"),
    [
        ("1 2 \r\n3\r\n\r\n", True, True),
        ("1 2\n3", True, True),
        ("1\n2\n3\n", False, True),
        (" 1 2\n3\n", False, True),
        ("1 2\n\n3\n", False, True),
        ("12\n3\n", False, False),
        ("1 2\n", False, False),
    ],
)
def test_comparison(actual, by_lines, by_tokens):
    assert Streams().same("1 2\n3\n", actual) is by_lines
    assert Streams(tokens=True).same("1 2\n3\n", actual) is by_tokens


def test_a_diff_goes_to_the_first_difference():
    expected = "".join(f"{number}\n" for number in range(100_000))
    shown = diff(expected, expected.replace("\n77777\n", "\nx\n"))
    assert "-77777\n+x" in shown and len(shown) < 200


def reading(text, how):
    """What was read and the bounds that it stood on, or the complaint."""
    token = bounds_seen.set({})
    try:
        with Reader(text) as read:
            return how(read), {what: end for (_, what), end in bounds_seen.get().items()}
    except ValueError as error:
        return str(error)
    finally:
        bounds_seen.reset(token)


NUMBERS = st.sampled_from([*"11122233", "0", "4", "-1", "01", "-0", "1.0", "1,2", "١", "", "1\r"])


@given(st.lists(st.lists(NUMBERS, min_size=1, max_size=3), max_size=4), st.integers(0, 3))
@example([["1", "2", "-1"], ["3", "1", "2"]], 2)
@example([["1", "2", "3"], ["3", "1", "4"]], 2)
@example([["1", "2", "3", "1"], ["1", "2"]], 2)
@example([["3"], ["2"]], 2)
@example([["3"], ["0"]], 2)
def test_many_lines_are_read_as_they_are_one_by_one(rows, count):
    text = gen.lines(*rows)
    edges = reading(text, lambda read: read.graph(3, count, (-1, 3), loops=True, repeats=True))
    bounds = (1, 3), (1, 3), (-1, 3)
    assert edges == reading(text, lambda read: [read.ints(*bounds) for _ in range(count)])
    column = reading(text, lambda read: read.column(count, 1, 3))
    assert column == reading(text, lambda read: [read.row(1, 1, 3)[0] for _ in range(count)])
