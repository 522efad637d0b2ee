"""Texts drawn from a regular expression. Whoever asks still matches them against it."""

import importlib
import re
import string
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

# The standard library's own parser, which has neither a public name nor types.
_parser: Any = importlib.import_module("re._parser")

# What a class that names no letters of its own, such as \w or [^,], draws from.
_ORDINARY = string.ascii_lowercase + string.ascii_uppercase + string.digits + "_"
_CATEGORIES = {
    "CATEGORY_DIGIT": string.digits,
    "CATEGORY_NOT_DIGIT": string.ascii_letters,
    "CATEGORY_SPACE": " ",
    "CATEGORY_NOT_SPACE": _ORDINARY,
    "CATEGORY_WORD": _ORDINARY,
    "CATEGORY_NOT_WORD": " +-.,",
}
_ONE_LETTER = ("LITERAL", "NOT_LITERAL", "IN", "ANY")
OPEN_REPEAT = 20  # `*` and `+` state no bound, so only a few more than the least are surely legal


class Undrawable(Exception):
    """`validate` says too little of the input to draw one. The message is for its author."""


def matching(
    pattern: str,
    rng: Random,
    times: Callable[[int, int], int],
    letters: Callable[[str, int], str],
) -> str:
    """`times(least, most)` says how often to repeat; `letters(alphabet, count)` picks letters."""
    groups: dict[int, str] = {}

    def text_of(nodes: Any) -> str:
        return "".join([piece(kind.name, argument) for kind, argument in nodes])

    def piece(kind: str, argument: Any) -> str:
        if kind == "LITERAL":
            return chr(argument)
        if kind in _ONE_LETTER:
            return letters(_alphabet(kind, argument), 1)
        if kind.endswith("_REPEAT"):
            return repeated(*argument)
        if kind == "BRANCH":
            return text_of(rng.choice(argument[1]))
        if kind == "SUBPATTERN":
            groups[argument[0]] = text_of(argument[3])
            return groups[argument[0]]
        if kind == "ATOMIC_GROUP":
            return text_of(argument)
        if kind == "GROUPREF":
            return groups.get(argument, "")
        return ""  # an anchor or a lookaround, which takes no letters

    def repeated(least: int, most: int, nodes: Any) -> str:
        only = nodes[0][0].name if len(nodes) == 1 else ""
        if most == _parser.MAXREPEAT:
            if only == "ANY":
                raise Undrawable(f"정규식 `{pattern}`에는 어떤 글자가 오는지 적혀 있지 않습니다.")
            most = least + OPEN_REPEAT
        count = times(least, most)
        if only in _ONE_LETTER:
            return letters(_alphabet(only, nodes[0][1]), count)
        return "".join([text_of(nodes) for _ in range(count)])

    return text_of(_parsed(pattern))


@lru_cache(maxsize=256)
def _parsed(pattern: str) -> Any:
    return _parser.parse(re.compile(pattern).pattern)


def _alphabet(kind: str, argument: Any) -> str:
    if kind == "IN":
        return _members(tuple(argument))
    if kind == "LITERAL":
        return chr(argument)
    return _ORDINARY.replace(chr(argument), "") if kind == "NOT_LITERAL" else _ORDINARY


@lru_cache(maxsize=256)
def _members(items: tuple[Any, ...]) -> str:
    named = ""
    for kind, argument in items:
        if kind.name == "LITERAL":
            named += chr(argument)
        elif kind.name == "RANGE":
            named += "".join(map(chr, range(argument[0], argument[1] + 1)))
        elif kind.name == "CATEGORY":
            named += _CATEGORIES[argument.name]
    if items[0][0].name == "NEGATE":
        return "".join(letter for letter in _ORDINARY + "+-.," if letter not in named)
    return "".join(dict.fromkeys(named))
