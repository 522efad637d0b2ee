"""The browser code's logic, under `node --test`. It needs no browser and no build."""

import subprocess
from pathlib import Path

import pytest

SUITES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda path: path.name)
def test_suite(suite, need_language):
    need_language(suite.name)
    done = subprocess.run(["node", "--test", suite], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
