"""What `haeseol vendor` does to Pyodide. The browser's tests then run on the result."""

import shutil
from zipfile import ZipFile

import pytest

from haeseol.checks.testing import skip_or_fail
from haeseol.cli.vendor import precompile
from haeseol.site import packages


def test_the_modules_that_the_judge_starts_with_are_bytecode_and_the_rest_is_source(repository):
    if not (found := list(packages.vendor_folder(repository).glob("pyodide@*/python_stdlib.zip"))):
        skip_or_fail("Pyodide is not installed: haeseol vendor")
    with ZipFile(found[0]) as library:
        names = set(library.namelist())
    assert {"typing.pyc", "dataclasses.pyc", "calendar.py"} <= names
    assert not {name + "c" for name in names} & names


@pytest.mark.parametrize("has_node", [True, False])
def test_a_pyodide_that_cannot_be_run_is_left_as_it_was(tmp_path, monkeypatch, capsys, has_node):
    with ZipFile(tmp_path / "python_stdlib.zip", "w") as library:
        library.writestr("os.py", "")
    (tmp_path / "pyodide.mjs").write_text("throw new Error('too old')")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    if not has_node:
        monkeypatch.setenv("PATH", "")
        assert not shutil.which("node")
    precompile(tmp_path / "pyodide.mjs")
    said = capsys.readouterr().out
    assert "실행하지 못했습니다" in said
    assert ("too old" in said) == has_node
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
