"""`haeseol add`: one more role file for a problem, and its place on the page."""

import json
import re
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.files import read_code
from haeseol.base.sections import without_markers
from haeseol.cli import validator
from haeseol.cli.changes import changing, refuse_existing
from haeseol.cli.counterexample import NoCounterexample, counterexample
from haeseol.cli.files import display_path
from haeseol.cli.ids import page_named
from haeseol.cli.insertion import Insertion, insert, is_shown
from haeseol.cli.judge import sound_problem
from haeseol.cli.scaffold import fill
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import Page
from haeseol.content.problem import Problem, interface_of, load_problem, role_of
from haeseol.languages import HOST, SUFFIXES, Language, language_of
from haeseol.languages.program import Program
from haeseol.languages.signature import parse_signature

_ROLES = ["brute", "inputs", "checker", "figures", "wrong_이유", "slow_이유", "solution_방법"]
_VARIATIONS = ("brute", "wrong_", "slow_", "solution_")
_FUNCTION = re.compile(r"^ *def (?!__)(\w+)", re.MULTILINE)
_FIGURE = re.compile(r"^def (?!_)(\w+)\((?:\)|text\b[^,]*=)", re.MULTILINE)
_NEXT = {
    "brute": "다른 방법으로, 느려도 틀릴 수 없게 푸세요.",
    "inputs": "`validate`의 범위를 문제의 조건대로 고치세요. 입력은 거기서 뽑습니다.",
    "checker": "`check`가 맞는 출력을 모두 받아들이게 고치세요.",
    "figures": "함수를 고쳐 이 문제에 맞는 그림으로 만드세요.",
    "wrong": "실수를 하나 넣고 `haeseol add {id} {name}`을 다시 실행하면 반례를 찾아 저장합니다.",
    "slow": "맞지만 느린 풀이로 고치세요.",
    "solution": "첫 줄의 안내대로 풀이를 쓰고 그 줄을 지우세요.",
}


def add_role(problem: str, role: str, origin: Path | None = None) -> int:
    page = page_named(problem)
    loaded = load_problem(page)
    name = _file_name(role, loaded, origin)
    path = page.folder / name
    kind, language = role_of(name), language_of(name)
    if not kind or not language:
        raise Refusal(page.folder, 1, f"`{role}` 역할은 없습니다. {suggest(role, _ROLES)}")
    if origin and language_of(origin.name) is not language:
        raise Refusal(origin, 1, f"`{name}` 파일과 언어가 다릅니다. {language.name} 파일을 주세요.")

    files: dict[Path, str] = {}
    is_again = kind == "wrong" and name in loaded.sources and (not origin or _same(origin, path))
    if is_again:
        source = loaded.sources[name]
    else:
        refuse_existing(path)
        source = read_code(origin) if origin else _starting_text(kind, path, language, loaded)
        files[path] = source
    is_written = is_again or bool(origin)
    if kind == "wrong" and is_written:
        program = Program(display_path(origin or path), source, language)
        try:
            files |= counterexample(sound_problem(page), name, program)
        except NoCounterexample as reason:
            print(f"{reason}\n아무것도 바꾸지 않았습니다.")
            return 1

    _write(page, files, _insertion(kind, page, name, language, source))
    if not is_written:
        print(_NEXT[kind].format(id=page.id, name=name))
    return 0


def _same(origin: Path, path: Path) -> bool:
    return origin.resolve() == path.resolve()


def _write(page: Page, files: dict[Path, str], insertion: Insertion | None) -> None:
    with changing(page.root) as changes:
        for path, text in files.items():
            changes.create(path, text)
        is_inserted = insertion and insert(changes, page, insertion)
    for path in files:
        print(f"만들었습니다: {display_path(path)}")
    if is_inserted:
        print(f"페이지에 실었습니다: {display_path(page.path)}")
    elif insertion and not is_shown(page, insertion):
        print(f"{display_path(page.path)}에는 직접 넣으세요.\n{insertion.text}")


def _insertion(
    kind: str, page: Page, name: str, language: Language, source: str
) -> Insertion | None:
    """A record shows its solutions by itself, and nothing else."""
    if page.kind != WRITE_UP:
        return None
    if kind in ("wrong", "slow"):
        return Insertion(f"/// mistake | {name}\n///", ["자주 하는 실수", "실수"], name)
    if kind == "solution":
        file = f"{page.id}/{name}"
        return Insertion(f'```{language.key}\n--8<-- "{file}"\n```', ["구현", "코드"], file)
    if kind == "figures" and (function := _FIGURE.search(source)):
        return Insertion(f"/// figure | {function[1]}\n///", ["접근", "풀이"], function[1])
    return None


def _file_name(role: str, problem: Problem, origin: Path | None) -> str:
    """Without a suffix, a variation is in the language of its origin, or else of the reference."""
    name = role.replace("-", "_")
    if "." in name:
        return name
    if not name.startswith(_VARIATIONS):
        return name + HOST.suffix
    if origin:
        if not (language := language_of(origin.name)):
            raise Refusal(origin, 1, f"실행할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
        return name + language.suffix
    there = [each for each in problem.named("wrong") if Path(each).stem == name]
    like = there if len(there) == 1 else problem.solutions
    return name + (Path(like[0]).suffix if like else HOST.suffix)


def _starting_text(kind: str, path: Path, language: Language, problem: Problem) -> str:
    """Each template runs as it is, on this problem's own solution and first case."""
    if kind == "inputs":
        return fill("inputs.py", body=_first_validate(problem))
    if kind == "checker":
        is_function = bool(problem.page.meta.signature)
        return fill("checker.py", sample=_sample_literal(problem), is_function=is_function)
    peer = next((name for name in problem.solutions if language_of(name) is language), None)
    if kind == "figures":
        return _figures(path, problem, peer)
    # A variation starts as the solution, so that the page's diff is the variation alone.
    source = problem.sources[peer] if peer else interface_of(problem.page).starter(language)
    if not source and language.is_hosted:
        return fill("solution.py", is_function=False)
    source = without_markers(source)
    return fill("variation", kind=kind, comment=language.comment, source=source, is_copy=bool(peer))


def _first_validate(problem: Problem) -> list[str]:
    sample = problem.cases[0].input if problem.cases else ""
    if signature := problem.page.meta.signature:
        return validator.for_function(parse_signature(signature), sample)
    return validator.for_streams(sample or "3\n1 2 3\n")


def _figures(path: Path, problem: Problem, solution: str | None) -> str:
    function = _FUNCTION.search(problem.sources[solution]) if solution else None
    if not problem.solutions:
        raise Refusal(path, 1, "그림은 풀이를 실행해서 그립니다. 풀이를 먼저 만드세요.")
    if not function:  # nothing to trace
        return fill("figures-output.py", sample=_sample_literal(problem), file=problem.solutions[0])
    return fill("figures.py", sample=_sample_literal(problem), file=solution, function=function[1])


def _sample_literal(problem: Problem) -> str:
    """The first case's input, or a stand-in, as a Python string in double quotes."""
    return json.dumps(problem.cases[0].input if problem.cases else "1 2\n", ensure_ascii=False)
