"""Where two outputs differ. Whether they do is for the problem's interface or checker to say."""

import difflib
from itertools import islice, zip_longest

from haeseol.content.interfaces.streams import normal


def first_difference(expected: str, actual: str) -> int:
    """The first line, counted from 1, on which two outputs differ."""
    pairs = enumerate(zip_longest(normal(expected), normal(actual)), 1)
    return next((number for number, (left, right) in pairs if left != right), 1)


def diff(expected: str, actual: str, line: int = 0) -> str:
    """A short diff that starts near `line` or the first difference, however long the outputs are."""
    start = max((line or first_difference(expected, actual)) - 3, 0)
    left, right = (normal(text)[start : start + 20] for text in (expected, actual))
    rows = islice(difflib.unified_diff(left, right, lineterm="", n=2), 3, None)
    return "\n".join([f"@@ {start + 1}번째 줄부터 @@", *rows])
