"""The checks that hold a page's text to its files."""

from collections.abc import Iterator
from dataclasses import replace

from haeseol.base.faults import Fault, suggest
from haeseol.base.packed import pack
from haeseol.checks.exhibits import Exhibits
from haeseol.checks.figures import takes_input
from haeseol.checks.labels import typed_code_faults
from haeseol.checks.prose import Prose, is_topic_code
from haeseol.checks.report import Report
from haeseol.checks.runs import is_problem_file, owner_of, split_file
from haeseol.content import spec
from haeseol.content.interfaces.signature import UNKNOWN
from haeseol.content.interfaces.streams import normal
from haeseol.content.kinds import PROBLEM_ID, WRITE_UP, Typed
from haeseol.content.languages import SUFFIXES, language_of
from haeseol.content.page import PLACEHOLDER, Page
from haeseol.content.problem import Problem, is_sample
from haeseol.markdown.highlight import highlighted_lines
from haeseol.markdown.includes import Include
from haeseol.runners.native.workspace import Workspace


def check_text(prose: Prose, workspace: Workspace | None) -> Report:
    page, outline = prose.page, prose.outline
    has_diagram = any(code.language == "mermaid" for code in outline.code)
    exhibits = Exhibits(
        sources=dict(prose.sources.texts),
        tabs=prose.tabs,
        links=outline.links,
        has_diagram=has_diagram,
    )
    report = Report(exhibits=exhibits)
    report.faults += [*page.faults, *prose.include_faults, *typed_code_faults(prose)]
    report.faults += [page.fault(flaw.line, flaw.message) for flaw in outline.flaws]
    report.faults += filter(None, (_untested(page, include) for include in prose.includes))
    for block in outline.blocks:
        if not block.closed:
            message = f"`{block.name}` 블록이 닫히지 않았습니다. `///` 줄로 닫으세요."
            report.faults.append(page.fault(block.line, message))
        elif block.name in ("samples", "mistake") and not workspace and ":" not in block.argument:
            message = f"`{block.name}` 블록은 docs/problems/출처/번호.md에서만 쓸 수 있습니다."
            report.faults.append(page.fault(block.line, message))
    if page.kind.typed == Typed.REFUSED:
        report.faults += _placeholders(str(page.path), page.text)
    report.exhibits.links |= {page.meta.image} - {""}
    if workspace:
        report.faults += workspace.problem.faults
        report.faults += _folder_faults(workspace.problem, prose) if page.kind == WRITE_UP else []
    if workspace and workspace.problem.cases:
        samples = filter(is_sample, workspace.code.cases)
        report.exhibits.samples = [replace(s, output="\n".join(normal(s.output))) for s in samples]
        report.exhibits.redraws = any(takes_input(page, block) for block in outline.named("figure"))
        if page.meta.practice:
            report.exhibits.spec = pack(_published_spec(workspace, prose))
    return report


def _published_spec(workspace: Workspace, prose: Prose) -> str:
    """What the page's judge and the downloaded one need, and nothing else of the folder."""
    problem, whole = workspace.problem, workspace.code.spec
    drawn = (
        block.argument for block in prose.outline.named("figure") if takes_input(prose.page, block)
    )
    figure = next(drawn, "")
    sources = {
        name: source
        for name, source in whole.sources.items()
        if name.endswith(".py") or name in (whole.reference, *whole.wrong, *whole.slow)
    }
    highlighted: dict[str, str] = {}
    if figure:
        sources |= problem.helpers_of(["figures.py"])
        for name in filter(lambda name: name.endswith(".py"), problem.solutions):
            highlighted |= zip(
                sources[name].split("\n"), highlighted_lines(sources[name], "python"), strict=False
            )
    else:
        sources.pop("figures.py", None)
    cases = tuple(workspace.code.cases)
    return spec.to_json(
        replace(whole, sources=sources, cases=cases, figure=figure, highlighted=highlighted)
    )


def _placeholders(path: str, text: str) -> Iterator[Fault]:
    if PLACEHOLDER in text:
        for number, line in enumerate(text.split("\n"), 1):
            if PLACEHOLDER in line:
                advice = line.partition(PLACEHOLDER)[2].strip(" \"')") or "내용을 적으세요."
                yield Fault(path, number, f"아직 채우지 않은 곳입니다: {advice}")


def _untested(page: Page, include: Include) -> Fault | None:
    """Refuses a file that no check could run. Whether one did is for `labels` to say."""
    _, name = split_file(include.file)
    if is_topic_code(include) or (is_problem_file(name) and owner_of(page, include.file)):
        return None
    return page.fault(
        include.number,
        f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
        "공개된 문제의 solution*, brute.py처럼 역할이 있는 파일을 불러오세요.",
    )


def _folder_faults(problem: Problem, prose: Prose) -> Iterator[Fault]:
    page = problem.page
    folder = f"snippets/{page.id}"
    if not PROBLEM_ID.fullmatch(page.id):
        yield page.fault(
            1, "경로는 `problems/출처/번호.md` 꼴로, 영문자와 숫자, `-`, `_`만 써서 정하세요."
        )
    if not page.folder.is_dir():
        yield page.fault(
            1, f"이 페이지의 폴더 {folder}/가 없습니다. 풀이와 케이스를 넣어 만드세요."
        )
        return
    if not problem.solutions:
        yield page.fault(1, f"풀이가 없습니다. {folder}/solution.py를 만드세요.")
    if not any(map(is_sample, problem.cases)):
        yield page.fault(
            1, f"예제 케이스가 없습니다. `haeseol case {page.id}`로 cases/sample-1을 만드세요."
        )
    if UNKNOWN in page.meta.signature:
        message = "`signature`의 `?`를 int, long, float, bool, str이나 `list[int]` 꼴의 타입으로 바꾸세요."
        yield page.fault(page.meta.lines["signature"], message)
    python = [name for name in problem.solutions if name.endswith(".py")]
    for name in sorted(set(page.meta.pypy) - set(python)):
        yield page.fault(
            page.meta.lines["pypy"], f"`pypy`의 `{name}` 풀이는 없습니다. {suggest(name, python)}"
        )

    shown = {include.file for include in prose.includes}
    for name, source in problem.sources.items():
        path = str(problem.path(name))
        yield from _placeholders(path, source)
        if not language_of(name):
            yield Fault(path, 1, f"실행할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
        elif name in problem.solutions and f"{page.id}/{name}" not in shown:
            advice = f'{page.uri}에 `--8<-- "{page.id}/{name}"` 줄을 넣으세요.'
            yield Fault(path, 1, f"이 풀이를 보여 주는 페이지가 없습니다. {advice}")
    mistakes = problem.named("wrong") + problem.named("slow")
    for block in prose.outline.named("mistake"):
        if block.argument not in mistakes and ":" not in block.argument:
            advice = suggest(block.argument, mistakes)
            yield page.fault(
                block.line, f"{folder}/에 `{block.argument}` 실수 파일이 없습니다. {advice}"
            )
