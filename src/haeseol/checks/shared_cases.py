"""The `cases/` beside shelved code, which every program in that folder must pass."""

import posixpath
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from haeseol.base.cache import Cache
from haeseol.base.faults import Refusal, quote
from haeseol.base.files import read_code
from haeseol.checks import shelves
from haeseol.checks.evidence import ran
from haeseol.checks.prose import Prose
from haeseol.checks.reach import lines_run
from haeseol.checks.report import Report, faulty, held
from haeseol.checks.runs import Planned
from haeseol.checks.tasks import run_task
from haeseol.content.cases import load_cases
from haeseol.content.interfaces import STREAMS
from haeseol.content.spec import Case, Limits
from haeseol.judge.compare import diff
from haeseol.judge.verdict import NAMES, Run
from haeseol.languages import HOST, language_of
from haeseol.languages.program import Program
from haeseol.runners.native.runner import shared_runner

CASE_LIMITS = Limits(10, 1024)  # they stop a runaway, and say nothing of speed
FOLLOWING_SECONDS = 60  # for all of a program's cases, line by line


def runs_on_cases(prose: Prose) -> Iterator[Planned]:
    root = prose.page.root
    folders = [shelves.cases_folder(root, file) for file in shelves.shelved_files(prose)]
    for folder in dict.fromkeys(folders):
        if folder is not None:
            for program in shelves.programs_in(root, folder):
                yield f"cases-{program}", partial(check_cases, root, program)


def check_cases(root: Path, file: str) -> Report:
    """A program passes every case beside it. Its lines are known where Python can follow them."""
    path = root / "snippets" / file
    cases, faults = load_cases(path.parent)
    if faults:
        return faulty(faults)
    if not cases:
        message = "옆의 `cases/`가 비어 있습니다. `이름.in`과 `이름.out`을 넣거나 폴더를 지우세요."
        raise Refusal(path, 1, message)
    program = Program(f"snippets/{file}", read_code(path), language_of(file) or HOST)
    runner = shared_runner()
    built = runner.prepare(program, STREAMS, Cache(root))
    for case in cases:
        run = runner.run(built, case.input, CASE_LIMITS, STREAMS.output_limit(case.output))
        if run.failure or not STREAMS.same(case.output, run.output):
            raise Refusal(path, run.line or 1, _complaint(program, case, run))
    lines = None
    if program.language.is_traceable:
        arguments = file, program.source, [case.input for case in cases]
        lines = run_task(lines_run, root, *arguments, blame=(path, 1), seconds=FOLLOWING_SECONDS)
    records = [ran(file, program.source, lines)]
    for case in cases:
        stem = posixpath.join(posixpath.dirname(file), "cases", case.name)
        records += [ran(f"{stem}.in", case.input), ran(f"{stem}.out", case.output)]
    return held("cases", len(cases), ran=records)


def _complaint(program: Program, case: Case, run: Run) -> str:
    given = quote("입력", case.input)
    if not run.failure:
        message = f"출력이 cases/{case.name}.out 쪽과 다릅니다. 둘 중 틀린 쪽을 고치세요."
        if not run.output.strip():
            message += " `cases/` 옆의 프로그램은 모두 표준 입력을 읽고 답을 출력해야 합니다."
        difference = diff(case.output, run.output)
        return message + given + quote("차이(- 기대한 출력, + 실제 출력)", difference)
    message = f"{NAMES[run.failure]}입니다. 프로그램을 고치세요."
    error = quote("오류", "\n".join(program.language.gist(run.error))) if run.error else ""
    if run.failure == "CE":  # the same on every input
        return message + error
    return f"cases/{case.name}.in: {message}{given}{error}"
