"""Every change that is worth trying on a program, each once."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import log

from haeseol.languages.mending import expressions, operands, statements
from haeseol.languages.mending.borrowing import borrowed, lent_values
from haeseol.languages.mending.dialect import POSSIBLE, Edit
from haeseol.languages.mending.flaws import flaws
from haeseol.languages.mending.likeness import Likeness
from haeseol.languages.mending.listing import Line, Listing

_MAX_TOKENS = 120  # a longer line is a table, and its changes would crowd out all others
_OF_A_LINE = (
    *(expressions.signs, expressions.bounds, expressions.names, expressions.orders),
    *(expressions.terms, expressions.calls, statements.conditions, statements.removed),
    *(statements.indented, statements.added, statements.guarded, statements.replaced),
    *(expressions.others, expressions.special_cases, expressions.lookups, statements.narrowed),
    *(operands.substitutes, operands.sizes, operands.starts, operands.results),
)
# A kind of slip is as likely in one place as in a hundred, so its changes share its odds.
_CROWDED = 0.6
# A language's own rules know a slip by its look. Those below fit nearly any value.
_RECOGNISED = -1.5
_SWEEPING = {expressions.bounds: 0.8, expressions.calls: 0.8}
_FLAWED = 4

_Key = tuple[int, str, tuple[str, ...]]


def edits_of(
    listing: Listing, solutions: Sequence[Listing], mistakes: Sequence[Listing], symptom: str
) -> list[Edit]:
    """`symptom` is the verdict, then the error and the cause. What it calls for costs less."""
    cheapest: dict[_Key, tuple[Edit, Line]] = {}
    changed: dict[tuple[int, str], Line] = {}
    unchanged = set(map(_key, listing.lines))
    for edit in _all(listing, solutions, mistakes, symptom):
        if edit.sign and re.search(edit.sign, symptom):
            edit = replace(edit, cost=edit.cost - POSSIBLE)
        if (edit.line, edit.text) not in changed:
            changed[edit.line, edit.text] = listing.changed(edit)
        key = _key(line := changed[edit.line, edit.text])
        if key not in unchanged and (key not in cheapest or edit.cost < cheapest[key][0].cost):
            cheapest[key] = edit, line
    crowds = Counter(_kind(edit) for edit, _ in cheapest.values())
    likeness = Likeness(listing, solutions)
    old_flaws = {line.number: set(flaws(listing, line)) for line in listing.lines}

    def weighed(edit: Edit, line: Line) -> Edit:
        cost = edit.cost + _CROWDED * log(crowds[_kind(edit)]) + likeness.cost(line)
        is_flawed = not old_flaws[line.number].issuperset(flaws(listing, line))
        return replace(edit, cost=cost + _FLAWED * is_flawed)

    return [weighed(*each) for each in cheapest.values()]


def _key(line: Line) -> _Key:
    """The same for two lines that differ only in their spacing."""
    return line.number, line.indent, tuple(token.text for token in line.tokens)


def _kind(edit: Edit) -> tuple[str, int]:
    return re.sub(r"`.*?`", "", edit.why), round(edit.cost)


def _charged(edits: Iterable[Edit], cost: float) -> Iterable[Edit]:
    return (replace(edit, cost=edit.cost + cost) for edit in edits) if cost else edits


def _all(
    listing: Listing, solutions: Sequence[Listing], mistakes: Sequence[Listing], symptom: str
) -> Iterator[Edit]:
    for line in listing.lines:
        if len(line.tokens) > _MAX_TOKENS:
            continue
        yield from _charged(expressions.rewritten(listing, line, symptom), _RECOGNISED)
        if line.word(0) not in ("import", "from", "using", "package"):
            yield from expressions.constants(listing, line, solutions)
            for rule in _OF_A_LINE:
                yield from _charged(rule(listing, line), _SWEEPING.get(rule, 0))

    def in_its_language(listings: Sequence[Listing]) -> list[Listing]:
        return [each for each in listings if each.dialect is listing.dialect]

    yield from borrowed(listing, in_its_language(solutions), in_its_language(mistakes))
    yield from lent_values(listing, in_its_language(solutions))
