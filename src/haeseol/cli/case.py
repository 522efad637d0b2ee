"""`haeseol case`: one more case for a problem, pasted or piped."""

import itertools
import sys

from haeseol.base.faults import Refusal
from haeseol.base.files import MAX_FILE_BYTES, decode
from haeseol.base.text import clean_case
from haeseol.cli.changes import Changes, changing
from haeseol.cli.files import case_paths, display_path
from haeseol.cli.ids import page_named
from haeseol.cli.signatures import typed_by_case
from haeseol.content.interfaces import Interface
from haeseol.content.page import Page
from haeseol.content.problem import load_problem
from haeseol.judge.inputs import ProblemCode
from haeseol.languages.signature import UNKNOWN, parse_signature
from haeseol.runners.native.module_host import ConfinedHost

SEPARATOR = "---"


def add_case(problem: str, name: str | None) -> int:
    page = page_named(problem)
    if name:
        case_paths(page, name)  # refused before anything is pasted
    spec = load_problem(page).spec()
    code = ProblemCode(spec, ConfinedHost(spec))
    text, answer = _read_case(code.interface)
    if objection := code.interface.objection(text):
        raise Refusal("<stdin>", 1, f"{objection} 저장하지 않았습니다.")
    text = code.tidy(text)
    with changing(page.root) as changes:
        input_path, answer_path = case_paths(page, name or _next_sample(page))
        changes.create(input_path, text)
        changes.create(answer_path, answer)
        signature = _fill_types(changes, page, text, answer)
    print(f"저장했습니다: {display_path(input_path)}, {answer_path.name}")
    if signature:
        print(f"머리말의 타입을 이 케이스의 값으로 채웠습니다: {signature}")
    if reason := code.objection(text):
        print(f"{display_path(input_path)}:1: validate가 거부합니다({reason}). 입력을 고치세요.")
        return 1
    return 0


def _next_sample(page: Page) -> str:
    names = (f"sample-{number}" for number in itertools.count(1))
    return next(name for name in names if not any(page.folder.glob(f"cases/{name}.*")))


def _fill_types(changes: Changes, page: Page, text: str, answer: str) -> str:
    """Gives the new signature of an unfinished page whose types the case reveals, or nothing."""
    untyped = page.meta.signature
    if UNKNOWN not in untyped or (page.is_public and not page.meta.record):
        return ""
    typed = str(typed_by_case(parse_signature(untyped), text, answer))
    stored = page.path.read_bytes()
    if untyped.encode() not in stored:  # spelled another way by hand, so `check` will ask
        return ""
    changes.replace(page.path, stored.replace(untyped.encode(), typed.encode(), 1))
    return typed


def _read_case(interface: Interface) -> tuple[str, str]:
    if sys.stdin.isatty():
        text = _paste(interface.input_word)
        answer = _paste(f"맞는 {interface.answer_word}")
    else:
        text, answer = _split(decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "<stdin>"))
    text, answer = clean_case(text.rstrip("\n")), clean_case(answer.rstrip("\n"))
    if not text:
        raise Refusal("<stdin>", 1, "입력이 비어 있어 저장하지 않았습니다. 입력부터 붙여 넣으세요.")
    return interface.as_case(text, answer)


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
