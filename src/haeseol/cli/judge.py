"""`haeseol judge`: anyone's program against a problem."""

import json
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from haeseol.base.faults import Refusal, excerpt, quote
from haeseol.base.files import MAX_FILE_BYTES, read_code
from haeseol.cli.files import case_paths, create, display_path
from haeseol.cli.ids import find_page
from haeseol.content.languages import PYPY, PYTHON, SUFFIXES, language_of
from haeseol.content.page import Page
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge.compare import diff
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import DISCLAIMER, NAMES, Result
from haeseol.runners.native.workspace import Submission, Workspace


def judge_file(problem: str, file: Path, as_json: bool, save: str | None, pypy: bool) -> int:
    page = find_page(problem)
    loaded = load_problem(page)
    for fault in page.faults + loaded.faults:
        if not page.meta.draft or fault in loaded.faults:
            raise Refusal(fault.path, fault.line, fault.message)
    paths = case_paths(page, save) if save else None
    source, language = read_code(file), language_of(file.name)
    if not language:
        raise Refusal(file, 1, f"채점할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
    if pypy and language != PYTHON:
        raise Refusal(file, 1, "`--pypy`는 Python 파일에만 쓸 수 있습니다.")
    workspace, console = Workspace(loaded), Console(stderr=True)
    with console.status("준비하는 중") as status:
        submission = Submission(workspace, str(file), source, PYPY if pypy else language)
        result = Judge(workspace.code, submission, submission.described, status.update).decide()

    if as_json:  # in ASCII, which every console and pipe can carry
        fields = asdict(result)
        passed = {name: fields[name] for name in ("verdict", "tried", "mistake", "hint", "notes")}
        print(json.dumps(passed if result.verdict == "AC" else fields))
    else:
        print(_describe(page, file, result, submission.described.limits), *result.notes, sep="\n")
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


def _describe(page: Page, file: Path, result: Result, limits: Limits) -> str:
    heading = f"{NAMES[result.verdict]} ({result.verdict})"
    if result.verdict == "AC":
        return f"{heading}: 입력 {result.tried}개를 통과했습니다.\n{DISCLAIMER}"
    text = f"{file}:{result.line or 1}: {heading}"
    what = "반환값" if page.meta.signature else "출력"
    if result.verdict == "MLE":
        text += f", 제한은 {limits.megabytes:g} MB"
    if result.verdict != "CE":
        text += quote(f"반례({result.origin})", result.input) + quote(
            f"맞는 {what}", result.expected
        )
    if result.verdict == "WA" or result.actual:
        text += quote(f"내 {what}", result.actual)
    if result.printed:
        text += quote("함수가 출력한 것(채점하지 않음)", result.printed)
    if result.wrong_line and result.expected.count("\n") > 1:
        text += f"\n  {result.wrong_line}번째 줄부터 틀립니다."
        if excerpt(result.expected) != result.expected.removesuffix("\n"):
            text += quote(
                "차이(- 맞는 출력, + 내 출력)",
                diff(result.expected, result.actual, result.wrong_line),
            )
    if result.error and result.verdict != "WA":
        text += "\n  오류:\n    " + excerpt(result.error, 40, 200).replace("\n", "\n    ")
    if result.hint:
        text += f"\n{result.hint}"
    if "PyPy로 제출" in result.hint:
        text += " `--pypy`를 붙이면 PyPy로 채점합니다."
    if result.mistake and result.mistake != file.name:
        lesson = f"docs/{page.uri}#{lesson_anchor(result.mistake)}"
        said = "와 같은 답을 냅니다" if result.certain else "와 아마 같은 실수입니다"
        text += f"\n해설이 다루는 실수 {result.mistake}{said}: {lesson}"
    if excerpt(result.input) != result.input.removesuffix("\n"):
        text += "\n반례 전체는 `--save 이름`으로 저장하거나 `--json`으로 받을 수 있습니다."
    return text
