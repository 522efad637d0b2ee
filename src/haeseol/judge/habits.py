"""A beginner's slip that raises no error, named only once undoing it has made the program right."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from haeseol.judge.executor import ROUGH_SECONDS, Executor
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import Trial
from haeseol.languages.causes import Diagnosis, Habit
from haeseol.languages.program import Program

_MOST_LINES = 8  # each costs a run, and may cost a compilation


def proven_habit(
    code: ProblemCode, executor: Executor, program: Program, trials: Sequence[Trial]
) -> Diagnosis | None:
    """The program fails the first of `trials`. The others keep one lucky answer from being proof."""

    def passes(habit: Habit, lines: Collection[int], among: Sequence[Trial]) -> bool:
        undone = replace(program, source=_undone(program.source, habit, lines))
        return all(
            code.verdict(trial, executor.glance(undone, trial, ROUGH_SECONDS)) == "AC"
            for trial in among
        )

    for habit in program.language.habits(program.source):
        lines = sorted({_line_at(program.source, splice.start) for splice in habit.splices})
        if not lines or not passes(habit, lines, trials):
            continue
        if len(lines) > _MOST_LINES:
            return Diagnosis(habit.cause, None)
        while len(lines) > 1 and passes(habit, lines[1:], trials[:1]):
            del lines[0]
        return Diagnosis(habit.cause, lines[0])
    return None


def _line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def _undone(source: str, habit: Habit, lines: Collection[int]) -> str:
    splices = [splice for splice in habit.splices if _line_at(source, splice.start) in lines]
    for splice in sorted(splices, key=lambda splice: splice.start, reverse=True):
        source = source[: splice.start] + splice.text + source[splice.end :]
    return source
