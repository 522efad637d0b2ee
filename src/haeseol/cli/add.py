"""`haeseol add`: one more role file for a problem, from a template."""

import json
import re
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.sections import without_markers
from haeseol.cli.files import create, display_path
from haeseol.cli.ids import page_named
from haeseol.cli.scaffold import fill
from haeseol.content.problem import Problem, interface_of, load_problem, role_of
from haeseol.content.spec import counterexample_name
from haeseol.languages import HOST, Language, language_of

_ROLES = ["brute", "inputs", "checker", "figures", "wrong_이유", "slow_이유", "solution_방법"]
_VARIATIONS = ("brute", "wrong_", "slow_", "solution_")
_FUNCTION = re.compile(r"^ *def (?!__)(\w+)", re.MULTILINE)
_NEXT = {
    "brute": "다른 방법으로, 느려도 틀릴 수 없게 푸세요.",
    "inputs": "이 문제의 입력 형식에 맞게 세 함수를 고치세요.",
    "checker": "`check`가 맞는 출력을 모두 받아들이게 고치세요.",
    "figures": "페이지에 `/// figure | calls`와 `///` 두 줄을 넣으면 그림이 보입니다.",
    "wrong": "실수를 하나 넣고 `haeseol judge {id} {path} --save {why}`로 반례를 저장하세요. "
    "페이지에는 `/// mistake | {name}` 블록으로 싣습니다.",
    "slow": "맞지만 느린 풀이로 고치세요. 페이지에는 `/// mistake | {name}` 블록으로 싣습니다.",
    "solution": '다른 방법으로 고치고 페이지에 `--8<-- "{id}/{name}"`을 넣으세요.',
}


def add_role(problem: str, role: str) -> int:
    page = page_named(problem)
    loaded = load_problem(page)
    name = _file_name(role, loaded)
    path = page.folder / name
    kind, language = role_of(name), language_of(name)
    if not kind or not language:
        raise Refusal(page.folder, 1, f"`{role}` 역할은 없습니다. {suggest(role, _ROLES)}")
    create({path: _starting_text(kind, path, language, loaded)})
    why = counterexample_name(name)
    print(f"만들었습니다: {display_path(path)}")
    print(_NEXT[kind].format(id=page.id, path=display_path(path), name=name, why=why))
    return 0


def _file_name(role: str, problem: Problem) -> str:
    """Without a suffix, a variation is in the language of the reference."""
    name = role.replace("-", "_")
    if "." in name:
        return name
    if problem.solutions and name.startswith(_VARIATIONS):
        return name + Path(problem.solutions[0]).suffix
    return name + HOST.suffix


def _starting_text(kind: str, path: Path, language: Language, problem: Problem) -> str:
    """Each template runs as it is, on this problem's own solution and first case."""
    if kind in ("inputs", "checker"):
        is_function = bool(problem.page.meta.signature)
        return fill(f"{kind}.py", sample=_sample_literal(problem), is_function=is_function)
    peer = next((name for name in problem.solutions if language_of(name) is language), None)
    if kind == "figures":
        return _figures(path, problem, peer)
    # A variation starts as the solution, so that the page's diff is the variation alone.
    source = problem.sources[peer] if peer else interface_of(problem.page).starter(language)
    if not source and language.is_hosted:
        return fill("solution.py", is_function=False)
    return fill("variation", kind=kind, comment=language.comment, source=without_markers(source))


def _figures(path: Path, problem: Problem, solution: str | None) -> str:
    function = _FUNCTION.search(problem.sources[solution]) if solution else None
    if not function:
        message = "그림은 Python 풀이의 함수를 추적해 그립니다. solution.py에 함수를 먼저 만드세요."
        raise Refusal(path, 1, message)
    return fill("figures.py", sample=_sample_literal(problem), file=solution, function=function[1])


def _sample_literal(problem: Problem) -> str:
    """The first case's input, or a stand-in, as a Python string in double quotes."""
    return json.dumps(problem.cases[0].input if problem.cases else "1 2\n", ensure_ascii=False)
