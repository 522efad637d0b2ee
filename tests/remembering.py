"""What has passed is not run again, and a run ends by saying how much that was.

A test marked `thorough(uses=[problem ids])` is skipped while all that it passed on is unchanged:
the package, what is installed, the tests of its folder, and those problems of this site.
A test of this site's pages uses the fixture `remembered`, which observes what it reads.
"""

from functools import partial

import pytest

from haeseol.base.cache import Cache, digest, digest_path, environment
from haeseol.checks import verify

KEY, PASSED = pytest.StashKey[str](), pytest.StashKey[bool]()
REMEMBERED = ("remembered", True)  # a report's property, which also comes back from xdist's workers


@pytest.fixture
def remembered(request, monkeypatch):
    """`verify.remembered` for this site. It also counts the test's calls of `thorough_report`."""
    was_recalled, original = [], verify.remembered

    def report_of(root, name, work):
        def noted():
            was_recalled[-1] = False
            return work()

        was_recalled.append(True)
        return original(root, name, noted)

    monkeypatch.setattr(verify, "remembered", report_of)
    yield partial(report_of, request.config.rootpath)
    if was_recalled and all(was_recalled):
        request.node.user_properties.append(REMEMBERED)


def key_of(item, problems):
    root = item.config.rootpath
    files = [*root.glob("tests/*.py"), *root.glob("mkdocs.yml")]
    folders = [item.path.parent]
    for problem in problems:
        files += root.glob(f"docs/*/{problem}.*")
        folders.append(root / "snippets" / problem)
    contents = [*(file.read_bytes() for file in sorted(files)), *map(digest_path, folders)]
    return digest("test", item.nodeid, environment("."), verify.tools(), *contents)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if (mark := item.get_closest_marker("thorough")) and "uses" in mark.kwargs:
        item.stash[KEY] = key_of(item, mark.kwargs["uses"])
        if Cache(item.config.rootpath).get(item.stash[KEY]):
            item.user_properties.append(REMEMBERED)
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


def pytest_unconfigure(config):
    """This comes after pytest's own last line."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if not terminal or hasattr(config, "workerinput"):
        return
    reports = [each for group in terminal.stats.values() for each in group if hasattr(each, "when")]
    recalled = {
        each.nodeid for each in reports if REMEMBERED in getattr(each, "user_properties", ())
    }
    ran = {each.nodeid for each in reports if each.when == "call" and not each.skipped} - recalled
    terminal.write_line(f"{len(ran)} ran, {len(recalled)} remembered from an earlier pass")
