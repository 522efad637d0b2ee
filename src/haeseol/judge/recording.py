"""Inputs, and the runs of a problem's programs on them, for a judge that cannot run those.

The small inputs travel as text, since another Python's `random` may make others. The largest are
too long for that: they are made again, and an answer is found only if its input came out the same.
"""

import json

from haeseol.base.packed import pack
from haeseol.content.spec import Spec
from haeseol.judge.inputs import Known
from haeseol.judge.verdict import Run, Stage

Runs = dict[tuple[str, str], Run]  # by the program's name and the input's digest


def to_recording(generated: dict[Stage, list[str]], runs: Runs) -> str:
    """Without times and memory, which are those of the machine that made it."""
    inputs = {stage.name: texts for stage, texts in generated.items()}
    rows = [[*key, run.failure, run.output, run.error] for key, run in runs.items()]
    return json.dumps({"inputs": inputs, "runs": rows}, ensure_ascii=False)


def known_from(spec: Spec) -> Known:
    if not spec.recording:
        return Known()
    data = json.loads(spec.recording)
    generated = {Stage[name]: texts for name, texts in data["inputs"].items()}
    runs = {(name, key): pack(Run(*run)) for name, key, *run in data["runs"]}
    return Known(generated=generated, runs=runs)
