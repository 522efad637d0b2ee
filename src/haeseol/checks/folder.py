"""What a write-up's folder must hold, and how it must agree with the page."""

from collections.abc import Iterator
from pathlib import Path

from haeseol.base.faults import Fault, suggest
from haeseol.checks.prose import Prose
from haeseol.content.kinds import PROBLEM_ID
from haeseol.content.page import PLACEHOLDER
from haeseol.content.problem import Problem, is_sample
from haeseol.languages import SUFFIXES, language_of
from haeseol.languages.signature import UNKNOWN


def folder_faults(problem: Problem, prose: Prose) -> Iterator[Fault]:
    page = problem.page
    if not PROBLEM_ID.fullmatch(page.id):
        message = "경로는 `problems/출처/번호.md` 꼴로, 영문자와 숫자, `-`, `_`만 써서 정하세요."
        yield page.fault(1, message)
    if not page.folder.is_dir():
        message = f"이 페이지의 폴더 snippets/{page.id}/가 없습니다. 풀이와 케이스를 넣어 만드세요."
        yield page.fault(1, message)
        return
    if not problem.solutions:
        yield page.fault(1, f"풀이가 없습니다. snippets/{page.id}/solution.py를 만드세요.")
    if not any(map(is_sample, problem.cases)):
        message = f"예제 케이스가 없습니다. `haeseol case {page.id}`로 cases/sample-1을 만드세요."
        yield page.fault(1, message)
    yield from _front_matter_faults(problem)
    yield from _source_faults(problem, prose)
    yield from _unknown_mistakes(problem, prose)


def placeholder_faults(path: Path, text: str) -> Iterator[Fault]:
    """What follows a placeholder on its line says what to write there."""
    for number, line in enumerate(text.split("\n"), 1):
        _, found, rest = line.partition(PLACEHOLDER)
        if found:
            advice = rest.strip(" \"')") or "내용을 적으세요."
            yield Fault(str(path), number, f"아직 채우지 않은 곳입니다: {advice}")


def _front_matter_faults(problem: Problem) -> Iterator[Fault]:
    page, meta = problem.page, problem.page.meta
    if UNKNOWN in meta.signature:
        message = "`signature`의 `?`를 int, long, float, bool, str이나 `list[int]` 꼴의 타입으로 바꾸세요."
        yield page.fault(meta.lines["signature"], message)
    eligible = [name for name in problem.solutions if (it := language_of(name)) and it.faster]
    for name in sorted(set(meta.pypy) - set(eligible)):
        message = f"`pypy`의 `{name}` 풀이는 없습니다. {suggest(name, eligible)}"
        yield page.fault(meta.lines["pypy"], message)


def _source_faults(problem: Problem, prose: Prose) -> Iterator[Fault]:
    page = problem.page
    for name in problem.named("brute")[1:]:
        yield Fault(str(problem.path(name)), 1, "오라클은 하나만 씁니다. 나머지는 지우세요.")
    shown = {include.file for include in prose.includes}
    for name, source in problem.sources.items():
        path = problem.path(name)
        yield from placeholder_faults(path, source)
        if not language_of(name):
            yield Fault(str(path), 1, f"실행할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
        elif name in problem.solutions and f"{page.id}/{name}" not in shown:
            advice = f'{page.uri}에 `--8<-- "{page.id}/{name}"` 줄을 넣으세요.'
            yield Fault(str(path), 1, f"이 풀이를 보여 주는 페이지가 없습니다. {advice}")


def _unknown_mistakes(problem: Problem, prose: Prose) -> Iterator[Fault]:
    page = problem.page
    mistakes = problem.named("wrong") + problem.named("slow")
    for block in prose.outline.named("mistake"):
        if block.argument not in mistakes and not block.is_borrowed:
            advice = suggest(block.argument, mistakes)
            message = f"snippets/{page.id}/에 `{block.argument}` 실수 파일이 없습니다. {advice}"
            yield page.fault(block.line, message)
