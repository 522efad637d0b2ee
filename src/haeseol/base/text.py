"""Text without what pasting from a web page leaves in it."""

import re

_PASTED = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2005\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)
_CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


def clean_code(text: str) -> str:
    return _CODING.sub(r"\1utf-8", text.translate(_PASTED))


def clean_case(text: str) -> str:
    """An input or answer as a judge would hold it: real spaces, and a final newline."""
    text = text.translate(_PASTED)
    return text if text.endswith("\n") or not text else text + "\n"


def trimmed(text: str) -> str:
    """Without spaces at the ends of lines, or blank lines at the end."""
    return "".join(f"{line.rstrip()}\n" for line in text.rstrip().split("\n"))


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
