"""A page's `pycon` blocks hold, and so do the tests beside the shelved code that it shows."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from haeseol.base.cache import digest
from haeseol.base.files import is_module
from haeseol.base.reads import observing
from haeseol.checks import shelves
from haeseol.checks.doctests import Outcome, run_examples
from haeseol.checks.prose import Prose
from haeseol.checks.report import Report, held
from haeseol.checks.tasks import run_task
from haeseol.content.kinds import NOTEBOOK, notebook_problem
from haeseol.content.page import Page
from haeseol.markdown.facts import Code

SECONDS = 60  # for all of a page's blocks together, and for a folder's tests

_THREE_WAYS = (
    "이 페이지의 `pycon` 블록에서 import하거나, 파일 옆에 그것을 import하는 `test_*.py`를 두거나, "
    "파일 옆의 `cases/`에 입력(`이름.in`)과 출력(`이름.out`)을 두세요. "
    "Python이 아닌 코드는 `cases/`로만 실행합니다."
)


def has_examples(prose: Prose) -> bool:
    """Whether the page has examples, or shows code that no problem's checks run."""
    return bool(_sessions(prose) or shelves.shelved_files(prose))


def key(prose: Prose) -> str:
    """Changes with all that `check_examples` takes from a page, but for the lines that it blames."""
    sessions = [code.source for code in _sessions(prose)]
    return digest(prose.page.kind.name, sessions, [include.file for include in prose.includes])


def check_examples(prose: Prose) -> Report:
    page, outcome = prose.page, _run(prose)
    report = held("examples", outcome.count, ran=outcome.ran)
    report.faults += [page.fault(line, message) for line, message in outcome.faults]
    explained = set()  # a failed test says why its files have no record
    for (folder, tests), watched in _by_tests(prose).items():
        tested = _run_tests(page.root, list(tests), folder, watched)
        report.add(tested)
        if tested.faults:
            explained.update(watched)
    imported = {record.file for record in report.ran}
    for include in prose.includes:
        if include.file not in imported | explained and _must_be_imported(page, include.file):
            message = f"어느 테스트도 {include.file} 파일을 실행하지 않습니다. {_THREE_WAYS}"
            report.faults.append(page.fault(include.number, message))
    return report


def _must_be_imported(page: Page, file: str) -> bool:
    return shelves.is_shelved(page, file) and shelves.cases_folder(page.root, file) is None


def _by_tests(prose: Prose) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    """The modules shown, by the folder that they are imported from and the tests beside them."""
    root, groups = prose.page.root, defaultdict(list)
    for file in _modules(prose):
        if tests := shelves.tests_of(root, file):
            groups[shelves.import_folder(root, file), tuple(tests)].append(file)
    return groups


def _run_tests(root: Path, tests: list[str], folder: str, watched: list[str]) -> Report:
    with observing(None):
        from haeseol.checks.pytests import run_tests  # pytest is slow to import

    blame = root / "snippets" / tests[0], 1
    arguments = tests, folder, watched
    outcome = run_task(
        run_tests, root, *arguments, blame=blame, seconds=SECONDS, preload=("pytest",)
    )
    report = held("tests", outcome.passed, ran=outcome.ran)
    report.faults += [replace(fault, path=str(root / fault.path)) for fault in outcome.faults]
    return report


def _run(prose: Prose) -> Outcome:
    """They can import from the page's own folder, and from those of the shelved code it shows."""
    page = prose.page
    blocks = [(code.line, code.source + "\n") for code in _sessions(prose)]
    if not blocks:
        return Outcome()
    watched = _modules(prose)
    own = notebook_problem(page.uri) if page.kind == NOTEBOOK else page.id
    homes = [shelves.import_folder(page.root, file) for file in watched]
    folders = list(dict.fromkeys([own, *homes]))
    blame = page.path, _sessions(prose)[0].line
    return run_task(run_examples, page.root, folders, watched, blocks, blame=blame, seconds=SECONDS)


def _sessions(prose: Prose) -> list[Code]:
    return [code for code in prose.outline.code if code.language == "pycon"]


def _modules(prose: Prose) -> list[str]:
    return [file for file in shelves.shelved_files(prose) if is_module(file)]
