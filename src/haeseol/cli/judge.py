"""`haeseol judge`: anyone's program against a problem."""

import json
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from haeseol.cli.files import case_paths, create, shown
from haeseol.cli.ids import find_page
from haeseol.judge.bench import Bench, Submission
from haeseol.judge.compare import diff
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import DISCLAIMER, NAMES, Limits, Result
from haeseol.problem.decoding import MAX_FILE_BYTES, read_code
from haeseol.problem.fault import Refusal, excerpt, quote
from haeseol.problem.page import Page
from haeseol.problem.roles import load_problem


def judge_file(problem: str, file: Path, as_json: bool, save: str | None) -> int:
    page = find_page(problem)
    loaded = load_problem(page)
    for fault in page.faults + loaded.faults:
        if not page.meta.draft or fault in loaded.faults:
            raise Refusal(fault.path, fault.line, fault.message)
    paths = case_paths(page, save) if save else None
    bench = Bench(loaded)
    console = Console(stderr=True)
    with console.status("준비하는 중") as status:
        submission = Submission(bench, str(file), read_code(file))
        judge = Judge(
            bench.author, submission, lambda stage, n: status.update(f"{stage} ({n}번째)")
        )
        result = judge.decide()

    if as_json:
        fields = (
            {"verdict": "AC", "tried": result.tried} if result.verdict == "AC" else asdict(result)
        )
        print(json.dumps(fields, ensure_ascii=False))
    else:
        print(_describe(page, file, result, submission.limits))
    if paths and result.verdict not in ("AC", "CE"):
        if max(len(result.input.encode()), len(result.expected.encode())) > MAX_FILE_BYTES:
            raise Refusal(
                paths[0], 1, "반례가 2 MB를 넘어 저장하지 않았습니다. --json으로 받으세요."
            )
        create(dict(zip(paths, [result.input, result.expected], strict=True)))
        console.out(f"반례를 저장했습니다: {shown(paths[0])}", highlight=False)
    elif paths:
        console.out("반례가 없어 저장하지 않았습니다.")
    return int(result.verdict != "AC")


def _describe(page: Page, file: Path, result: Result, limits: Limits) -> str:
    heading = f"{NAMES[result.verdict]} ({result.verdict})"
    if result.verdict == "AC":
        return f"{heading}: 입력 {result.tried}개를 통과했습니다.\n{DISCLAIMER}"
    text = f"{file}:{result.line or 1}: {heading}"
    if result.verdict in ("TLE", "MLE"):
        text += f", 제한은 {limits.seconds:g}초와 {limits.megabytes:g} MB"
    if result.verdict != "CE":
        text += quote(f"반례({result.origin})", result.input) + quote("맞는 출력", result.expected)
    if result.verdict == "WA" or result.actual:
        text += quote("내 출력", result.actual)
    if result.verdict == "WA" and excerpt(result.expected) != result.expected.removesuffix("\n"):
        text += quote("차이(- 맞는 출력, + 내 출력)", diff(result.expected, result.actual))
    if result.error and result.verdict != "WA":
        text += "\n  오류:\n    " + excerpt(result.error, 40, 200).replace("\n", "\n    ")
    if result.mistake and result.mistake != file.name:
        lesson = f"docs/{page.uri}#{lesson_anchor(result.mistake)}"
        text += f"\n해설이 다루는 실수 {result.mistake}와 출력이 같습니다: {lesson}"
    if excerpt(result.input) != result.input.removesuffix("\n"):
        text += "\n반례 전체는 `--save 이름`으로 저장하거나 `--json`으로 받을 수 있습니다."
    return text
