"""Fewer inputs for a program that is slow even on the smallest, such as one that fills a whole table."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from haeseol.judge.answers import Answers
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import Stage, Trial

# Whether a program is such is known after so many small inputs, of which even the quickest took so long.
WATCHED_INPUTS, COSTLY_SECONDS = 5, 0.1
MOST_RUNS = 60
_LEAST_CHOSEN = 20  # however many cases are stored
_KEPT_FOR_LARGEST = 4
_SMALLEST = 8  # the edge cases are among the first
_PER_MISTAKE = 3
_MISTAKE_SECONDS = 1
_FEW_KINDS = 12  # of answers, so that each is a case of its own


def thinned(code: ProblemCode, answers: Answers, trials: list[Trial], tried: int) -> list[Trial]:
    """Those of `trials` that are likeliest to catch a mistake, in their order."""
    room = max(MOST_RUNS - tried - _KEPT_FOR_LARGEST, _LEAST_CHOSEN)
    if len(trials) <= room:
        return trials
    catching = [_catching(code, answers, trials, name) for name in code.spec.wrong]
    in_turn = [each[turn] for turn in range(_PER_MISTAKE) for each in catching if turn < len(each)]
    medium = [trial for trial in trials if trial.stage == Stage.MEDIUM]
    wanted = chain(
        in_turn, trials[:_SMALLEST], _one_of_each_answer(trials), medium[::4], _spread(trials)
    )
    chosen = set(islice(dict.fromkeys(wanted), room))
    return [trial for trial in trials if trial in chosen]


def _catching(code: ProblemCode, answers: Answers, trials: list[Trial], name: str) -> list[Trial]:
    """Inputs on which one of the page's mistakes fails."""
    found: list[Trial] = []
    for trial in _spread(trials):
        run = answers.recalled(trial.input, name)
        if not run and answers.can_run(name):
            run = answers.executor.own(code.spec.program(name), trial.input, _MISTAKE_SECONDS)
        if run and code.verdict(trial, run) != "AC":
            found.append(trial)
        if len(found) == _PER_MISTAKE:
            break
    return found


def _one_of_each_answer(trials: list[Trial]) -> list[Trial]:
    """An answer that recurs, such as -1, 0 or NO, is often a branch of its own."""
    first = {trial.expected: trial for trial in reversed(trials)}
    counts = Counter(trial.expected for trial in trials)
    return [first[answer] for answer, _ in counts.most_common(_FEW_KINDS)]


def _spread(trials: list[Trial]) -> Iterator[Trial]:
    """All of them, in an order of which every beginning is spread evenly."""
    bits = len(trials).bit_length()
    for count in range(2**bits):
        index = int(f"{count:0{bits}b}"[::-1], 2)
        if index < len(trials):
            yield trials[index]
