"""The workflow that `haeseol init` hands out: its steps redo nothing, and miss nothing."""

import shutil

import pytest
import yaml

from haeseol.checks import verify
from haeseol.checks.testing import site_tests
from haeseol.content.page import load_page


def steps_of(site):
    jobs = yaml.safe_load(site.read(".github/workflows/pages.yml"))["jobs"]
    return [step for job in jobs.values() for step in job["steps"]]


def test_it_has_pypy_beside_its_python(site):
    [setup] = [step for step in steps_of(site) if "setup-python" in step.get("uses", "")]
    *others, default = setup["with"]["python-version"].split()
    assert default.startswith("3.") and any(name.startswith("pypy3") for name in others)


def test_it_installs_once_builds_once_and_keeps_the_cache(site):
    steps = steps_of(site)
    commands = "".join(step.get("run", "") for step in steps)
    assert [commands.count(word) for word in ("pip install", "pytest", "mkdocs build")] == [1, 1, 1]
    kept = [step["with"]["path"] for step in steps if "actions/cache" in step.get("uses", "")]
    assert " ".join(kept).split() == [".venv", ".cache/vendor", ".cache/haeseol"]


def faults_by_test(root):
    [parameters] = site_tests(root).pytestmark
    return {check.name: [str(f) for f in check.run().faults] for check in parameters.args[1]}


@pytest.mark.thorough(uses=[])
def test_a_new_checkout_with_the_cache_checks_only_the_edited_page(site, tmp_path, monkeypatch):
    site.copy_problem("own/other", title="다른 문제")
    assert not any(faults_by_test(site.root).values())
    checkout = shutil.copytree(site.root, tmp_path / "checkout", copy_function=shutil.copy)
    with (checkout / "docs/problems/own/other.md").open("a", encoding="utf-8") as page:
        page.write("\n한 문장을 더한다.\n")

    ran, run = [], verify.Check.run
    monkeypatch.setattr(verify.Check, "run", lambda check: ran.append(check.name) or run(check))
    assert not any(faults_by_test(checkout).values())
    assert "own/other-solution.py-generated" in ran
    assert not [name for name in ran if name.startswith("own/gcd-")]


@pytest.mark.thorough(uses=[])
def test_a_remembered_pass_does_not_hide_a_fault_that_only_generated_inputs_show(site):
    assert not any(faults_by_test(site.root).values())
    stored = [path.read_text("utf-8") for path in site.path("@cases").glob("*.in")]
    site.write(
        "@brute.py",
        "import math, sys\ntext = sys.stdin.read()\n"
        f"print(math.gcd(*map(int, text.split())) if text in {stored!r} else 0)\n",
    )
    assert verify.quick_report(load_page(site.root, "problems/own/gcd.md")).faults == []
    for _ in range(2):
        assert faults_by_test(site.root)["own/gcd"]
