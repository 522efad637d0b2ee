"""Where a reader's run parts from that of the mended program. It knows no language.

Runs are compared by what they change, and not by the lines that they pass: a mended program may
check a condition a thousand times more before that makes any difference.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from haeseol.runners.stepping.moments import Moment, changes

# Names that no variable has.
OUTPUT, CALL, NOTE = "<output>", "<call>", "<note>"
LOOKAHEAD = 12  # effects past a difference, which tell which run has one that the other lacks


@dataclass(frozen=True, slots=True)
class Effect:
    """A variable got a new value, something was written, or a call began or ended."""

    name: str
    sketch: object  # equal for equal values
    cause: int = field(compare=False)  # the number of the step that did it
    seen: int = field(compare=False)  # and of the first that shows it


@dataclass
class Trail:
    """A run from the step `start` on. Before that, the two runs are the same."""

    start: int
    lines: list[int] = field(default_factory=list)  # of each step
    effects: list[Effect] = field(default_factory=list)
    is_cut: bool = False

    def line_at(self, step: int) -> int:
        index = step - self.start
        return self.lines[index] if 0 <= index < len(self.lines) else 0


def trail_of(moments: Sequence[Moment], start: int, output: bytes, is_cut: bool) -> Trail:
    """For a recorder that has no lighter way. It knows only the cells that a moment shows."""
    trail = Trail(start, [moment.line for moment in moments], is_cut=is_cut)
    calls = {moment.call for moment in moments[:1]}
    for before, moment, changed in zip(
        moments, moments[1:], list(changes(moments))[1:], strict=False
    ):
        sketches: dict[str, object] = {}
        if moment.call not in calls and len(moment.stack) >= len(before.stack):
            sketches[CALL] = moment.stack[-1]
        calls.add(moment.call)
        for name, change in sorted(changed.items()):
            if change.is_changed:
                value, cells = change.value, change.value.by_place()
                sketches[name] = value.text, value.size, {at: cells[at] for at in change.places}
                if not change.places and not value.text:  # it is new, or has lost cells
                    sketches[name] = value.size, value.cells
        if moment.written > before.written:
            sketches[OUTPUT] = output[before.written : moment.written]
        if moment.note:
            sketches[NOTE] = moment.note
        trail.effects += [Effect(*each, before.number, moment.number) for each in sketches.items()]
    return trail


@dataclass(frozen=True)
class Side:
    seen: int  # the step at which the run's value is to be read
    next_line: int  # where it goes from the step that parts them, or 0 if it ends


@dataclass(frozen=True)
class Parting:
    step: int  # the reader's
    name: str  # of what differs
    mine: Side
    mended: Side


def parting_of(mine: Trail, mended: Trail) -> Parting | None:
    """None if they agree as far as both were followed."""
    pairs = enumerate(zip(mine.effects, mended.effects, strict=False))
    shared = min(len(mine.effects), len(mended.effects))
    index = next((index for index, (left, right) in pairs if left != right), shared)
    ours, theirs = (trail.effects[index : index + LOOKAHEAD] for trail in (mine, mended))
    if not theirs and (mended.is_cut or not ours):
        return None
    if not ours and mine.is_cut and len(mine.lines) <= len(mended.lines):
        return None
    is_ours = _comes_first(ours, theirs, mine, mended, index)
    effect = ours[0] if is_ours else theirs[0]
    own, other = _last_steps_together(mine, mended, index)
    own_seen, other_seen = own + 1, other + 1
    if ours and ours[0].name == effect.name:
        own_seen = ours[0].seen
    if theirs and theirs[0].name == effect.name:
        other_seen = theirs[0].seen
    return Parting(
        own,
        effect.name,
        Side(own_seen, mine.line_at(own + 1)),
        Side(other_seen, mended.line_at(other + 1)),
    )


def _comes_first(
    ours: list[Effect], theirs: list[Effect], mine: Trail, mended: Trail, index: int
) -> bool:
    """Whether to show the reader's next effect: one that the other run lacks, or else the sooner."""
    if not ours or not theirs:
        return bool(ours)
    if (ours[0] in theirs) != (theirs[0] in ours):
        return theirs[0] in ours
    return ours[0].cause - _agreed(mine, index) < theirs[0].cause - _agreed(mended, index)


def _agreed(trail: Trail, index: int) -> int:
    """The last step that did the same in both runs."""
    return max(trail.effects[index - 1].seen - 1, trail.start) if index else trail.start


def _last_steps_together(mine: Trail, mended: Trail, index: int) -> tuple[int, int]:
    """From there, they go on together until one takes another line or has an effect."""
    own, other = _agreed(mine, index), _agreed(mended, index)
    own_end, other_end = (
        trail.effects[index].seen if index < len(trail.effects) else trail.start + len(trail.lines)
        for trail in (mine, mended)
    )
    while own + 1 < own_end and other + 1 < other_end:
        if mine.line_at(own + 1) != mended.line_at(other + 1):
            break
        own, other = own + 1, other + 1
    return own, other
