"""The judge.py that a reader downloads, in a Python with nothing installed."""

import base64
import json
import os
import subprocess
import sys
import venv
from importlib.resources import files

import pytest

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import to_json
from haeseol.site.packages import judge_sources

# Right only if the Korean string is read as it was written.
RIGHT = "import math\nprint(math.gcd(*map(int, input().split())) + ord('똠') - 0xB620)\n"


@pytest.fixture(scope="module")
def judge(shared_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reader")
    spec = load_problem(load_page(shared_site.root, "problems/own/gcd.md")).spec()
    data = {"files": json.loads(judge_sources()), "problem": to_json(spec), "page": ""}
    template = files("haeseol.site") / "theme/assets/haeseol/download.py.txt"
    packed = base64.b64encode(json.dumps(data).encode()).decode()
    (folder / "judge.py").write_text(template.read_text("utf-8").replace("@DATA@", packed), "utf-8")
    venv.create(folder / "bare", symlinks=os.name == "posix")
    python = folder / "bare" / ("Scripts" if sys.platform == "win32" else "bin") / "python"

    def judge(program, *options):
        (folder / "mine.py").write_bytes(program)
        command = [python, "judge.py", *options, "mine.py"]
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")

    judge.folder = folder
    return judge


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_a_right_program_passes_however_it_was_saved(judge, encoding):
    done = judge(RIGHT.replace("\n", "\r\n").encode(encoding))
    assert (done.returncode, "맞았습니다" in done.stdout) == (0, True), done.stdout + done.stderr


def test_unreadable_bytes_are_refused_and_not_judged(judge):
    done = judge(b"pass\n# \xff\xff\n")
    assert done.returncode == 2 and done.stderr.startswith("mine.py:2: 글자를 읽을 수 없습니다")


@pytest.mark.thorough(uses=[])
def test_it_finds_the_faulty_line_unless_told_not_to(judge):
    wrong = b"a, b = map(int, input().split())\nwhile b > 1:\n    a, b = b, a % b\nprint(a)\n"
    assert json.loads(judge(wrong, "--json").stdout)["fix_line"] == 2
    assert json.loads(judge(wrong, "--json", "--no-fix").stdout)["fix_line"] == 0


@pytest.mark.thorough(uses=[])
def test_it_has_the_options_of_judge_and_run(judge):
    assert (
        json.loads(judge(b"print(0)", "--json", "--no-fix", "--save", "zero").stdout)["verdict"]
        == "WA"
    )
    saved = (judge.folder / "zero.in").read_text()
    assert judge(b"print(-1)", "--save", "zero").returncode == 2
    assert (judge.folder / "zero.in").read_text() == saved
    assert judge(RIGHT.encode(), "--input", "zero.in").returncode == 0
    for options in ["run"], ["--case", "sample-1"]:
        done = judge(b"print(777)", *options)
        assert done.returncode == 1 and "sample-1" in done.stdout and "777" in done.stdout
    assert judge(b"print(0)", "run", "--json").returncode == 2
