"""Which of the page's mistakes a failing program makes. A wrong link is worse than none."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from haeseol.content.languages import Language, language_of
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.program import Executor
from haeseol.judge.verdict import Result, Run, Stage, Trial

PROBES = 70
MAX_PROBE_BYTES = 20_000
# A slow program needs this many times the reference's time, and at least a second.
SLOW_FACTOR = 5


def lesson_anchor(file: str) -> str:
    """The id of a mistake's block on its page."""
    return re.sub(r"\W+", "-", file.removesuffix(".py"))


@dataclass(frozen=True)
class Overlap:
    """On how many inputs the program and a mistake fail."""

    inputs: int
    mine: int
    theirs: int
    both: int
    alike: int  # both, and with the same output or both with an error

    @property
    def certain(self) -> bool:
        return 0 < self.alike == self.mine == self.theirs

    @property
    def fit(self) -> float:
        """From 0 to 1: they go wrong in the same way, or at least on the same inputs."""
        if not self.both:
            return 0
        same_way = self.alike / max(self.mine, self.theirs)
        # The correlation of the two, which gives nothing for merely failing nearly everywhere.
        spread = self.mine * self.theirs * (self.inputs - self.mine) * (self.inputs - self.theirs)
        together = self.both * self.inputs - self.mine * self.theirs
        same_places = together / spread**0.5 if spread else 0
        trust = min(1, (self.inputs - max(self.mine, self.theirs)) / 8)
        return float(max(same_way, 0.9 * same_places * trust))


LIKELY = 0.65


def recognise_wrong(
    code: ProblemCode,
    executor: Executor,
    language: Language,
    found: Result,
    answer: Callable[[str], str],
) -> tuple[str, bool]:
    """The `wrong_*` file that fits best, or none, and whether it fits exactly."""
    names = [name for name in code.spec.wrong if executor.can_run(name)]
    if not names or not code.spec.reference:
        return "", False
    stored = [case.input for case in code.cases if len(case.input) < MAX_PROBE_BYTES]
    small = code.small[:: max(len(code.small) // PROBES, 1)]
    mine: dict[Trial, Run] = {}
    stuck = 0
    for text in dict.fromkeys([found.input, *stored, *small, *code.medium[::4]]):
        trial = Trial(Stage.SMALL, text, answer(text))
        run = executor.candidate(trial, found, rough=text != found.input)
        if run.failure in ("", "RE"):
            mine[trial] = run
        elif (stuck := stuck + 1) > 2:
            break
    overlaps = {name: _overlap(code, executor, name, mine) for name in names}
    best = max(
        names,
        key=lambda name: (
            overlaps[name].certain,
            round(overlaps[name].fit, 1),
            language_of(name) == language,
            overlaps[name].fit,
        ),
    )
    if overlaps[best].fit < LIKELY or len(mine) < min(len(stored), 10):
        return "", False
    return best, overlaps[best].certain


def _overlap(code: ProblemCode, executor: Executor, name: str, runs: dict[Trial, Run]) -> Overlap:
    inputs = mine = theirs = both = alike = stuck = 0
    for trial, run in runs.items():
        other = executor.own(name, trial.input, 1 if len(trial.input) < MAX_PROBE_BYTES else 5)
        if other.failure not in ("", "RE"):
            if (stuck := stuck + 1) > 2:
                break
            continue
        i_fail, they_fail = (code.verdict(trial, each) != "AC" for each in (run, other))
        inputs, mine, theirs = inputs + 1, mine + i_fail, theirs + they_fail
        if i_fail and they_fail:
            both += 1
            if run.failure or other.failure:
                alike += run.failure == other.failure and _same_error(run.error, other.error)
            else:
                alike += code.interface.same(other.output, run.output)
    return Overlap(inputs, mine, theirs, both, alike)


_ERRORS = [
    r"Recursion|StackOverflow|call stack|SIGSEGV",
    r"IndexError|OutOfBounds|EmptyStack|NoSuchElement|NullPointer|KeyError|SIGSEGV|SIGABRT|TypeError: Cannot",
    r"ZeroDivision|Arithmetic|SIGFPE",
    r"ValueError|NumberFormat|InputMismatch",
]


def _same_error(mine: str, theirs: str) -> bool:
    """Whether two errors are of one kind, whatever their languages."""
    kinds = [set(re.findall(r"\w+(?:Error|Exception)\b", text)) for text in (mine, theirs)]
    related = (re.search(kind, mine) and re.search(kind, theirs) for kind in _ERRORS)
    return bool(kinds[0] & kinds[1]) or any(related)


# Calls whose cost is hidden, as each language writes them. Where a slow file has one that the
# solution lacks, that is its mistake, and a program without it is slow for some other reason.
_COSTLY = [
    r"\.pop\(0\)|\.insert\(0|\bdel \w+\[0\]|\.remove\(0\)|\.erase\(\w+\.begin|\.(un)?shift\(|\[1:\]",
    r"\.(remove|index|indexOf|count|contains|includes)\(|\b(find|count)\(\w+\.begin"
    r"|(\bif\b|\bwhile\b|\bint\(|\bprint\()(?:(?!\bfor\b).)*?\bin\b",
    r"permutation",
    r"deepcopy",
]
_EXHAUSTED = ("TLE", "MLE")
_HEAP = re.compile(r"heapq|priority_?queue", re.I)


def recognise_slow(code: ProblemCode, executor: Executor, found: Result, source: str) -> str:
    """The one `slow_*` file that the same input hurts, and whose costly calls the program shares."""
    spec, text = code.spec, found.input
    if not spec.reference:
        return ""

    def costly(program: str) -> set[str]:
        return {call for call in _COSTLY if re.search(call, program)}

    telltale = {
        name: costly(spec.sources[name]) - costly(spec.sources[spec.reference])
        for name in spec.slow
    }
    names = [
        name
        for name in spec.slow
        if executor.can_run(name) and (not telltale[name] or telltale[name] & costly(source))
        if _HEAP.search(source) or not _HEAP.search(spec.sources[name])  # else another algorithm
    ]
    if not names:
        return ""
    reference = executor.own(spec.reference, text)
    allowed = max(SLOW_FACTOR * reference.seconds, 1)
    runs = {name: executor.own(name, text, allowed) for name in names}
    hurt = [name for name in names if runs[name].failure in _EXHAUSTED]
    if found.verdict == "MLE":  # a file that only wastes time does not explain that
        hurt = [name for name in hurt if runs[name].megabytes >= 2 * reference.megabytes]
    hurt = [name for name in hurt if telltale[name]] or hurt
    # Where several are slow, an input that hurts only some of them tells them apart.
    for other in code.largest() if len(hurt) > 1 else ():
        slow = [name for name in hurt if executor.own(name, other, allowed).failure in _EXHAUSTED]
        if 0 < len(slow) < len(hurt):
            trial = Trial(Stage.LARGEST, other, executor.own(spec.reference, other).output)
            is_hurt = executor.candidate(trial, found).failure in _EXHAUSTED
            hurt = [name for name in hurt if (name in slow) == is_hurt]
        if len(hurt) == 1:
            break
    return hurt[0] if len(hurt) == 1 else ""
