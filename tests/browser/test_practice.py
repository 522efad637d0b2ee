"""The judge in the browser."""

import re

import pytest
from playwright.sync_api import expect
from programs import ORDINARY

from haeseol.checks.testing import skip_or_fail
from haeseol.content.languages import PYTHON
from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.trials import Judge
from haeseol.runners.native.workspace import Submission, Workspace
from haeseol.site import packages

Z = "problems/boj/1074/"


@pytest.fixture(scope="module", autouse=True)
def vendored(repository):
    if packages.vendored(repository) != packages.PACKAGES:
        skip_or_fail("Pyodide is not installed: haeseol vendor")


def open_panel(page, url):
    page.goto(url)
    page.get_by_text("내 코드 채점", exact=True).click()


def judge(page, source):
    buffer = source.encode() if isinstance(source, str) else source
    file = {"name": "a.py", "mimeType": "text/plain", "buffer": buffer}
    page.locator("[data-part=file]").set_input_files(file)
    page.get_by_role("button", name="채점", exact=True).click()
    return page.locator("[data-verdict]").get_attribute("data-verdict", timeout=90_000)


@pytest.mark.parametrize("number", ["1074", "14891", "15685"])
def test_verdicts_are_those_of_the_terminal(page, base, repository, number):
    problem = load_problem(load_page(repository, f"problems/boj/{number}.md"))
    workspace = Workspace(problem)
    open_panel(page, f"{base}problems/boj/{number}/")
    for name in [n for n in problem.named("wrong") + problem.solutions if n.endswith(".py")]:
        source = problem.sources[name]
        submission = Submission(workspace, name, source, PYTHON)
        result = Judge(workspace.code, submission, submission.described).decide()
        assert (result.verdict == "AC") == name.startswith("solution")
        assert judge(page, source) == result.verdict, name
        if f"| {name}" in problem.page.text and name.startswith("wrong"):
            expect(page.locator("[data-verdict] pre").first).to_have_text(result.input)
            anchor = name.removesuffix(".py")
            expect(page.locator("[data-verdict] a")).to_have_attribute("href", f"#{anchor}")
    expect(page.get_by_role("button", name="풀었음")).to_have_attribute("aria-pressed", "true")
    wasm = [url for url in page.requests if url.endswith(".wasm")]
    assert 0 < len(wasm) <= 2  # one worker: its check that the file is there, and its load


@pytest.fixture(scope="module")
def sums(shared_site, publish, tmp_path_factory):
    """A site without the npm packages, whose one problem is to add 3 and 4."""
    site = shared_site
    site.write("snippets/own/sum/solution.py", ORDINARY["no guard"])
    for name in ["sample-1", "again"]:
        site.write(f"snippets/own/sum/cases/{name}.in", "3 4\n")
        site.write(f"snippets/own/sum/cases/{name}.out", "7\n")
    front = "title: 합\ndate: 2026-12-25\ntags: 수학\ntime_limit: 1\nmemory_limit: 128"
    code = '```python\n--8<-- "own/sum/solution.py"\n```'
    site.write("docs/problems/own/sum.md", f"---\n{front}\n---\n{code}\n")
    with publish(site.root, tmp_path_factory.mktemp("sums")) as url:
        yield url + "problems/own/sum/"


def stand_in_for_the_cdn(page, repository):
    def answer(route):
        file = route.request.url.removeprefix(f"{packages.CDN}/")
        headers = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(path=packages.vendor_folder(repository) / file, headers=headers)

    page.context.route(f"{packages.CDN}/**", answer)


@pytest.fixture(scope="module")
def panel(new_page, sums, repository):
    with new_page() as page:
        stand_in_for_the_cdn(page, repository)
        open_panel(page, sums)
        expect(page.locator(".cm-editor")).to_be_visible()
        yield page
        page.complaints.clear()  # the CDN, and the fatal error that one test causes


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_programs(panel, name):
    assert judge(panel, ORDINARY[name]) == "AC", panel.locator("[data-verdict]").inner_text()


def test_a_file_saved_on_windows(panel):
    assert judge(panel, "# 합\r\nprint(len('가') + 6)\r\n".encode("cp949")) == "AC"


def test_runs_share_nothing(panel):
    source = """\
import builtins, math, os, sys
print(7 if math.pi > 3 and not os.listdir() and sys.getrecursionlimit() < 2000 else 0, flush=True)
math.pi = 0
open("left", "w").close()
sys.setrecursionlimit(5000)
builtins.print = builtins.len = None
sys.stdout.close()
"""
    assert judge(panel, source) == "AC", panel.locator("[data-verdict]").inner_text()


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("x = 1\nprint([][x])", "RE", "2번째 줄"),
        ("x = 1\nif x", "CE", "2번째 줄"),
        ("def f(): f()\nf()", "RE", "RecursionError"),
        ("print('<img src=x>')", "WA", "<img src=x>"),
        ("import os; os.write(1, b'\\xff')", "WA", "\ufffd"),
        ("while True: print('x' * 99)", "OLE", "출력 초과"),
        ("a = []\nwhile True: a.append(bytearray(10**7))", "MLE", "메모리 초과"),
        ("while True: pass", "TLE", "시간 초과"),
        (
            "import sys\nsys.setrecursionlimit(10**6)\n"
            "def f(n): return n and sum(map(f, [n - 1]))\nprint(f(20000) + 7)",
            "LIMIT",
            "틀렸다는 뜻이 아닙니다",
        ),
    ],
    ids=lambda value: value[:16],
)
def test_a_failure_keeps_the_draft_and_the_next_run_works(panel, source, verdict, words):
    assert judge(panel, source) == verdict, panel.locator("[data-verdict]").inner_text()
    expect(panel.locator("[data-verdict]")).to_contain_text(words)
    assert panel.locator("[data-part=code]").input_value() == source
    assert judge(panel, "print(7)") == "AC"


def test_typing_own_input_stopping_and_the_draft(page, base):
    page.goto(base + Z, wait_until="networkidle")
    assert not [url for url in page.requests if re.search(r"vendor|\.json", url)]
    page.get_by_text("내 코드 채점", exact=True).click()
    editor = page.locator(".cm-content")
    editor.click()
    page.keyboard.type("if input():\nprint(5)  # ")
    page.keyboard.insert_text("다섯")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="채점", exact=True)).to_be_focused()

    output = page.locator("[data-part=output]")
    for text, words in [("2 0 3 ", "답이 맞습니다"), ("2 0 2", "틀렸습니다"), ("2 4 0", "2^N보다")]:
        page.get_by_label("내 입력으로").fill(text)
        page.get_by_role("button", name="실행", exact=True).click()
        expect(output).to_contain_text(words)

    open_panel(page, base + Z)
    assert editor.inner_text() == "if input():\n    print(5)  # 다섯"
    page.get_by_role("button", name="채점", exact=True).click()
    page.get_by_role("button", name="멈춤").click()
    expect(page.locator("[data-part=progress]")).to_have_text("멈췄습니다.")
    assert judge(page, "print(5)") == "WA"


def test_a_failed_load_says_so_and_can_be_tried_again(page, sums, repository):
    open_panel(page, sums)
    expect(page.locator("[data-part=progress]")).to_contain_text("불러오지 못했습니다")
    stand_in_for_the_cdn(page, repository)
    page.get_by_role("button", name="다시 불러오기").click()
    expect(page.locator(".cm-editor")).to_be_visible()
    assert judge(page, "print(7)") == "AC"
    assert any(complaint.startswith(packages.CDN) for complaint in page.complaints)
    page.complaints.clear()
