"""Code under snippets/ that has no role in a problem, and what lies beside it to run it."""

import posixpath
from fnmatch import fnmatchcase
from pathlib import Path

from haeseol.base.files import is_litter, walk
from haeseol.checks.prose import Prose
from haeseol.checks.runs import is_problem_file, owner_of, split_file
from haeseol.content.kinds import PROBLEM_ID, PROBLEMS, page_uri
from haeseol.content.page import Page
from haeseol.content.problem import role_of
from haeseol.content.sources import SOURCES
from haeseol.languages import language_of

_TESTS = "test_*.py"
_TESTS_FOLDER = "tests"
_PACKAGE = "__init__.py"
_NOT_PROGRAMS = (_TESTS, _PACKAGE, "conftest.py", "figures.py")
_SOURCE_KEYS = {source.key for source in SOURCES}
_PROGRAM_ROLES = ("solution", "brute", "wrong", "slow")


def holds_attempts(folder: Path) -> bool:
    """Whether its files are named as a problem's programs are."""
    return any(role_of(name) in _PROGRAM_ROLES for name in walk(folder))


def is_under_a_source(folder: str) -> bool:
    return folder.partition("/")[0] in _SOURCE_KEYS


def is_problem_folder(root: Path, folder: str) -> bool:
    """It has a problem's page, or can only be meant to have one."""
    if not PROBLEM_ID.fullmatch(folder) or not (root / "snippets" / folder).is_dir():
        return False
    if (root / "docs" / page_uri(folder)).is_file():
        return True
    return is_under_a_source(folder) and holds_attempts(root / "snippets" / folder)


def is_shelved(page: Page, file: str) -> bool:
    """Whether the page may show the file if examples, tests or cases beside it run it."""
    folder, name = split_file(file)
    is_own_problem = folder == page.id and page.kind in PROBLEMS  # known without a look at the page
    if not is_own_problem and not is_problem_folder(page.root, folder):
        return True
    return bool(owner_of(page, file)) and not is_problem_file(name)


def shelved_files(prose: Prose) -> list[str]:
    files = dict.fromkeys(include.file for include in prose.includes)
    return [file for file in files if is_shelved(prose.page, file)]


def import_folder(root: Path, file: str) -> str:
    """From which a module is imported: its own folder, or the one that holds its package."""
    return _folders_up_to_import(root, file)[-1]


def _folders_up_to_import(root: Path, file: str) -> list[str]:
    folders = [posixpath.dirname(file)]
    while folders[-1] and _belongs_above(root / "snippets" / folders[-1]):
        folders.append(posixpath.dirname(folders[-1]))
    return folders


def _belongs_above(folder: Path) -> bool:
    return folder.name == _TESTS_FOLDER or (folder / _PACKAGE).is_file()


def tests_of(root: Path, file: str) -> list[str]:
    """Those beside a module or its package, there or in a folder `tests`."""
    folders = _folders_up_to_import(root, file)
    folders += [posixpath.join(folder, _TESTS_FOLDER) for folder in folders]
    files = [each for folder in dict.fromkeys(folders) for each in _files_in(root, folder)]
    return sorted(each for each in files if fnmatchcase(posixpath.basename(each), _TESTS))


def cases_folder(root: Path, file: str) -> str | None:
    """The folder whose cases/ run this program or hold this case. A problem's are its own."""
    if _is_program(file):
        folder = posixpath.dirname(file)
    elif file.endswith((".in", ".out")) and "/cases/" in f"/{file}":
        folder = f"/{file}".rpartition("/cases/")[0].removeprefix("/")
        if not programs_in(root, folder):
            return None
    else:
        return None
    has_cases = (root / "snippets" / folder / "cases").is_dir()
    return folder if has_cases and not is_problem_folder(root, folder) else None


def programs_in(root: Path, folder: str) -> list[str]:
    return [file for file in _files_in(root, folder) if _is_program(file)]


def _is_program(file: str) -> bool:
    name = posixpath.basename(file)
    return bool(language_of(name)) and not any(fnmatchcase(name, each) for each in _NOT_PROGRAMS)


def _files_in(root: Path, folder: str) -> list[str]:
    place = root / "snippets" / folder
    entries = sorted(place.iterdir()) if place.is_dir() else []
    names = [entry.name for entry in entries if entry.is_file() and not is_litter(entry.name)]
    return [posixpath.join(folder, name) for name in names]
