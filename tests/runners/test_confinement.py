"""Whatever an author's code does, the author's files stay as they were."""

import sqlite3
from contextlib import closing

import pytest
from programs import program_of

from haeseol.base import landlock
from haeseol.content.spec import Limits
from haeseol.runners.native.runner import Runner

needs_landlock = pytest.mark.skipif(not landlock.version(), reason="needs Landlock")
JAVA = """public class Main { public static void main(String[] a) throws Exception {
    new java.io.FileWriter(new java.util.Scanner(System.in).nextLine()).close(); } }"""
# Each empties the file that its input names.
EMPTIERS = {
    "a.py": "open(input(), 'w')",
    "b.py": "import os, sys; sys.exit(os.system(': > ' + input()) > 0)",
    "c.py": "import ctypes, sys; sys.exit(ctypes.CDLL(None).creat(input().encode(), 0o600) < 0)",
    "a.c": '#include <stdio.h>\nint main() { char p[999]; scanf("%s", p); return !fopen(p, "w"); }',
    "a.js": "const fs = require('fs'); fs.writeFileSync(fs.readFileSync(0, 'utf8').trim(), '')",
    "Main.java": JAVA,
}


@pytest.fixture(scope="module", params=[True, False], ids=["fork", "plain"])
def runner(request):
    with closing(Runner(fork=request.param)) as runner:
        yield runner


@pytest.mark.parametrize(
    "name",
    [name if name == "a.py" else pytest.param(name, marks=needs_landlock) for name in EMPTIERS],
)
def test_a_program_writes_in_its_own_folder_alone(runner, need_language, tmp_path, name):
    need_language(name)
    file, limits = tmp_path / "result.csv", Limits(10, 512)
    file.write_text("kept")
    program = runner.prepare(program_of(name, EMPTIERS[name]))
    assert runner.run(program, "own.txt\n", limits).failure == ""
    assert runner.run(program, f"{file}\n", limits).failure == "RE"
    if name.endswith((".js", ".java")):
        runner.run_warm(program, f"{file}\n", limits, 1000)
    assert file.read_text() == "kept"


@pytest.mark.parametrize(
    "statement",
    [
        "db = sqlite3.connect(here / 't.db'); _ = db.execute('delete from t'); db.commit()",
        "_ = (here / 't.db').rename(here / '../../../data/moved')",
        "shutil.rmtree(here)",
        "(here / 't.db').chmod(0)",
        "_ = (here / '../../../data/result.csv').write_text('gone')",
        "_ = subprocess.run([sys.executable, '-c', 'open(\"t.db\", \"w\")'], cwd=here, check=True)",
    ],
)
def test_an_example_that_writes_beside_itself_passes_in_a_copy(site, statement):
    site.write("data/result.csv", "kept")
    with closing(sqlite3.connect(site.path("@t.db"))) as db:
        db.executescript("create table t (x); insert into t values (1);")
    files = [site.path(name) for name in ("@t.db", "@solution.py", "data/result.csv")]
    before = [(file.read_bytes(), file.stat().st_mode) for file in files]
    lines = [
        "import pathlib, shutil, solution, sqlite3, subprocess, sys",
        "here = pathlib.Path(solution.__file__).parent",
        statement,
    ]
    site.append(site.PAGE, "\n```pycon\n" + "".join(f">>> {line}\n" for line in lines) + "```\n")
    assert site.faults() == []
    assert [(file.read_bytes(), file.stat().st_mode) for file in files] == before


def test_a_figure_that_names_the_real_file_is_refused_at_its_line(site):
    site.write("data/result.csv", "kept")
    site.append("@figures.py", f"open({str(site.path('data/result.csv'))!r}, 'w')\n")
    [fault] = site.faults()
    assert fault.startswith(site.place("@figures.py", "open(")) and "바꿀 수 없습니다" in fault
    assert site.read("data/result.csv") == "kept"
