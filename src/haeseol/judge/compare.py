"""The one rule by which outputs are compared, in the terminal and in the browser."""

import difflib
from itertools import islice, zip_longest


def normal(output: str) -> list[str]:
    """Lines without CR, trailing spaces or final blank lines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def same(expected: str, actual: str, tokens: bool = False) -> bool:
    if expected == actual:
        return True
    return expected.split() == actual.split() if tokens else normal(expected) == normal(actual)


def first_difference(expected: str, actual: str) -> int:
    """The first line, counted from 1, on which two outputs differ."""
    pairs = enumerate(zip_longest(normal(expected), normal(actual)), 1)
    return next((number for number, (left, right) in pairs if left != right), 1)


def diff(expected: str, actual: str) -> str:
    """A short diff that starts near the first difference, however long the outputs are."""
    start = max(first_difference(expected, actual) - 3, 0)
    left, right = (normal(text)[start : start + 20] for text in (expected, actual))
    rows = islice(difflib.unified_diff(left, right, lineterm="", n=2), 3, None)
    return "\n".join([f"@@ {start + 1}번째 줄부터 @@", *rows])
