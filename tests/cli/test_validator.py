"""The `validate` that `haeseol add ID inputs` starts from."""

import pytest

from haeseol import Reader
from haeseol.authoring import deriving
from haeseol.cli.validator import for_function, for_streams
from haeseol.languages.signature import parse_signature


def require_usable(body, sample):
    def validate(text):
        with Reader(text) as read:
            exec("\n".join(body), {"read": read})

    validate(sample)
    validate(deriving.small(validate, 0, 10))


@pytest.mark.parametrize(
    ("sample", "code"),
    [
        ("4\n3 -1 4 9\n", "n = read.int(1, 4)\nread.row(n, -1, 9)"),
        ("3\n10\n20\n7\n", "n = read.int(1, 3)\nread.column(n, 1, 20)"),
        ("2 3\n101\n011\n", 'n, m = read.ints((1, 2), (1, 3))\nread.board(n, m, "01")'),
        ("2 3\n1 0 5\n0 1 1\n", "n, m = read.ints((1, 2), (1, 3))\nread.grid(n, m, 0, 5)"),
        ("4\n1 2\n1 3\n4 3\n", "n = read.int(1, 4)\nread.tree(n)"),
        (
            "5 2\n1 2 70\n5 2 8\n",
            "n, m = read.ints((1, 5), (1, 2))\n"
            "for _ in range(m):\n    read.ints((1, n), (1, n), (1, 70))",
        ),
        (
            "2\n3\n5 6 7\n4\n1 1 9 2\n",
            "for _ in range(read.int(1, 2)):\n    n = read.int(1, 4)\n    read.row(n, 1, 9)",
        ),
        ("2\nab\ncde\n", 'n = read.int(1, 2)\nfor _ in range(n):\n    read.line("[a-z]{1,3}")'),
    ],
)
def test_the_form_of_a_sample(sample, code):
    assert "\n".join(body := for_streams(sample)) == code
    require_usable(body, sample)


@pytest.mark.parametrize(
    "sample", ['a"{}\\]^-\n', "3\n{.}\n}.{\n...\n", "007\n\n가 1.5\n", "0\n", "-2 -3\n", "9\n" * 30]
)
def test_any_sample_passes_its_own(sample):
    require_usable(for_streams(sample), sample)


def test_a_signature_with_and_without_a_sample():
    signature = parse_signature("f(a: list[int], b: list[list[int]], s: list[str], k: long) -> int")
    sample = '[4, 0]\n[[1, 7], [2, 3]]\n["ab", "C"]\n9\n'
    assert for_function(signature, sample) == [
        "read.numbers((1, 2), 0, 4)  # a",
        "read.records((1, 2), (1, 2), (1, 7))  # b",
        'read.strings((1, 2), "[a-zA-Z]{1,2}")  # s',
        "read.int(1, 9)  # k",
    ]
    require_usable(for_function(signature, sample), sample)
    require_usable(for_function(signature, ""), '[1]\n[[1]]\n["a"]\n1\n')
