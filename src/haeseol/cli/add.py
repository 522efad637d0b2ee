"""`haeseol case` and `haeseol add`: one more case or role for a problem."""

import itertools
import json
import re
import sys
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.files import MAX_FILE_BYTES, decode
from haeseol.base.sections import without_markers
from haeseol.base.text import clean_case
from haeseol.cli.files import case_paths, create, display_path
from haeseol.cli.ids import find_page
from haeseol.cli.scaffold import fill
from haeseol.cli.signatures import as_json, typed_by_case
from haeseol.content.interfaces.signature import UNKNOWN, parse_signature
from haeseol.content.languages import PYTHON, language_of
from haeseol.content.problem import Problem, interface_of, load_problem, role_of
from haeseol.content.spec import counterexample_name
from haeseol.judge.inputs import ProblemCode
from haeseol.runners.native.module_host import ConfinedHost

SEPARATOR = "---"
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


def add_case(problem: str, name: str | None) -> int:
    page = find_page(problem)
    samples = (f"sample-{number}" for number in itertools.count(1))
    name = name or next(n for n in samples if not any(page.folder.glob(f"cases/{n}.*")))
    paths = case_paths(page, name)
    if sys.stdin.isatty():
        text = _paste("인자(한 줄에 하나씩)" if page.meta.signature else "입력")
        answer = _paste("맞는 반환값" if page.meta.signature else "맞는 출력")
    else:
        text, answer = _split(decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "<stdin>"))
    text, answer = clean_case(text.rstrip("\n")), clean_case(answer.rstrip("\n"))
    if not text:
        raise Refusal(paths[0], 1, "입력이 비어 있어 저장하지 않았습니다. 입력부터 붙여 넣으세요.")
    spec = load_problem(page).spec()
    code = ProblemCode(spec, ConfinedHost(spec))
    if page.meta.signature:
        text, answer = as_json(text), as_json(" ".join(answer.split("\n")))
        if objection := code.interface.objection(text):
            raise Refusal("<stdin>", 1, f"{objection} 저장하지 않았습니다.")
    create(dict(zip(paths, [text := code.tidy(text), answer], strict=True)))
    print(f"저장했습니다: {display_path(paths[0])}, {paths[1].name}")
    if (page.meta.draft or page.meta.record) and UNKNOWN in (untyped := page.meta.signature):
        typed = str(typed_by_case(parse_signature(untyped), text, answer))
        page.path.write_bytes(page.path.read_bytes().replace(untyped.encode(), typed.encode(), 1))
        print(f"머리말의 타입을 이 케이스의 값으로 채웠습니다: {typed}")
    if objection := code.objection(text):
        print(f"{display_path(paths[0])}:1: validate가 거부합니다({objection}). 입력을 고치세요.")
        return 1
    return 0


def _split(pasted: str) -> tuple[str, str]:
    lines = pasted.rstrip().split("\n")
    cuts = [index for index, line in enumerate(lines) if line.strip() == SEPARATOR]
    if len(cuts) > 1 and cuts[-1] == len(lines) - 1:  # closed as in the terminal
        lines, cuts = lines[:-1], cuts[:-1]
    if not cuts:
        raise Refusal("<stdin>", 1, f"입력과 출력 사이에 `{SEPARATOR}`만 있는 줄을 넣으세요.")
    if len(cuts) > 1:
        raise Refusal(
            "<stdin>",
            cuts[1] + 1,
            f"`{SEPARATOR}`만 있는 줄이 여럿이어서 입력이 어디서 끝나는지 알 수 없습니다. "
            "이런 케이스는 cases/에 .in과 .out 파일로 직접 저장하세요.",
        )
    return "\n".join(lines[: cuts[0]]), "\n".join(lines[cuts[0] + 1 :])


def _paste(what: str) -> str:
    print(f"{what}: 붙여 넣고, 다음 줄에 {SEPARATOR}를 치세요.")
    return "".join(itertools.takewhile(lambda line: line.strip() != SEPARATOR, sys.stdin))


def add_role(problem: str, role: str) -> int:
    page = find_page(problem)
    loaded = load_problem(page)
    name = _file_name(role, loaded)
    path = page.folder / name
    if not (kind := role_of(name)) or not language_of(name):
        known = [
            "brute",
            "inputs",
            "checker",
            "figures",
            "wrong_이유",
            "slow_이유",
            "solution_방법",
        ]
        raise Refusal(page.folder, 1, f"`{role}` 역할은 없습니다. {suggest(role, known)}")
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
