"""site/ is a site as it was written for commit 0730d23. It is never edited, and must keep working.

The progress that a browser stored then is in browser/test_progress.py.
"""

import json
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import haeseol

pytestmark = pytest.mark.xdist_group("released")

ADDRESSES = """
    index.html 404.html feed.xml sitemap.xml CNAME dot.svg problems/index.html topics/index.html
    topics/adding/index.html notebooks/index.html notebooks/boj/1/index.html notebooks/boj/1/1.ipynb
    problems/boj/1/index.html problems/own/echo/index.html problems/codeforces/4A/index.html
"""


@pytest.fixture(scope="module")
def old(shared_site):
    shutil.rmtree(shared_site.root)
    shutil.copytree(Path(__file__).with_name("site"), shared_site.root)
    shared_site.build()
    return shared_site


def page(site, url):
    return BeautifulSoup(site.html(url), "html.parser")


def test_the_public_names():
    names = ["Frame", "Reader", "Step", "Table", "draw", "gen", "site_tests", "trace"]
    assert all(getattr(haeseol, name) for name in names) and haeseol.__all__ == names


def test_the_addresses(old):
    assert [name for name in ADDRESSES.split() if not old.path(f"site/{name}").is_file()] == []
    assert not old.path("site/later").exists()


def test_the_blocks(old):
    write_up = page(old, "problems/boj/1")
    assert [code.text for code in write_up.select(".hs-samples code")] == ["2\n3 4", "7"]
    assert write_up.select_one(".hs-hint summary").text == "힌트 1: 첫걸음"
    events = ["call total", "before add", "after add", "before add", "after add", "return total"]
    assert [p.text[3:-2] for p in write_up.select(".hs-frame p")] == events
    assert write_up.select_one(".hs-steps td").text == "7"
    assert [c.text for c in write_up.select("#wrong_skips_last .hs-pane code")] == [
        "1\n1",
        "1",
        "0",
    ]
    assert write_up.select("#slow_counting") and write_up.select("#hints")
    assert [box.pre.text.strip() for box in write_up.select(".hs-untested")] == [
        'typed = "by hand"'
    ]
    home = page(old, ".")
    assert home.select_one(".hs-frame p").text == "합은 7" and not home.select(".hs-untested")
    assert home.select_one("img[alt=점]")["width"] == "20"
    assert page(old, "notebooks/boj/1").select_one(".hs-output").text.strip() == "42"
    assert page(old, "topics/adding").select("[data-problem='boj/1']")


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        ("boj/1", ["Python 5초, 288 MB", "골드 V", "덧셈", "동적 계획법", "acmicpc.net/problem/1"]),
        ("own/echo", ["2초, 256 MB"]),
        ("programmers/2", ["Python 8초, 544 MB", "lessons/2"]),
        ("swea/3", ["Python 8초, 544 MB"]),
        ("codeforces/4A", ["Python 8초, 544 MB", "다이아몬드 III", "https://example.org/4A"]),
    ],
)
def test_the_front_matter(old, problem, words):
    header = str(page(old, f"problems/{problem}").select_one(".hs-problem"))
    assert [word for word in words if word not in header] == []
    assert problem != "own/echo" or "8초" not in header


def test_the_commands(old):
    def status(*arguments, **options):
        return old.run("haeseol", *arguments, **options).returncode

    wrong = old.run("haeseol", "judge", "1", "snippets/boj/1/wrong_skips_last.py", "--json")
    result = json.loads(wrong.stdout)
    fields = [
        "verdict",
        "tried",
        "origin",
        "input",
        "expected",
        "actual",
        "error",
        "line",
        "mistake",
    ]
    assert wrong.returncode == 1 and set(fields) <= set(result)
    assert (result["verdict"], result["mistake"]) == ("WA", "wrong_skips_last.py")
    assert status("judge", "boj/1", "snippets/boj/1/wrong_skips_last.py", "--save", "kept") == 1
    assert old.path("snippets/boj/1/cases/kept.out").exists()
    assert status("judge", "own/echo", "snippets/own/echo/solution.py") == 0
    assert status("judge", "own/none", "a.py") == 2
    assert status("new", "boj/2", "--title", "둘", "--from", "snippets/boj/1/solution.py") == 0
    assert status("case", "boj/2", "one", input="1\n5\n---\n5\n") == 0
    assert status("add", "boj/2", "brute") == 0
    assert status("check", "boj/2") == 1


@pytest.mark.thorough(uses=[])
def test_its_tests_pass(old):
    old.write("test_site.py", "from haeseol import site_tests\ntest_site = site_tests(__file__)\n")
    done = old.run("pytest", "-q")
    assert done.returncode == 0, done.text
