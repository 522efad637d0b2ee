"""`haeseol judge`: anyone's program against a problem."""

import json
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from haeseol.base.faults import Refusal, excerpt
from haeseol.base.files import MAX_FILE_BYTES, read_code
from haeseol.cli.files import case_paths, create, display_path
from haeseol.cli.ids import page_named
from haeseol.content.page import Page
from haeseol.content.problem import Problem, load_problem
from haeseol.content.spec import Spec
from haeseol.judge.hints import has_faster_runtime
from haeseol.judge.trials import Judge
from haeseol.judge.verdict import Result
from haeseol.judge.words import describe
from haeseol.languages import SUFFIXES, language_of, named
from haeseol.languages.program import Program
from haeseol.runners.native.workspace import remembering

_FIELDS_OF_A_PASS = ("verdict", "tried", "mistake", "hint", "notes")


def judge_file(problem: str, file: Path, as_json: bool, save: str | None, pypy: bool) -> int:
    page = page_named(problem)
    loaded = _sound_problem(page)
    paths = case_paths(page, save) if save else None
    program, console = _program(file, loaded, pypy), Console(stderr=True)
    with remembering(loaded) as workspace, console.status("준비하는 중") as status:
        result = Judge(workspace.code, workspace.executor, program, status.update).decide()
    if as_json:
        _print_json(result)
    else:
        _print_words(result, workspace.spec, program, page)
    if paths and result.verdict in ("AC", "CE"):
        console.out("반례가 없어 저장하지 않았습니다.")
    elif paths:
        _save(result, *paths)
        console.out(f"반례를 저장했습니다: {display_path(paths[0])}", highlight=False)
    return int(result.verdict != "AC")


def _sound_problem(page: Page) -> Problem:
    """A draft's front matter may be unfinished, but not its folder."""
    problem = load_problem(page)
    for fault in page.faults + problem.faults if page.is_public else problem.faults:
        raise Refusal(fault.path, fault.line, fault.message)
    return problem


def _program(file: Path, problem: Problem, pypy: bool) -> Program:
    source, language = read_code(file), language_of(file.name)
    if not language:
        raise Refusal(file, 1, f"채점할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
    # The problem's own solution is run as its page says, as `check` runs it.
    if pypy or any(problem.sources.get(name) == source for name in problem.page.meta.pypy):
        language = named(language.faster)
    if not language:
        raise Refusal(file, 1, "`--pypy`는 Python 파일에만 쓸 수 있습니다.")
    return Program(str(file), source, language)


def _print_json(result: Result) -> None:
    """In ASCII, which every console and pipe can carry."""
    fields = asdict(result)
    if result.verdict == "AC":
        fields = {name: fields[name] for name in _FIELDS_OF_A_PASS}
    print(json.dumps(fields))


def _print_words(result: Result, spec: Spec, program: Program, page: Page) -> None:
    print(describe(result, spec, program, f"docs/{page.uri}"))
    if result.verdict == "TLE" and has_faster_runtime(spec, program):
        print("PyPy가 설치되어 있으면 `--pypy`로 채점해 볼 수 있습니다.")
    if excerpt(result.input) != result.input.removesuffix("\n"):
        print("반례 전체는 `--save 이름`으로 저장하거나 `--json`으로 받을 수 있습니다.")


def _save(result: Result, input_path: Path, answer_path: Path) -> None:
    if max(len(result.input.encode()), len(result.expected.encode())) > MAX_FILE_BYTES:
        raise Refusal(input_path, 1, "반례가 2 MB를 넘어 저장하지 않았습니다. --json으로 받으세요.")
    create({input_path: result.input, answer_path: result.expected})
