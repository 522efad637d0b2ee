"""A test marked `thorough(uses=[problem ids])` is skipped while all that it passed on is unchanged:
the package, what is installed, the tests of its folder, and those problems of this site."""

import pytest

from haeseol.base.cache import Cache, digest, digest_path, environment
from haeseol.checks.verify import tools

KEY, PASSED = pytest.StashKey[str](), pytest.StashKey[bool]()


def key_of(item, problems):
    root = item.config.rootpath
    files = [*root.glob("tests/*.py"), *root.glob("mkdocs.yml")]
    folders = [item.path.parent]
    for problem in problems:
        files += root.glob(f"docs/*/{problem}.*")
        folders.append(root / "snippets" / problem)
    contents = [*(file.read_bytes() for file in sorted(files)), *map(digest_path, folders)]
    return digest("test", item.nodeid, environment("."), tools(), *contents)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if (mark := item.get_closest_marker("thorough")) and "uses" in mark.kwargs:
        item.stash[KEY] = key_of(item, mark.kwargs["uses"])
        if Cache(item.config.rootpath).get(item.stash[KEY]):
            pytest.skip("it has passed on these same files")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.when == "call" and report.passed and KEY in item.stash:
        item.stash[PASSED] = True
    # A browser test's console is checked as its page closes.
    elif report.when == "teardown" and report.passed and PASSED in item.stash:
        Cache(item.config.rootpath).put(item.stash[KEY], True)
    return report
