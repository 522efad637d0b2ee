"""What `haeseol vendor` does to Pyodide. The browser's tests then run on the result."""

import shutil
import subprocess
from pathlib import Path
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


# Gives the judge's modules that had to be compiled, and a constant of one of them.
START = """
import { json } from "node:stream/consumers";
const [runtime, installer] = process.argv.slice(1);
const pyodide = await (await import(runtime)).loadPyodide();
(await import(installer)).installJudge(pyodide, await json(process.stdin));
pyodide.pyimport("haeseol.runners.pyodide.bytecode").unpack();
pyodide.runPython(`
import sys
files = set()
sys.addaudithook(lambda event, args: event == "compile" and files.add(str(args[1])))
from haeseol.runners.pyodide import entry
print([file for file in files if file.startswith("/judge")], entry.STEP_SECONDS)
`);
"""


@pytest.mark.thorough(uses=[])
def test_the_judge_s_bytecode_is_used_only_for_the_text_that_it_was_made_of(
    repository, tmp_path, monkeypatch
):
    if not (found := list(packages.vendor_folder(repository).glob("pyodide@*"))):
        skip_or_fail("Pyodide is not installed: haeseol vendor")
    runtime = shutil.copytree(found[0], tmp_path / "pyodide") / "pyodide.mjs"
    installer = Path(packages.__file__).parent / "theme/assets/haeseol/sources.mjs"
    command = ["node", "--input-type=module", "-e", START, runtime.as_uri(), installer.as_uri()]
    newer = packages.judge_sources().replace("STEP_SECONDS = 8", "STEP_SECONDS = 9")

    def start():
        return subprocess.check_output(command, input=newer, encoding="utf-8").strip()

    precompile(runtime)
    assert start() == "['/judge/haeseol/runners/pyodide/entry.py'] 9"
    monkeypatch.setattr("haeseol.cli.vendor.judge_sources", lambda: newer)
    precompile(runtime)
    assert start() == "[] 9"
    made = runtime.with_name("python_stdlib.zip").stat().st_mtime_ns
    precompile(runtime)
    assert runtime.with_name("python_stdlib.zip").stat().st_mtime_ns == made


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
