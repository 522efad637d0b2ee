import re
import subprocess
import sys
import time
from contextlib import suppress

import nbformat
import psutil
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from haeseol.base import landlock
from haeseol.notebooks import limits

NOTEBOOK = "docs/notebooks/own/gcd.ipynb"
IMPORT = 'import sys\nsys.path.insert(0, "../../../snippets/own/gcd")\nfrom solution import gcd'


def write(site, *cells):
    site.write(NOTEBOOK, nbformat.writes(new_notebook(cells=list(cells))))


@pytest.mark.thorough(uses=[])
def test_a_notebook_becomes_a_light_page_and_reruns_only_when_a_snippet_changes(site):
    write(
        site,
        new_markdown_cell("# 실험\n\n## 큰 수\n\n$2^N$과 [해설](../../problems/own/gcd.md#접근)"),
        new_code_cell("import sys\nfrom solution import gcd"),
        new_code_cell("print(gcd.__doc__, '<b>', gcd(12, 18), sys.modules['solution'])"),
        new_code_cell("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('한글');"),
        new_code_cell("import uuid\nprint(f'run {uuid.uuid4().hex}')"),
    )
    site.write("docs/notebooks/own/gcd.py", "print('not a page')\n")
    site.build()
    html = site.html("notebooks/own/gcd")
    assert len(html.encode()) < 100_000
    for part in [
        'id="큰-수"',
        "<math>",
        'href="../../../problems/own/gcd/#접근"',
        "None &lt;b&gt; 6",
    ]:
        assert part in html
    assert "설치해 둘 패키지: matplotlib." in BeautifulSoup(html, "html.parser").text
    assert "Glyph" not in html and str(site.root) not in html and "https://" not in html
    assert "한글" in site.read("site/notebooks/own/gcd/gcd-plot-1.svg")
    assert "notebooks/own/gcd/" in site.html("problems/own/gcd")

    site.append(site.PAGE, "\n덧붙임.\n")
    site.build()
    [run] = re.findall(r"run \w{32}", html)
    assert run in site.html("notebooks/own/gcd")
    site.edit("@solution.py", "-> int:\n", '-> int:\n    """바뀐 설명"""\n')
    site.build()
    assert run not in site.html("notebooks/own/gcd")
    assert "바뀐 설명 &lt;b&gt; 6" in site.html("notebooks/own/gcd")


def test_a_failing_cell_is_a_fault_at_its_line(site):
    write(site, new_code_cell(IMPORT), new_code_cell("x = 1\ngcd(x)"))
    [fault] = site.faults()
    assert fault.startswith(site.place(NOTEBOOK, "gcd(x)")) and "TypeError" in fault


def test_a_notebook_changes_a_copy_and_never_the_authors_files(site, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "notes.txt"
    outside.write_text("kept")
    site.write("data/result.csv", "kept")
    site.path("linked").symlink_to(outside.parent)
    real = str(site.path("data/result.csv"))
    beside = """
import os, pathlib, shutil, sqlite3, subprocess
os.chdir("../../..")
for file in pathlib.Path("data/result.csv"), pathlib.Path("linked/notes.txt"):
    assert file.read_text() == "kept"
    file.write_text("gone")
    assert file.read_text() == "gone"
sqlite3.connect("data/new.db").execute("create table t (x)")
shutil.rmtree("snippets")
"""
    unseen = f"subprocess.run(['sh', '-c', 'echo gone > $0; rm $0', {real!r}])"
    cells = [beside, unseen if landlock.version() else "", f"open({real!r}, 'w')"]
    write(site, *map(new_code_cell, cells))
    [fault] = site.faults()
    assert "3번째 셀" in fault and "바꿀 수 없습니다" in fault
    assert site.read("data/result.csv") == outside.read_text() == "kept"
    assert site.path("@solution.py").exists() and not site.path("data/new.db").exists()


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("for _ in range(10**4): print('x' * 9999)", "10 MB"),
        ("for _ in range(30): display('x' * 10**6)", "10 MB"),
        ("__import__('time').sleep(30)", "셀 하나는 2초"),
        ("kept = [b'x' * 10**8 for _ in range(24)]; __import__('time').sleep(30)", "2,048 MB"),
    ],
)
def test_a_notebook_past_a_limit_is_refused_at_its_cell(site, monkeypatch, source, words):
    if "초" in words:
        monkeypatch.setattr(limits, "CELL_SECONDS", 2)
    write(site, new_markdown_cell("# 실험"), new_code_cell(source))
    [fault] = site.faults()
    assert fault.startswith(site.place(NOTEBOOK, source)) and words in fault


@pytest.mark.thorough(uses=[])
@pytest.mark.skipif(sys.platform == "win32", reason="starts `sleep`")
def test_the_kernel_and_its_children_end_with_a_killed_build(site):
    write(
        site, new_code_cell("__import__('subprocess').Popen(['sleep', '50']); sum(range(10**10))")
    )
    command = [sys.executable, "-m", "haeseol", "check"]
    with psutil.Popen(command, cwd=site.root, stdout=subprocess.DEVNULL) as build:
        family = []
        while build.poll() is None and "sleep" not in [name for _, name in family]:
            time.sleep(0.2)
            with suppress(psutil.NoSuchProcess):
                family = [(process, process.name()) for process in build.children(recursive=True)]
        assert build.poll() is None
        [sleep] = [process for process, name in family if name == "sleep"]
        kernel = sleep.parent()
        build.kill()
    _, left = psutil.wait_procs([sleep, kernel], timeout=10)
    assert [process for process in left if process.status() != psutil.STATUS_ZOMBIE] == []


def test_a_file_that_is_no_notebook(site):
    site.write(NOTEBOOK, '{\n"cells": oops')
    assert site.faults()[0].startswith(f"{NOTEBOOK}:2: 노트북 형식이 아닙니다")


def test_our_own_notebooks_store_no_outputs(repository):
    paths = list(repository.glob("docs/notebooks/*/*.ipynb"))
    assert paths
    for path in paths:
        assert not any(cell.get("outputs") for cell in nbformat.read(path, 4).cells), path


@pytest.mark.xdist_group("built")
@pytest.mark.parametrize(
    "number",
    [pytest.param(n, marks=pytest.mark.thorough(uses=[f"boj/{n}"])) for n in (1074, 14891, 15685)],
)
def test_a_download_runs_cleanly_in_a_folder_and_leaves_it_alone(built, tmp_path, number):
    notebook = nbformat.read(built / f"notebooks/boj/{number}/{number}.ipynb", 4)
    (tmp_path / "solution.py").write_text("mine")
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"solution.py": "mine"}
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert not any(".md" in cell.source for cell in notebook.cells)
