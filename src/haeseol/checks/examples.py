"""A page's `pycon` blocks hold, and they import the topic code that the page shows."""

import posixpath

from haeseol.base.cache import digest
from haeseol.checks.doctests import Outcome, run_examples
from haeseol.checks.prose import Prose, is_topic_code
from haeseol.checks.report import Report, held
from haeseol.content.kinds import NOTEBOOK, notebook_problem
from haeseol.markdown.facts import Code
from haeseol.markdown.includes import Include
from haeseol.runners.native.tasks import run_task

SECONDS = 60  # for all of a page's blocks together


def has_examples(prose: Prose) -> bool:
    """Whether the page has examples, or shows code that only examples could test."""
    return bool(_sessions(prose) or _topic_code(prose))


def key(prose: Prose) -> str:
    """Changes with all that `check_examples` takes from a page, but for the lines that it blames."""
    sessions = [code.source for code in _sessions(prose)]
    return digest(prose.page.kind.name, sessions, [include.file for include in prose.includes])


def check_examples(prose: Prose) -> Report:
    page, outcome = prose.page, _run(prose)
    report = held("examples", outcome.count, ran=outcome.ran)
    report.faults += [page.fault(line, message) for line, message in outcome.faults]
    imported = {record.file for record in outcome.ran}
    for include in _topic_code(prose):
        if include.file not in imported:
            message = (
                f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
                "이 페이지의 `pycon` 블록에서 import해 실행하세요."
            )
            report.faults.append(page.fault(include.number, message))
    return report


def _run(prose: Prose) -> Outcome:
    """They can import from the page's own folder, and from those of the topic code it shows."""
    page = prose.page
    blocks = [(code.line, code.source + "\n") for code in _sessions(prose)]
    if not blocks:
        return Outcome()
    watched = [include.file for include in _topic_code(prose)]
    own = notebook_problem(page.uri) if page.kind == NOTEBOOK else page.id
    folders = list(dict.fromkeys([own, *map(posixpath.dirname, watched)]))
    blame = page.path, _sessions(prose)[0].line
    return run_task(run_examples, page.root, folders, watched, blocks, blame=blame, seconds=SECONDS)


def _sessions(prose: Prose) -> list[Code]:
    return [code for code in prose.outline.code if code.language == "pycon"]


def _topic_code(prose: Prose) -> list[Include]:
    return [include for include in prose.includes if is_topic_code(include)]
