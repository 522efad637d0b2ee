"""A page's `pycon` blocks hold, and they import the topic code that the page shows."""

import posixpath

from haeseol.base.cache import digest
from haeseol.checks.doctests import Outcome, run_examples
from haeseol.checks.prose import Prose, is_topic_code
from haeseol.checks.report import Report, held
from haeseol.content.kinds import NOTEBOOK, notebook_problem
from haeseol.runners.native.tasks import run_task


def has_examples(prose: Prose) -> bool:
    """Whether the page has examples, or shows code that only examples could test."""
    has_blocks = any(code.language == "pycon" for code in prose.outline.code)
    return has_blocks or any(map(is_topic_code, prose.includes))


def key(prose: Prose) -> str:
    """Changes with all that `check_examples` takes from a page, but for the lines that it blames."""
    blocks = [code.source for code in prose.outline.code if code.language == "pycon"]
    return digest(prose.page.kind.name, blocks, [include.file for include in prose.includes])


def check_examples(prose: Prose) -> Report:
    page = prose.page
    blocks = [
        (code.line, code.source + "\n") for code in prose.outline.code if code.language == "pycon"
    ]
    topic_code = [include for include in prose.includes if is_topic_code(include)]
    own = notebook_problem(page.uri) if page.kind == NOTEBOOK else page.id
    folders = list(
        dict.fromkeys([own, *(posixpath.dirname(include.file) for include in topic_code)])
    )
    outcome = Outcome()
    if blocks:
        arguments = folders, [include.file for include in topic_code], blocks
        outcome = run_task(
            run_examples, page.root, *arguments, blame=(page.path, blocks[0][0]), seconds=60
        )
    report = held("examples", outcome.count, ran=outcome.ran)
    imported = {record.file for record in outcome.ran}
    report.faults += [page.fault(*fault) for fault in outcome.faults]
    report.faults += [
        page.fault(
            include.number,
            f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. "
            "이 페이지의 `pycon` 블록에서 import해 실행하세요.",
        )
        for include in topic_code
        if include.file not in imported
    ]
    return report
