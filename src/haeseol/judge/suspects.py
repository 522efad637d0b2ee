"""The order in which changes are tried: by their kind, and by how suspect their line is."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from haeseol.content.spec import Spec
from haeseol.judge.verdict import Result
from haeseol.languages.mending.dialect import COMMON, POSSIBLE, REMOTE, Edit
from haeseol.languages.mending.edits import edits_of
from haeseol.languages.mending.listing import READS, Listing
from haeseol.languages.program import Program

# The lines that a run reached, and whether its output was right.
Coverage = tuple[frozenset[int], bool]
_ONLY_WHEN_FAILING = 1.3  # off the cost of a line that no passing run reaches


def ranked_edits(
    spec: Spec, program: Program, found: Result, coverage: Sequence[Coverage] = ()
) -> list[Edit]:
    if not (dialect := program.language.dialect):
        return []
    solutions = [name for name in spec.sources if name.startswith("solution")]
    symptom = f"{found.verdict}\n{found.error}\n{found.hint}\n{found.actual[:200]}"
    listing = Listing(program.source, dialect)
    edits = edits_of(listing, _listings(spec, solutions), _listings(spec, spec.wrong), symptom)
    if found.verdict == "CE":  # a compiler may notice a slip only on the next line
        edits = [edit for edit in edits if edit.sign or abs(edit.line - (found.line or 1)) <= 1]
    innocence = cache(_innocence(listing, found, coverage))
    weighed = (replace(edit, cost=edit.cost + innocence(edit.line)) for edit in edits)
    return sorted(weighed, key=lambda edit: edit.cost)


def _listings(spec: Spec, names: Sequence[str]) -> list[Listing]:
    programs = map(spec.program, names)
    return [Listing(each.source, d) for each in programs if (d := each.language.dialect)]


def _innocence(
    listing: Listing, found: Result, coverage: Sequence[Coverage]
) -> Callable[[int], float]:
    failing = [lines for lines, is_right in coverage if not is_right]
    passing = [lines for lines, is_right in coverage if is_right]
    ever = frozenset().union(*failing, *passing)
    blamed = {
        token.text for line in listing.lines if line.number == found.line for token in line.tokens
    }
    # Where a name of the line that crashed was made.
    origins = {numbers[0] for name, numbers in listing.places.items() if name in blamed}
    reading = {line.number for line in listing.lines if re.search(READS, line.text)}

    def of(line: int) -> float:
        cost = 1.0 if line in reading and found.verdict == "WA" else 0.0
        if line in ever and not all(line in lines for lines in failing):
            cost += REMOTE
        elif line in ever and passing:
            cost -= _ONLY_WHEN_FAILING * sum(line not in lines for lines in passing) / len(passing)
        if line == found.line:
            cost -= POSSIBLE if found.verdict == "CE" else COMMON
        elif line in origins:
            cost -= 1
        return cost

    return of


def lines_reported(error: str) -> frozenset[int]:
    """By a program that its dialect's `reporting` made."""
    return frozenset(map(int, re.findall(r"@(\d+)@", error)))
