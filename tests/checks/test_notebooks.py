import os

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

NOTEBOOK = "docs/notebooks/own/gcd.ipynb"
IMPORT = 'import sys\nsys.path.insert(0, "../../../snippets/own/gcd")\nfrom solution import gcd'


def write(site, *cells):
    site.write(NOTEBOOK, nbformat.writes(new_notebook(cells=list(cells))))


def test_a_notebook_becomes_a_light_page_and_reruns_only_when_a_snippet_changes(site, tmp_path):
    runs = tmp_path / "runs"
    write(
        site,
        new_markdown_cell("# 실험\n\n## 큰 수\n\n$2^N$과 [해설](../../problems/own/gcd.md#접근)"),
        new_code_cell(f"{IMPORT}\nprint(gcd.__doc__, '<b>', gcd(12, 18), sys.modules['solution'])"),
        new_code_cell("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('한글');"),
        new_code_cell("import os\nopen(os.environ['RUNS'], 'a').write('x');"),
    )
    site.write("docs/notebooks/own/gcd.py", "print('not a page')\n")
    env = os.environ | {"RUNS": str(runs)}
    site.build(env=env)
    html = site.html("notebooks/own/gcd")
    assert len(html.encode()) < 100_000
    for part in [
        'id="큰-수"',
        "<math>",
        'href="../../../problems/own/gcd/#접근"',
        "None &lt;b&gt; 6",
    ]:
        assert part in html
    assert "Glyph" not in html and str(site.root) not in html and "https://" not in html
    assert "한글" in site.read("site/notebooks/own/gcd/gcd-plot-1.svg")
    assert "notebooks/own/gcd/" in site.html("problems/own/gcd")

    site.append(site.PAGE, "\n덧붙임.\n")
    site.build(env=env)
    assert runs.read_text() == "x"
    site.edit("@solution.py", "-> int:\n", '-> int:\n    """바뀐 설명"""\n')
    site.build(env=env)
    assert runs.read_text() == "xx"
    assert "바뀐 설명 &lt;b&gt; 6" in site.html("notebooks/own/gcd")


def test_a_failing_cell_is_a_fault_at_its_line(site):
    write(site, new_code_cell(IMPORT), new_code_cell("x = 1\ngcd(x)"))
    [fault] = site.faults()
    assert fault.startswith(site.place(NOTEBOOK, "gcd(x)")) and "TypeError" in fault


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
