"""The step at which the reader's run parts from the mended one, with both values for trace.js."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from haeseol.content.interfaces import Interface
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Run
from haeseol.languages.program import Program
from haeseol.runners.pyodide import jvm
from haeseol.runners.pyodide.run import FILE, Host
from haeseol.runners.stepping.markup import value_html
from haeseol.runners.stepping.moments import Moment, Value, contrast
from haeseol.runners.stepping.parting import (
    CALL,
    NOTE,
    OUTPUT,
    Parting,
    Trail,
    parting_of,
    trail_of,
)
from haeseol.runners.stepping.recorder import Recorder
from haeseol.runners.stepping.scout import Scout, Seeker

_SHOWN_BYTES = 60
_LABELS = {OUTPUT: "쓴 출력", CALL: "호출", NOTE: "일어난 일"}
_ENDLESS = 10**9  # steps


class Follower(Protocol):
    """Follows a source on the counterexample, each time from its start."""

    # How far past the changed line, in turn: most runs part soon, and following is slow.
    @property
    def reaches(self) -> Sequence[int]: ...

    def steps_before(self, source: str, line: int) -> int | None:
        """None if it has no step on that line."""

    def trail(self, source: str, start: int, reach: int) -> Trail: ...

    def up_to(self, source: str, step: int) -> tuple[Sequence[Moment], str]:
        """Moments that include that step's, if it gets so far, and the output."""


@dataclass(frozen=True)
class Traced:
    host: Host
    follow: Callable[[Recorder], Run]  # runs the recorder's source under it
    reaches: Sequence[int] = (3_000, 60_000, _ENDLESS)

    def steps_before(self, source: str, line: int) -> int | None:
        self.follow(seeker := Seeker(source, FILE, self.host.size, sought=line))
        return seeker.count if seeker.is_cut else None

    def trail(self, source: str, start: int, reach: int) -> Trail:
        scout = Scout(source, FILE, self.host.size, max_steps=start + reach, start=start)
        is_late = self.follow(scout).failure == "TLE"
        scout.trail.is_cut |= is_late
        return scout.trail_with(self.host.written(1).encode())

    def up_to(self, source: str, step: int) -> tuple[Sequence[Moment], str]:
        self.follow(recorder := Recorder(source, FILE, self.host.size, focus=step))
        return recorder.moments, self.host.written(1)


@dataclass(frozen=True)
class OnJvm:
    host: Host
    program: Program
    interface: Interface
    text: str
    limits: Limits
    reaches: Sequence[int] = (2_000, 20_000)  # each step comes over whole

    def steps_before(self, source: str, line: int) -> int | None:
        followed = self._follow(source, 1, _ENDLESS, line)
        is_there = followed.moments and followed.moments[-1].line == line
        return followed.moments[-1].number if is_there else None

    def trail(self, source: str, start: int, reach: int) -> Trail:
        followed = self._follow(source, reach, start + reach)
        moments = [moment for moment in followed.moments if moment.number >= start]
        return trail_of(moments, start, followed.printed.encode(), followed.is_cut)

    def up_to(self, source: str, step: int) -> tuple[Sequence[Moment], str]:
        followed = self._follow(source, 1, step + 1)
        return followed.moments, followed.printed

    def _follow(self, source: str, kept: int, most: int, sought: int = 0) -> jvm.Followed:
        program = replace(self.program, source=source)
        plan = {"firstSteps": 0, "lastSteps": kept, "maxSteps": most, "soughtLine": sought}
        return jvm.follow(self.host, program, self.interface, self.text, self.limits, None, plan)


def find(follower: Follower, source: str, mended: str, line: int) -> Parting | None:
    """`line` is the one in which the two sources differ."""
    counts = [follower.steps_before(text, line) for text in (source, mended)]
    # Until either gets there they are the same run, unless the line has no step, as a constant's.
    start = max(min((count for count in counts if count is not None), default=0) - 1, 0)
    for reach in follower.reaches:
        theirs = follower.trail(mended, start, reach)
        ours = follower.trail(
            source, start, min(reach, 2 * len(theirs.lines) + follower.reaches[0])
        )
        if (parting := parting_of(ours, theirs)) or len(theirs.lines) < reach:
            return parting
    return None


def described(
    follower: Follower, parting: Parting, source: str, mended: str, shown: Sequence[Moment]
) -> dict[str, object] | None:
    """`shown` are the stepper's moments."""
    numbers = [moment.number for moment in shown]
    if parting.step not in numbers:
        return None
    sides = (source, parting.mine), (mended, parting.mended)
    values = []
    for text, side in sides:
        moments, output = follower.up_to(text, side.seen)
        reached = [moment for moment in moments if moment.number <= side.seen]
        values.append(_value(parting.name, reached[-1], output) if reached else Value())
    return {
        "at": numbers.index(parting.step),
        "name": _LABELS.get(parting.name, parting.name),
        "values": [value_html(contrast(one, other)) for one, other in (values, values[::-1])],
        "lines": [side.next_line for _, side in sides],
    }


def _value(name: str, moment: Moment, output: str) -> Value:
    if name == OUTPUT:
        written = output.encode()[: moment.written][-_SHOWN_BYTES:]
        return Value(text=written.decode(errors="ignore") or "(없음)")
    if name == CALL:
        return Value(text=" → ".join(moment.stack[-2:]) or "(없음)")
    if name == NOTE:
        return Value(text=moment.note or f"{moment.line}번째 줄을 실행합니다.")
    return moment.variables.get(name, Value(text="(없음)"))
