"""`한 줄씩 보기`: what the recorder kept of a reader's program, as trace.js takes it."""

from haeseol.runners.pyodide.jvm import Followed
from haeseol.runners.stepping.markup import value_html
from haeseol.runners.stepping.moments import Change, changes
from haeseol.runners.stepping.recorder import Recorder


def steps_of(recorder: Recorder | Followed, failed: bool) -> dict[str, object]:
    """Each variable points into `views`, since most of them seldom change."""
    views: dict[Change, int] = {}
    steps = []
    moments = recorder.moments
    for moment, changed in zip(moments, changes(moments), strict=True):
        variables = [
            [name, views.setdefault(change, len(views)), change.is_changed]
            for name, change in changed.items()
        ]
        steps.append(vars(moment) | {"variables": variables})
    wanted = recorder.raised if failed and recorder.raised is not None else recorder.wrong
    # A run that was followed to another step may not have got as far as its output.
    otherwise = None if recorder.focus is not None and recorder.is_cut else len(steps) - 1
    target = next((at for at, moment in enumerate(moments) if moment.number == wanted), otherwise)
    return {
        "steps": steps,
        "views": list(map(value_html, views)),
        "target": target,
        "cut": recorder.is_cut,
    }
