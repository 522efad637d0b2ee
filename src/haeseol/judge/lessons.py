"""Which of the page's mistakes a failing program makes. A wrong link is worse than none."""

import re
from dataclasses import dataclass

from haeseol.judge.answers import Answers
from haeseol.judge.executor import Executor
from haeseol.judge.growth import SAME_METHOD_FACTOR, Step
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import Result, Run, Stage, Trial
from haeseol.languages import HOST
from haeseol.languages.causes import Cost
from haeseol.languages.program import Program

PROBES = 70  # small inputs on which a program is compared with each mistake
MAX_PROBE_BYTES = 20_000
MAX_STUCK = 2  # inputs on which a program may run out of time before it is given up
LIKELY = 0.65  # the least fit for which a lesson is linked
# A slow program needs this many times the reference's time, and at least a second.
SLOW_FACTOR = 5
_ENDED = ("", "RE")
_EXHAUSTED = ("TLE", "MLE")


def lesson_anchor(file: str) -> str:
    """The id of a mistake's block on its page."""
    return re.sub(r"\W+", "-", file.removesuffix(HOST.suffix))


def probes(code: ProblemCode) -> list[str]:
    """A spread of the problem's inputs, on which a program is compared with each mistake."""
    stored = [case.input for case in code.cases if len(case.input) < MAX_PROBE_BYTES]
    small = code.small[:: max(len(code.small) // PROBES, 1)]
    return [*stored, *small, *code.medium[::4]]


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


class Lessons:
    def __init__(self, code: ProblemCode, executor: Executor, program: Program) -> None:
        self.code, self.spec = code, code.spec
        self.executor, self.program = executor, program
        self.answers = Answers(code, executor)

    def wrong(self, found: Result) -> tuple[str, bool]:
        """The `wrong_*` file that fits best, or none, and whether it fits exactly."""
        names = filter(self.answers.are_at_hand, self.spec.wrong)
        mistakes = {name: self.spec.program(name) for name in names}
        if not mistakes or not self.answers.are_at_hand():
            return "", False
        stored = [case.input for case in self.code.cases if len(case.input) < MAX_PROBE_BYTES]
        runs = self._probe(found)
        overlaps = {name: self._overlap(name, runs) for name in mistakes}

        def merit(name: str) -> tuple[bool, float, bool, float]:
            overlap, same_language = (
                overlaps[name],
                mistakes[name].language == self.program.language,
            )
            return overlap.certain, round(overlap.fit, 1), same_language, overlap.fit

        best = max(mistakes, key=merit)
        if overlaps[best].fit < LIKELY or len(runs) < min(len(stored), 10):
            return "", False
        return best, overlaps[best].certain

    def _runnable(self, names: tuple[str, ...]) -> dict[str, Program]:
        if not self.answers.can_run():
            return {}
        programs = {name: self.spec.program(name) for name in names}
        return {name: each for name, each in programs.items() if self.executor.can_run(each)}

    def _probe(self, found: Result) -> dict[Trial, Run]:
        """The program's runs on its counterexample and a spread of other inputs."""
        runs: dict[Trial, Run] = {}
        stuck = 0
        for text in dict.fromkeys([found.input, *probes(self.code)]):
            if not self.answers.can_run() and not self.answers.recalled(text, self.spec.reference):
                continue
            trial = self.answers.trial(Stage.SMALL, text)
            attempt = self.executor.judged if text == found.input else self.executor.rough
            run = attempt(self.program, trial, found)
            if run.failure in _ENDED:
                runs[trial] = run
            elif (stuck := stuck + 1) > MAX_STUCK:
                break
        return runs

    def _overlap(self, name: str, runs: dict[Trial, Run]) -> Overlap:
        mistake = self.spec.program(name)
        inputs = mine = theirs = both = alike = stuck = 0
        for trial, run in runs.items():
            seconds = 1 if len(trial.input) < MAX_PROBE_BYTES else 5
            other = self.answers.recalled(trial.input, name)
            if not other and not self.answers.can_run(name):
                continue
            other = other or self.executor.own(mistake, trial.input, seconds)
            if other.failure not in _ENDED:
                if (stuck := stuck + 1) > MAX_STUCK:
                    break
                continue
            i_fail = self.code.verdict(trial, run) != "AC"
            they_fail = self.code.verdict(trial, other) != "AC"
            inputs += 1
            mine += i_fail
            theirs += they_fail
            if i_fail and they_fail:
                both += 1
                alike += self._fail_alike(run, mistake, other)
        return Overlap(inputs, mine, theirs, both, alike)

    def _fail_alike(self, run: Run, mistake: Program, other: Run) -> bool:
        if run.failure != other.failure:
            return False
        if run.failure:
            return bool(_error_kinds(self.program, run) & _error_kinds(mistake, other))
        return self.spec.interface.same(other.output, run.output)

    def slow(self, found: Result, step: Step | None = None) -> str:
        """The one `slow_*` file that the same input hurts, and whose costly calls the program shares.

        It must also keep up with the program on `step`, a smaller input that the program finished.
        """
        mistakes = self._runnable(self.spec.slow)
        if not mistakes:
            return ""
        mine, usual = _costs(self.program), _costs(self.spec.program(self.spec.reference))
        # Where a slow file has a costly call that the solution lacks, that is its mistake.
        telltale = {name: _costs(each) - usual - {Cost.HEAP} for name, each in mistakes.items()}
        names = [
            name
            for name, mistake in mistakes.items()
            if not telltale[name] or telltale[name] & mine
            if Cost.HEAP in mine or Cost.HEAP not in _costs(mistake)  # else another algorithm
        ]
        if not names:
            return ""
        reference = self.answers.run(found.input)
        allowed = max(SLOW_FACTOR * reference.seconds, 1)
        runs = {name: self.executor.own(mistakes[name], found.input, allowed) for name in names}
        hurt = [name for name in names if runs[name].failure in _EXHAUSTED]
        if found.verdict == "MLE":  # a file that only wastes time does not explain that
            hurt = [name for name in hurt if runs[name].megabytes >= 2 * reference.megabytes]
        if step:
            hurt = [name for name in hurt if self._keeps_up(mistakes[name], step)]
        hurt = [name for name in hurt if telltale[name]] or hurt
        if len(hurt) > 1:
            hurt = self._told_apart(hurt, allowed, found)
        return hurt[0] if len(hurt) == 1 else ""

    def _keeps_up(self, mistake: Program, step: Step) -> bool:
        """Times say nothing across languages, so one in another is given the benefit."""
        if mistake.language != self.program.language:
            return True
        seconds = max(SAME_METHOD_FACTOR * step.seconds, 1)
        return self.executor.own(mistake, step.input, seconds).failure not in _EXHAUSTED

    def _told_apart(self, names: list[str], seconds: float, found: Result) -> list[str]:
        """An input that hurts only some slow files leaves those that fare as the program does."""
        for text in self.code.largest():
            runs = {n: self.executor.own(self.spec.program(n), text, seconds) for n in names}
            hurt = [name for name in names if runs[name].failure in _EXHAUSTED]
            if 0 < len(hurt) < len(names):
                trial = self.answers.trial(Stage.LARGEST, text)
                is_hurt = self.executor.judged(self.program, trial, found).failure in _EXHAUSTED
                names = [name for name in names if (name in hurt) == is_hurt]
            if len(names) == 1:
                break
        return names


def _error_kinds(program: Program, run: Run) -> set[object]:
    """The names of its exceptions, and what they are in any language."""
    kinds = program.language.error_kinds
    related = {kind for kind, pattern in kinds.items() if re.search(pattern, run.error)}
    return {*related, *re.findall(r"\w+(?:Error|Exception)\b", run.error)}


def _costs(program: Program) -> set[Cost]:
    calls = program.language.costly_calls
    return {cost for cost, pattern in calls.items() if re.search(pattern, program.source)}
