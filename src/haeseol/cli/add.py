"""`haeseol add`: one more role file for a problem, from a template."""

import json
import re
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.sections import without_markers
from haeseol.cli.files import create, display_path
from haeseol.cli.ids import find_page
from haeseol.cli.scaffold import fill
from haeseol.content.languages import PYTHON, language_of
from haeseol.content.problem import Problem, interface_of, load_problem, role_of
from haeseol.content.spec import counterexample_name

_ROLES = ["brute", "inputs", "checker", "figures", "wrong_이유", "slow_이유", "solution_방법"]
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
    page = find_page(problem)
    loaded = load_problem(page)
    name = _file_name(role, loaded)
    path = page.folder / name
    if not (kind := role_of(name)) or not language_of(name):
        raise Refusal(page.folder, 1, f"`{role}` 역할은 없습니다. {suggest(role, _ROLES)}")
    create({path: _starting_text(kind, path, loaded)})
    why = counterexample_name(name)
    print(f"만들었습니다: {display_path(path)}")
    print(_NEXT[kind].format(id=page.id, path=display_path(path), name=name, why=why))
    return 0


def _file_name(role: str, problem: Problem) -> str:
    """Without a suffix, a variation is in the language of the reference."""
    name = role.replace("-", "_")
    if "." in name:
        return name
    follows = problem.solutions and name.startswith(("wrong_", "slow_", "solution_"))
    return name + (Path(problem.solutions[0]).suffix if follows else ".py")


def _starting_text(kind: str, path: Path, problem: Problem) -> str:
    """Each template runs as it is, on this problem's own solution and first case."""
    language = language_of(path.name)
    peers = [name for name in problem.solutions if language_of(name) is language]
    source = problem.sources[peers[0]] if peers else ""
    sample = json.dumps(problem.cases[0].input if problem.cases else "1 2\n", ensure_ascii=False)
    if kind in ("inputs", "checker"):
        return fill(f"{kind}.py", sample=sample, is_function=bool(problem.page.meta.signature))
    if kind == "figures":
        if not (function := re.search(r"(?m)^ *def (?!__)(\w+)", source)):
            message = (
                "그림은 Python 풀이의 함수를 추적해 그립니다. solution.py에 함수를 먼저 만드세요."
            )
            raise Refusal(path, 1, message)
        return fill("figures.py", sample=sample, file=peers[0], function=function[1])
    if not peers and language and (starter := interface_of(problem.page).starter(language)):
        source = starter
    elif not peers and language is PYTHON:
        return fill("solution.py", is_function=False)
    # A variation starts as the solution, so that the page's diff is the variation alone.
    comment = "#" if language is PYTHON else "//"
    return fill("variation", kind=kind, comment=comment, source=without_markers(source))
