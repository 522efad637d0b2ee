import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.thorough(uses=[])

TEST = """\
import pathlib, pytest

@pytest.mark.thorough(uses=["own/gcd"])
def test_it():
    assert not pathlib.Path("broken").exists()
"""


def test_only_a_pass_is_remembered_and_only_until_what_it_uses_changes(site):
    site.write("tests/test_it.py", TEST)
    site.write("pytest.ini", "[pytest]\nmarkers = thorough\n")
    shutil.copy(Path(__file__).with_name("remembering.py"), site.path("tests/conftest.py"))

    def outcome():
        return site.run("pytest", "-q", "tests/test_it.py").stdout.splitlines()[-2].split()[1]

    site.write("broken", "")
    assert [outcome(), outcome()] == ["failed", "failed"]
    site.path("broken").unlink()
    assert outcome() == "passed"
    site.copy_problem("own/other")
    assert outcome() == "skipped"
    for name in "@solution.py", site.PAGE, "tests/test_it.py":
        site.append(name, "\n")
        assert outcome() == "passed", name


def test_a_run_ends_with_how_many_ran_and_how_many_were_remembered(site):
    others = (
        "\ndef test_always(): pass\n"
        "def test_observed(remembered):\n"
        "    from haeseol.checks.report import Report\n"
        "    remembered(['name'], Report)\n"
    )
    site.write("tests/test_it.py", TEST + others)
    site.write("pytest.ini", "[pytest]\nmarkers = thorough\n")
    shutil.copy(Path(__file__).with_name("remembering.py"), site.path("tests/conftest.py"))
    for options, counts in ([], "3 ran, 0 remembered"), (["-n", "1"], "1 ran, 2 remembered"):
        done = site.run("pytest", "-q", "tests/test_it.py", *options)
        assert done.stdout.splitlines()[-1].startswith(counts)
