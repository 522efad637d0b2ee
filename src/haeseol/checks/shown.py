"""Shown is tested: the checks that hold a page's text to its files."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from haeseol.checks.report import Report, faulty
from haeseol.figures.render import figure_names, render_figure
from haeseol.judge.bench import browser_kit
from haeseol.judge.compare import normal
from haeseol.judge.languages import LANGUAGES, language_of
from haeseol.judge.tasks import run_task
from haeseol.pages.examples import run_examples
from haeseol.pages.includes import Include, read_includes
from haeseol.pages.outline import Block, Outline
from haeseol.pages.rules import page_faults, placeholders
from haeseol.problem.fault import Fault, Refusal, suggest
from haeseol.problem.page import PROBLEM_ID, Page, is_published
from haeseol.problem.roles import Problem, role_of


def check_text(page: Page, outline: Outline, problem: Problem | None) -> Report:
    includes, faults = read_includes(page, outline)
    faults += [*page.faults, *page_faults(page, outline)]
    if page.kind != "other":
        faults += placeholders(str(page.path), page.text)
    faults += [fault for include in includes if (fault := _untested(page, include))]
    if problem is None:
        return faulty(faults)
    faults += [*problem.faults, *_layout_faults(problem, outline, includes)]
    samples = [
        {"input": case.input, "output": "\n".join(normal(case.output))} for case in problem.samples
    ]
    return Report(faults, exhibits={"samples": samples, "kit": browser_kit(problem)})


def _untested(page: Page, include: Include) -> Fault | None:
    """A problem's files are run by its checks; a topic's code is left to `check_examples`."""
    parts = include.file.split("/")
    owner, name = "/".join(parts[:2]), "/".join(parts[2:])
    if not (page.root / "snippets" / include.file).is_file() or _is_topic_code(include):
        return None
    is_run = role_of(name) or (name.startswith("cases/") and name.endswith((".in", ".out")))
    if is_run and (owner == page.id or page.meta.draft or is_published(page.root, owner)):
        return None
    return Fault(
        str(page.path),
        include.number,
        f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
        "공개된 문제의 solution*, brute.py처럼 역할이 있는 파일을 불러오세요.",
    )


def _is_topic_code(include: Include) -> bool:
    return include.file.startswith("topics/") and include.file.endswith(".py")


def _layout_faults(problem: Problem, outline: Outline, includes: list[Include]) -> Iterator[Fault]:
    page = problem.page

    def fault(message: str, line: int = 1) -> Fault:
        return Fault(str(page.path), line, message)

    folder = f"snippets/{page.id}"
    if not PROBLEM_ID.fullmatch(page.id):
        yield fault("경로는 `problems/출처/번호.md` 꼴로, 영문자와 숫자, `-`, `_`만 써서 정하세요.")
    if not page.folder.is_dir():
        yield fault(f"이 페이지의 폴더 {folder}/가 없습니다. 풀이와 케이스를 넣어 만드세요.")
        return
    if not problem.solutions:
        yield fault(f"풀이가 없습니다. {folder}/solution.py를 만드세요.")
    if not problem.samples:
        yield fault(
            f"예제 케이스가 없습니다. `haeseol case {page.id}`로 cases/sample-1을 만드세요."
        )
    for key in page.meta.time_limits.keys() - (keys := {language.key for language in LANGUAGES}):
        line = page.text.count("\n", 0, page.text.find("time_limits")) + 1
        yield fault(f"`time_limits`의 `{key}` 언어는 없습니다. {suggest(key, keys)}", line)

    shown = {include.file for include in includes}
    for name, source in problem.sources.items():
        path = str(problem.path(name))
        yield from placeholders(path, source)
        if not language_of(name):
            yield Fault(path, 1, "실행할 수 없는 언어입니다. .py, .cpp, .java 파일을 쓰세요.")
        elif name in problem.solutions and f"{page.id}/{name}" not in shown:
            advice = f'{page.uri}에 `--8<-- "{page.id}/{name}"` 줄을 넣으세요.'
            yield Fault(path, 1, f"이 풀이를 보여 주는 페이지가 없습니다. {advice}")
    mistakes = problem.named("wrong") + problem.named("slow")
    for block in outline.named("mistake"):
        if block.argument and block.argument not in mistakes:
            advice = suggest(block.argument, mistakes)
            yield fault(
                f"{folder}/에 `{block.argument}` 실수 파일이 없습니다. {advice}", block.number
            )


def has_examples(outline: Outline) -> bool:
    """Whether the page has examples, or shows code that only examples could test."""
    return any(fence.language == "pycon" for fence in outline.fences) or any(
        "topics/" in line.text for line in outline.directives
    )


def check_examples(page: Page, outline: Outline) -> Report:
    blocks = [
        (fence.number + 1, "\n".join(line.text for line in fence.lines) + "\n")
        for fence in outline.fences
        if fence.language == "pycon" and not fence.untested
    ]
    snippets = page.root / "snippets"
    topic_code = [include for include in read_includes(page, outline)[0] if _is_topic_code(include)]
    folders = [page.folder, *((snippets / include.file).parent for include in topic_code)]
    found: dict[str, Any] = {"faults": [], "count": 0, "imported": []}
    if blocks:
        names = [str(folder) for folder in dict.fromkeys(folders)]
        found = run_task(run_examples, names, blocks, blame=(page.path, blocks[0][0]), seconds=60)
    faults = [Fault(str(page.path), line, message) for line, message in found["faults"]]
    imported = {Path(file) for file in found["imported"]}
    faults += [
        Fault(
            str(page.path),
            include.number,
            f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
            "이 페이지의 `pycon` 블록에서 import해 실행하세요.",
        )
        for include in topic_code
        if snippets / include.file not in imported and (snippets / include.file).is_file()
    ]
    return Report(faults, verified={"examples": found["count"]})


def check_figure(page: Page, block: Block) -> Report:
    """`name` is a figure of this page's folder, and `boj/1074:name` one of another's."""
    owner, _, name = block.argument.rpartition(":")
    if not re.fullmatch(r"([-\w]+/[-\w]+)?", owner):
        raise Refusal(page.path, block.number, "그림은 `이름`이나 `boj/1074:이름`으로 적으세요.")
    path = page.root / "snippets" / (owner or page.id) / "figures.py"
    if not path.is_file():
        raise Refusal(
            page.path,
            block.number,
            f"{path} 파일이 없습니다. 그림 함수를 만들거나 이 블록을 지우세요.",
        )
    if name not in (names := figure_names(path)):
        message = f"{path}에 `{name}` 그림 함수가 없습니다. {suggest(name, names)}"
        raise Refusal(page.path, block.number, message)
    figure = run_task(render_figure, str(path), name, blame=(page.path, block.number))
    return Report(verified={"figures": 1}, exhibits={f"figure:{block.argument}": figure})
