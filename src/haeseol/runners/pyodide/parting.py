"""The step at which the reader's run parts from the mended one, with both values for trace.js."""

from collections.abc import Callable

from haeseol.judge.verdict import Run
from haeseol.runners.pyodide.run import FILE, Host
from haeseol.runners.stepping.markup import value_html
from haeseol.runners.stepping.moments import Moment, Value, contrast
from haeseol.runners.stepping.parting import CALL, NOTE, OUTPUT, Parting, Trail, parting_of
from haeseol.runners.stepping.recorder import Recorder
from haeseol.runners.stepping.scout import Scout, Seeker

# How far the runs are followed past the changed line: most part soon, and following is slow.
_REACHES = (3_000, 60_000, 10_000_000)
_SHOWN_BYTES = 60
_LABELS = {OUTPUT: "쓴 출력", CALL: "호출", NOTE: "일어난 일"}

Follow = Callable[[Recorder], Run]  # runs the recorder's source under it


def find(host: Host, follow: Follow, source: str, mended: str, line: int) -> Parting | None:
    seekers = [Seeker(text, FILE, host.size, sought=line) for text in (source, mended)]
    for seeker in seekers:
        follow(seeker)
    start = max(min(seeker.count for seeker in seekers) - 1, 0)

    def trail(text: str, reach: int) -> tuple[Trail, bool]:
        scout = Scout(text, FILE, host.size, max_steps=start + reach, start=start)
        is_late = follow(scout).failure == "TLE"
        scout.trail.is_cut |= is_late
        return scout.trail_with(host.written(1).encode()), is_late

    for reach in _REACHES:
        theirs, is_late = trail(mended, reach)
        ours, _ = trail(source, min(reach, 2 * len(theirs.lines) + _REACHES[0]))
        if (parting := parting_of(ours, theirs)) or is_late or not theirs.is_cut:
            return parting
    return None


def described(
    host: Host, follow: Follow, parting: Parting, source: str, mended: str
) -> dict[str, object]:
    sides = (source, parting.mine), (mended, parting.mended)
    values = []
    for text, side in sides:
        recorder = Recorder(text, FILE, host.size, focus=side.seen)
        follow(recorder)
        reached = [moment for moment in recorder.moments if moment.number <= side.seen]
        values.append(_value(parting.name, reached[-1], host.written(1)) if reached else Value())
    return {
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
    return moment.variables.get(name, Value(text="(아직 없음)"))
