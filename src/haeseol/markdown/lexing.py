"""Pygments' lexers, giving the same tokens sooner.

At each token a lexer tries its state's rules in turn, some thirty of them, and that is most of the
cost of a page. Here it is offered only those whose pattern can begin with the character at hand.

Neither library has an interface for this, so it rests on a lexer's `_tokens` and on `re`'s parser.
tests/markdown/test_lexing.py compares the tokens with Pygments' own.
"""

import re
from collections.abc import Iterable
from copy import copy
from functools import cache
from re import _compiler, _constants, _parser  # type: ignore[attr-defined]
from typing import Any

from pygments.lexer import Lexer

# With another lexer, the time to study its rules would seldom be won back.
_COMMON = ("Python", "C", "C++", "Java", "JavaScript")
_ASCII = "".join(map(chr, range(128)))

Rule = tuple[Any, Any, Any]  # a pattern's `match`, what it gives, and the next state
Node = tuple[Any, Any]  # of a parsed pattern: an operation and its argument


def quickened(lexer: Lexer) -> Lexer:
    """A lexer that gives what this one would, for use in one thread."""
    if lexer.name not in _COMMON:
        return lexer
    quick = copy(lexer)
    vars(quick)["_tokens"] = _States(type(lexer))
    return quick


class _States(dict[str, list[Rule]]):
    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __missing__(self, state: str) -> list[Rule]:
        """The first rule never matches. It puts those that may behind itself in the list."""
        every_rule, rules_for = self._kind._tokens[state], _by_character(self._kind, state).get

        def choose(text: str, position: int) -> None:
            rules[1:] = rules_for(text[position : position + 1], every_rule)

        rules = self[state] = [(choose, None, None)]
        return rules


@cache
def _by_character(kind: Any, state: str) -> dict[str, list[Rule]]:
    rules = [(rule, first_characters(rule[0].__self__)) for rule in kind._tokens[state]]
    return {each: [rule for rule, firsts in rules if each in firsts] for each in _ASCII}


@cache
def first_characters(pattern: re.Pattern[str]) -> str:
    """Those of ASCII at which the pattern may match. In doubt, it is all of them."""
    nodes, may_be_empty = _first_nodes(_parser.parse(pattern.pattern, pattern.flags))
    if may_be_empty:
        return _ASCII
    choices = [_parser.SubPattern(_parser.State(), [node]) for node in nodes]
    any_of_them = _parser.SubPattern(_parser.State(), [(_constants.BRANCH, (None, choices))])
    return "".join(_compiler.compile(any_of_them, pattern.flags).findall(_ASCII))


def _first_nodes(sequence: Iterable[Node]) -> tuple[list[Node], bool]:
    """The nodes that may take a sequence's first character, and whether it may take none."""
    found: list[Node] = []
    for operation, argument in sequence:
        match operation.name, argument:
            case "LITERAL" | "NOT_LITERAL" | "IN" | "ANY", _:
                return [*found, (operation, argument)], False
            case "AT" | "ASSERT" | "ASSERT_NOT", _:  # these take nothing, and only forbid
                continue
            case "BRANCH", (_, branches):
                parts = [_first_nodes(branch) for branch in branches]
            case "SUBPATTERN", (_, 0, 0, inner):  # with no flags of its own
                parts = [_first_nodes(inner)]
            case "MAX_REPEAT" | "MIN_REPEAT", (least, _, inner):
                parts = [_first_nodes(inner), ([], least == 0)]
            case _:
                return [(_constants.IN, [(_constants.RANGE, (0, len(_ASCII)))])], False
        found += [node for nodes, _ in parts for node in nodes]
        if not any(may_be_empty for _, may_be_empty in parts):
            return found, False
    return found, True
