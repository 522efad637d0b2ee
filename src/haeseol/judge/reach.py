"""Which lines of a solution no input reaches. Runs as a task."""

from pathlib import Path

import coverage

from haeseol.problem.decoding import read_code
from haeseol.problem.guard import guarded
from haeseol.problem.inprocess import run_main

SECONDS = 120


def unreached_lines(label: str, inputs: list[str]) -> list[int]:
    # coverage.py reads the file itself, so it gets a clean copy in the scratch folder.
    copy = Path("solution.py").resolve()
    copy.write_text(read_code(label), "utf-8")
    code = compile(copy.read_text("utf-8"), str(copy), "exec", dont_inherit=True)
    measure = coverage.Coverage(data_file=None, config_file=False, include=[str(copy)])
    measure.clear_exclude()
    missing: list[int] = []
    with guarded(label, SECONDS):
        for start in range(0, len(inputs), 20):
            with measure.collect():
                for text in inputs[start : start + 20]:
                    run_main(code, text)
            if not (missing := measure.analysis2(str(copy))[3]):
                break
    return missing
