"""Speed never costs truth: a cached build is the uncached one, byte for byte."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from tally import Tally

from haeseol.base.cache import Cache
from haeseol.site.state import State

OTHER = "docs/problems/own/other.md"


def start(site, target, **settings):
    command = [sys.executable, "-m", "mkdocs", "build", "-d", site.root.parent / target]
    env = os.environ | {"SOURCE_DATE_EPOCH": "1798156800"} | settings
    return subprocess.Popen(command, cwd=site.root, env=env, stderr=subprocess.PIPE, text=True)


def finish(site, target, process):
    """The warnings and every file of a build."""
    log = process.communicate()[1]
    assert process.returncode == 0, log
    folder = site.root.parent / target
    files = {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    return re.findall(r"WARNING +-.*", log), files


def uncached(site, **settings):
    return finish(
        site, "plain", start(site, "plain", HAESEOL_NO_CACHE="1", FAST="false", **settings)
    )


def cached(site, **settings):
    return finish(site, "fast", start(site, "fast", **settings))


def assert_same(built, expected):
    assert built[0] == expected[0]
    assert built[1].keys() == expected[1].keys()
    assert [name for name in built[1] if built[1][name] != expected[1][name]] == []


@pytest.fixture
def site(site):
    site.edit("mkdocs.yml", "- haeseol", "- haeseol: {fast: !ENV [FAST, true]}")
    site.copy_problem("own/other", title="둘째")
    site.write(
        "docs/topics/math.md", "---\ntitle: 수학\n---\n\n[둘째](../problems/own/other.md#접근)\n"
    )
    site.append(site.PAGE, "\n[없음](none.md), [둘째](other.md#힌트), [절](#없는-절)\n")
    return site


def rename(site):
    site.path(OTHER).rename(site.path("docs/problems/own/none.md"))
    site.path("snippets/own/other").rename(site.path("snippets/own/none"))
    site.edit("docs/problems/own/none.md", "own/other", "own/none")


def delete(site):
    site.path("docs/problems/own/none.md").unlink()
    shutil.rmtree(site.path("snippets/own/none"))


@pytest.mark.thorough(uses=[])
def test_after_every_kind_of_edit(site):
    edits = {
        "page": lambda site: site.edit(OTHER, "## 힌트", "## 귀띔"),
        "title": lambda site: site.edit(OTHER, "둘째", "셋째"),
        "sidebar": lambda site: site.edit(
            "docs/topics/math.md", "title: 수학", "title: 산수\ntags: 수학"
        ),
        "tag": lambda site: site.edit(OTHER, "[수학]", "[재귀]"),
        "snippet": lambda site: site.edit("@solution.py", "그대로다", "같다"),
        "case": lambda site: site.write("@cases/sample-1.in", "90 24\n"),
        "figure": lambda site: site.edit("@figures.py", "84 30", "21 13"),
        "config": lambda site: site.append(
            "mkdocs.yml", "markdown_extensions: [smarty, nl2br]\ncopyright: 나\n"
        ),
        "rename": rename,
        "delete": delete,
    }
    previous = cached(site)
    assert len(previous[0]) == 2
    for name, edit in edits.items():
        edit(site)
        built = cached(site)
        assert built != previous, name
        assert_same(built, uncached(site))
        previous = built


@pytest.mark.thorough(uses=[])
def test_after_a_dependency_changes_its_version(site, tmp_path):
    site.append("mkdocs.yml", "markdown_extensions: [stamp]\n")
    for version in "12":
        library = tmp_path / f"library{version}"
        (library / f"stamp-{version}.0.dist-info").mkdir(parents=True)
        (library / "stamp.py").write_text(
            "import markdown\n"
            "class Stamp(markdown.Extension):\n"
            "    run = staticmethod(lambda html: html + 'stamp" + version + "')\n"
            "    def extendMarkdown(self, md): md.postprocessors.register(self, 'stamp', 0)\n"
            "makeExtension = Stamp\n"
        )
        files = cached(site, PYTHONPATH=str(library))[1]
        assert f"stamp{version}".encode() in files[Path("index.html")]


@pytest.mark.thorough(uses=[])
def test_a_cache_in_any_state_ends_in_the_right_site(site):
    expected = uncached(site)
    cache = site.path(".cache/haeseol")
    assert not cache.exists()

    killed = start(site, "fast")
    while not any(cache.glob("*")) and killed.poll() is None:
        time.sleep(0.005)
    killed.kill()
    killed.communicate()
    both = {target: start(site, target) for target in ["fast", "second"]}
    for target, process in both.items():
        assert_same(finish(site, target, process), expected)

    damages = [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9] + b"x" * 9,
        lambda _: b"",
    ]
    for index, path in enumerate(sorted(cache.iterdir())):
        path.write_bytes(damages[index % 3](path.read_bytes()))
    assert_same(cached(site), expected)

    # Root ignores permissions, but nobody can make a folder where a file stands.
    shutil.rmtree(cache)
    cache.write_text("")
    assert_same(cached(site), expected)


def test_an_unchanged_site_runs_nothing_again(site):
    tally = Tally()
    site.append("@brute.py", tally.line)
    cached(site)
    site.append(OTHER, "\n덧붙임.\n")
    assert len(tally.take()) == 1
    cached(site)
    assert tally.take() == []


def test_an_edit_of_the_prose_runs_no_program_again(site):
    tally = Tally()
    site.write("docs/index.md", "# 홈\n")  # a borrowed figure follows its problem's whole page
    for name in "@solution.py", "@figures.py":
        site.append(name, tally.line)
    site.append(site.PAGE, "\n```pycon\n>>> import figures\n>>> 1 + 1\n2\n```\n")

    def runs():
        faults = State(site.root, drafts=False).faults()
        return bool(tally.take()), [fault.path for fault in faults]

    assert runs() == (True, [])
    site.edit(site.PAGE, "## 힌트", "한 줄 더.\n\n## 귀띔")
    site.edit(site.PAGE, "title: 최대공약수", "title: 호제법")
    assert runs() == (False, [])
    site.edit(site.PAGE, "1 + 1", "1 + 2")
    assert runs() == (True, [site.PAGE])
    site.edit(site.PAGE, "1 + 2", "1 + 1")
    # The page's report was made from kept runs, and still follows what only those read.
    site.write("docs/data.txt", "")
    site.append("@brute.py", f"print(open({str(site.path('docs/data.txt'))!r}).read())\n")
    assert runs() == (True, [])
    site.append(site.PAGE, "\n덧붙임.\n")
    assert runs() == (False, [])
    site.write("docs/data.txt", "0")
    assert runs() == (True, [f"{site.FOLDER}/brute.py"])


def test_pruning_keeps_what_was_used_last(tmp_path):
    cache = Cache(tmp_path)
    for age, key in enumerate("abc"):
        cache.put_bytes(key, b"x" * 96)
        os.utime(cache.folder / key, (time.time() - 100 * age - 100,) * 2)
    assert cache.get_bytes("c")
    cache.prune(limit=200)
    assert [bool(cache.get_bytes(key)) for key in "abc"] == [True, False, True]


@pytest.mark.thorough(uses=[])
def test_a_notebook_follows_every_file_that_it_reads(site):
    code = "import helper\nprint(helper.V, open('data.txt').read())"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    site.write("docs/notebooks/own/gcd.ipynb", nbformat.writes(notebook))
    for helper, data in ["11", "21", "22"]:
        site.write("docs/notebooks/own/helper.py", f"V = {helper}\n")
        site.write("docs/notebooks/own/data.txt", data)
        assert f">{helper} {data}".encode() in cached(site)[1][Path("notebooks/own/gcd/index.html")]
