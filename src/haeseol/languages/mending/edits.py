"""Every change that is worth trying on a program, each once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from haeseol.languages.mending import expressions, statements
from haeseol.languages.mending.borrowing import borrowed
from haeseol.languages.mending.dialect import POSSIBLE, Edit
from haeseol.languages.mending.listing import Listing

_MAX_TOKENS = 120  # a longer line is a table, and its changes would crowd out all others
_OF_A_LINE = (
    *(expressions.signs, expressions.bounds, expressions.names, expressions.orders),
    *(expressions.terms, expressions.calls, statements.conditions, statements.removed),
    *(statements.indented, statements.added, statements.guarded, statements.replaced),
    *(expressions.others, expressions.special_cases, expressions.lookups),
)


def edits_of(
    listing: Listing, solutions: Sequence[Listing], mistakes: Sequence[Listing], symptom: str
) -> list[Edit]:
    """`symptom` is the verdict, then the error and the cause. What it calls for costs less."""
    cheapest: dict[tuple[int, str], Edit] = {}
    unchanged = {(line.number, line.text) for line in listing.lines}
    for edit in _all(listing, solutions, mistakes, symptom):
        if edit.sign and re.search(edit.sign, symptom):
            edit = replace(edit, cost=edit.cost - POSSIBLE)
        key = edit.line, edit.text
        if key not in unchanged and (key not in cheapest or edit.cost < cheapest[key].cost):
            cheapest[key] = edit
    return list(cheapest.values())


def _all(
    listing: Listing, solutions: Sequence[Listing], mistakes: Sequence[Listing], symptom: str
) -> Iterator[Edit]:
    for line in listing.lines:
        if len(line.tokens) > _MAX_TOKENS:
            continue
        yield from expressions.rewritten(listing, line, symptom)
        if line.word(0) not in ("import", "from", "using", "package"):
            yield from expressions.constants(listing, line, solutions)
            for rule in _OF_A_LINE:
                yield from rule(listing, line)

    def in_its_language(listings: Sequence[Listing]) -> list[Listing]:
        return [each for each in listings if each.dialect is listing.dialect]

    yield from borrowed(listing, in_its_language(solutions), in_its_language(mistakes))
