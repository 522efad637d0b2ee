"""`haeseol judge`: anyone's program against a problem."""

import json
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from haeseol.base.faults import Refusal, excerpt
from haeseol.base.files import MAX_FILE_BYTES, read_code
from haeseol.cli.files import case_paths, create, display_path
from haeseol.cli.ids import page_named
from haeseol.content.languages import PYPY, PYTHON, SUFFIXES, language_of
from haeseol.content.problem import load_problem
from haeseol.judge.trials import Judge
from haeseol.judge.words import describe
from haeseol.runners.native.answers import Remembering
from haeseol.runners.native.programs import Submission


def judge_file(problem: str, file: Path, as_json: bool, save: str | None, pypy: bool) -> int:
    page = page_named(problem)
    loaded = load_problem(page)
    for fault in page.faults + loaded.faults:
        if page.is_public or fault in loaded.faults:
            raise Refusal(fault.path, fault.line, fault.message)
    paths = case_paths(page, save) if save else None
    source, language = read_code(file), language_of(file.name)
    if not language:
        raise Refusal(file, 1, f"채점할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
    if pypy and language != PYTHON:
        raise Refusal(file, 1, "`--pypy`는 Python 파일에만 쓸 수 있습니다.")
    # The problem's own solution is run as its page says, as `check` runs it.
    pypy = pypy or any(loaded.sources.get(name) == source for name in page.meta.pypy)
    workspace, console = Remembering(loaded), Console(stderr=True)
    with console.status("준비하는 중") as status:
        submission = Submission(workspace, str(file), source, PYPY if pypy else language)
        result = Judge(workspace.code, submission, submission.described, status.update).decide()
    workspace.save()

    if as_json:  # in ASCII, which every console and pipe can carry
        fields = asdict(result)
        passed = {name: fields[name] for name in ("verdict", "tried", "mistake", "hint", "notes")}
        print(json.dumps(passed if result.verdict == "AC" else fields))
    else:
        print(
            describe(
                result,
                workspace.code.spec,
                submission.described.limits,
                str(file),
                f"docs/{page.uri}",
            )
        )
        if result.verdict == "TLE" and language == PYTHON and page.source.bonuses and not pypy:
            print("PyPy가 설치되어 있으면 `--pypy`로 채점해 볼 수 있습니다.")
        if excerpt(result.input) != result.input.removesuffix("\n"):
            print("반례 전체는 `--save 이름`으로 저장하거나 `--json`으로 받을 수 있습니다.")
    if paths and result.verdict not in ("AC", "CE"):
        if max(len(result.input.encode()), len(result.expected.encode())) > MAX_FILE_BYTES:
            raise Refusal(
                paths[0], 1, "반례가 2 MB를 넘어 저장하지 않았습니다. --json으로 받으세요."
            )
        create(dict(zip(paths, [result.input, result.expected], strict=True)))
        console.out(f"반례를 저장했습니다: {display_path(paths[0])}", highlight=False)
    elif paths:
        console.out("반례가 없어 저장하지 않았습니다.")
    return int(result.verdict != "AC")
