"""The judge in the browser."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from programs import ORDINARY

from haeseol.checks.testing import skip_or_fail
from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.trials import Judge
from haeseol.runners.native.workspace import Workspace
from haeseol.site import packages

Z = "problems/boj/1074/"


@pytest.fixture(scope="module", autouse=True)
def vendored(repository):
    if len(packages.vendored(repository)) < len(packages.PACKAGES) - 1:
        skip_or_fail("Pyodide is not installed: haeseol vendor")


def open_panel(page, url):
    page.goto(url)
    page.get_by_text("내 코드 채점", exact=True).click()
    expect(page.get_by_role("combobox", name="언어", exact=True)).to_be_visible()


def judge(page, source, name="a.py"):
    buffer = source.encode() if isinstance(source, str) else source
    file = {"name": name, "mimeType": "text/plain", "buffer": buffer}
    page.locator("[data-part=file]").set_input_files(file)
    expect(page.locator("[data-verdict]")).to_have_count(0)
    page.get_by_role("button", name="채점", exact=True).click()
    return page.locator("[data-verdict]").get_attribute("data-verdict", timeout=600_000)


@pytest.mark.parametrize(
    "number",
    [pytest.param(n, marks=pytest.mark.thorough(uses=[f"boj/{n}"])) for n in (1074, 14891, 15685)],
)
def test_verdicts_are_those_of_the_terminal(page, base, repository, number):
    problem = load_problem(load_page(repository, f"problems/boj/{number}.md"))
    workspace = Workspace(problem)
    with page.expect_worker() as first:
        open_panel(page, f"{base}problems/boj/{number}/")
    for name in [n for n in problem.named("wrong") + problem.solutions if n.endswith(".py")]:
        source = problem.sources[name]
        result = Judge(workspace.code, workspace.executor, workspace.spec.program(name)).decide()
        assert (result.verdict == "AC") == name.startswith("solution")
        assert judge(page, source) == result.verdict, name
        if f"| {name}" in problem.page.text and name.startswith("wrong"):
            expect(page.locator("[data-verdict] pre").first).to_have_text(result.input)
            anchor = name.removesuffix(".py")
            expect(page.locator("[data-verdict] a")).to_have_attribute("href", f"#{anchor}")
    expect(page.get_by_role("button", name="풀었음")).to_have_attribute("aria-pressed", "true")
    assert first.value in page.workers  # the judge's was never replaced


@pytest.fixture(scope="module")
def sums(shared_site, publish, repository, tmp_path_factory):
    """A site with few of the npm packages, whose one problem is to add 3 and 4."""
    site = shared_site
    host_the_compiler(site, repository)
    site.write("snippets/own/sum/solution.py", ORDINARY["no guard"])
    for name in ["sample-1", "again"]:
        site.write(f"snippets/own/sum/cases/{name}.in", "3 4\n")
        site.write(f"snippets/own/sum/cases/{name}.out", "7\n")
    front = "title: 합\ndate: 2026-12-25\ntags: 수학\ntime_limit: 1\nmemory_limit: 128"
    code = '```python\n--8<-- "own/sum/solution.py"\n```'
    site.write("docs/problems/own/sum.md", f"---\n{front}\n---\n{code}\n")
    with publish(site.root, tmp_path_factory.mktemp("sums")) as url:
        yield url + "problems/own/sum/"


def host_the_compiler(site, repository):
    """Its 104 MB would take minutes to pass through the stand-in for the CDN."""
    for package in packages.vendored(repository):
        if package.name == packages.COMPILER:
            name = f"{package.name}@{package.version}"
            target = packages.vendor_folder(site.root) / name
            shutil.copytree(packages.vendor_folder(repository) / name, target)


def stand_in_for_the_cdn(page, repository):
    """It knows jsDelivr's form of address, and of each package what npm has under that version."""

    def answer(route):
        name, version, file = re.fullmatch(
            r".*?/npm/((?:@[^/]+/)?[^/@]+)@([^/]+)/(.+)", route.request.url
        ).groups()
        folder = packages.vendor_folder(repository) / f"{name}@{version}"
        manifest = json.loads((folder / "package.json").read_text("utf-8"))
        assert (manifest["name"], manifest["version"]) == (name, version)
        route.fulfill(path=folder / file, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route("https://cdn.jsdelivr.net/npm/**", answer)


def test_the_import_map_names_each_package_s_own_entry_and_all_that_it_imports(repository):
    hosted = packages.vendored(repository)
    for package in hosted:
        if package.name.startswith(("@codemirror", "@lezer")) and "legacy" not in package.name:
            folder = packages.vendor_folder(repository) / f"{package.name}@{package.version}"
            manifest = json.loads((folder / "package.json").read_text("utf-8"))
            assert manifest["module"].removeprefix("./") == package.files[0]
            imported = re.findall(
                r"(?m)^(?:im|ex)port .* from '(.+)';",
                (folder / package.files[0]).read_text("utf-8"),
            )
            assert set(imported) <= {other.name for other in hosted}


@pytest.fixture(scope="module")
def panel(new_page, sums, repository):
    with new_page() as page:
        stand_in_for_the_cdn(page, repository)
        open_panel(page, sums)
        expect(page.locator(".cm-editor")).to_be_visible()
        yield page
        page.complaints.clear()  # the CDN, and the fatal error that one test causes


@pytest.mark.parametrize("name", ORDINARY)
@pytest.mark.thorough(uses=[])
def test_ordinary_programs(panel, name):
    assert judge(panel, ORDINARY[name]) == "AC", panel.locator("[data-verdict]").inner_text()


@pytest.mark.thorough(uses=[])
def test_a_file_saved_on_windows(panel):
    assert judge(panel, "# 합\r\nprint(len('가') + 6)\r\n".encode("cp949")) == "AC"


@pytest.mark.thorough(uses=[])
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
        ("import sys\nsys.setrecursionlimit(10**6)\ndef f(n): f(n + 1)\nf(0)", "RE", "3번째 줄"),
        (
            "from collections import deque\nq = deque([0])\nwhile q: q += [[q.popleft()] * 999] * 2",
            "MLE",
            "3 4",
        ),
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
@pytest.mark.thorough(uses=[])
def test_a_failure_keeps_the_draft_and_the_next_run_works(panel, source, verdict, words):
    assert judge(panel, source) == verdict, panel.locator("[data-verdict]").inner_text()
    expect(panel.locator("[data-verdict]")).to_contain_text(words)
    assert panel.locator("[data-part=code]").input_value() == source
    assert judge(panel, "print(7)") == "AC"


@pytest.mark.thorough(uses=["boj/1074"])
def test_typing_own_input_stopping_and_the_draft(page, base):
    open_panel(page, base + Z)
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


@pytest.mark.thorough(uses=[])
def test_nothing_of_the_judge_is_fetched_until_its_panel_is_opened(page, sums):
    page.goto(sums, wait_until="networkidle")
    assert not [url for url in page.requests if re.search(r"vendor|\.json|practice\.js", url)]
    page.route("**/sheet.js", lambda route: route.abort())
    page.get_by_text("내 코드 채점", exact=True).click()
    expect(page.locator("[data-practice]")).to_contain_text("새로 고치세요")
    expect(page.get_by_label("내 코드", exact=True)).to_be_hidden()  # or typed code would be lost
    page.complaints.clear()


@pytest.mark.thorough
def test_a_failed_load_says_so_and_can_be_tried_again(page, sums, repository):
    open_panel(page, sums)
    expect(page.locator("[data-part=progress]")).to_contain_text("불러오지 못했습니다")
    stand_in_for_the_cdn(page, repository)
    page.get_by_role("button", name="다시 불러오기").click()
    expect(page.locator(".cm-editor")).to_be_visible()
    assert judge(page, "print(7)") == "AC"
    assert any(complaint.startswith(packages.CDN) for complaint in page.complaints)
    page.complaints.clear()


BEST = """\
n, r, c = map(int, input().split())
seen = [[0] * 2 for _ in range(2)]
def go(size, r, c):
    if size == 1:
        return 0
    size //= 2
    seen[r >= size][c >= size] += 1
    return ((c >= size) * 2 + (r >= size)) * size * size + go(size, r % size, c % size)
answer = go(2**n, r, c)
print(answer)
done = "<b>"
"""


@pytest.mark.thorough(uses=["boj/1074"])
def test_stepping_through_one_s_own_program_and_drawing_the_right_one(page, base):
    open_panel(page, base + Z)
    assert judge(page, BEST) == "WA"
    page.get_by_role("button", name="한 줄씩 보기").click()
    trace = page.locator("[data-trace]")
    running, state = trace.locator(".is-running"), trace.locator(".hs-trace__state")
    expect(running).to_contain_text("n, r, c =")
    trace.get_by_role("button", name="다음").click()
    assert trace.locator(".is-changed b").all_inner_texts() == ["n 바뀜", "r 바뀜", "c 바뀜"]
    for _ in range(12):
        if "return ((c" not in running.inner_text():
            trace.get_by_role("button", name="다음").click()
    expect(state).to_contain_text("go(")
    assert trace.locator(".hs-listing").evaluate("code => code.scrollWidth <= code.clientWidth")
    expect(state.locator("td.is-new")).to_have_count(1)
    trace.get_by_role("button", name="틀린 답을 내는 곳으로").click()
    expect(running).to_have_text("print(answer)")
    trace.get_by_role("slider").press("End")
    expect(state).to_contain_text("'<b>'")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("내 입력으로").fill("3 4 6")
    page.get_by_role("button", name="이 입력으로 풀이 그리기").click()
    drawn = page.locator("[data-view=draw] .hs-frames")
    assert drawn.inner_html() == page.locator("figure .hs-frames").first.inner_html()
    page.get_by_label("내 입력으로").fill("15 1 1")
    page.get_by_role("button", name="이 입력으로 풀이 그리기").click()
    expect(page.locator("[data-view=draw]")).to_contain_text("그릴 수 있습니다")

    assert judge(page, "def f(n):\n    return [][n]\nfor i in range(2000): pass\nf(1)") == "RE"
    page.get_by_role("button", name="한 줄씩 보기").click()
    trace.get_by_role("button", name="오류가 난 곳으로").click()
    expect(running).to_contain_text("return [][n]")
    expect(trace).to_contain_text("IndexError")
    assert judge(page, "while True: pass") == "TLE"
    page.get_by_role("button", name="한 줄씩 보기").click()
    trace.get_by_role("button", name="끝으로").click()
    expect(trace).to_contain_text("여기까지만")


def terminal_verdict(problem, name):
    workspace = Workspace(problem)
    return Judge(workspace.code, workspace.executor, workspace.spec.program(name)).decide().verdict


@pytest.mark.thorough(uses=["programmers/42748"])
def test_a_function_in_python_and_javascript(page, base, repository):
    problem = load_problem(load_page(repository, "problems/programmers/42748.md"))
    open_panel(page, base + "problems/programmers/42748/")
    expect(page.locator(".cm-content")).to_contain_text("def solution(array, commands):")
    page.get_by_role("combobox", name="언어", exact=True).select_option("java")
    expect(page.locator(".cm-content")).to_contain_text(
        "public int[] solution(int[] array, int[][] commands)"
    )
    names = ["solution.py", *(name for name in problem.sources if name.endswith(".js"))]
    verdicts = [judge(page, problem.sources[name], name) for name in names]
    assert verdicts == [terminal_verdict(problem, name) for name in names] and {"AC", "WA"} == set(
        verdicts
    )
    assert judge(page, "def solution(a, b):\n    print(1)") == "WA"
    expect(page.locator("[data-verdict]")).to_contain_text("돌려주지는 않았습니다")
    page.get_by_role("button", name="한 줄씩 보기").click()
    page.locator("[data-trace]").get_by_role("button", name="틀린 답을 내는 곳으로").click()
    expect(page.locator("[data-trace]")).to_contain_text("돌려준 값: None")
    assert not any("clang" in url for url in page.requests)


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("console.log(eval(require('fs').readFileSync(0).toString().replace(' ', '+')))", "AC", ""),
        (
            "const r = require('readline').createInterface({input: process.stdin}); r.on('line', () => r.close()).on('close', () => console.log(7))",
            "AC",
            "",
        ),
        ("n = (globalThis.n ?? 6) + 1; console.log(n)", "AC", ""),
        ("require('fs').readFileSync('./dev/stdin'); console.warn(1); console.info(7)", "AC", ""),
        (
            "fs = require('fs'); fs.readFileSync(process.stdin.fd); process.stderr.write('1'); console.log(7)",
            "AC",
            "",
        ),
        ("let a;\na.b", "RE", "2번째 줄"),
        ("let let", "CE", "SyntaxError"),
        ("new Promise(() => console.log(7))", "LIMIT", "Promise"),
        ("for (;;);", "TLE", "1초"),
        ("const f = n => n && f(n - 1); f(1e6)", "LIMIT", "호출 스택"),
    ],
    ids=lambda value: value[:16],
)
@pytest.mark.thorough(uses=[])
def test_javascript(panel, source, verdict, words):
    assert judge(panel, source, "a.js") == verdict, panel.locator("[data-verdict]").inner_text()
    expect(panel.locator("[data-verdict]")).to_contain_text(words)


@pytest.fixture
def compiler(repository):
    if packages.vendored(repository) != packages.PACKAGES:
        skip_or_fail("The C++ compiler is not installed: haeseol vendor --cpp")


MAIN = '#include <stdio.h>\nint main() {\nint a, b; scanf("%d %d", &a, &b);\n'


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("name", "source", "verdict", "words"),
    [
        ("a.c", MAIN + 'long c = a * (1L << 40); printf("%ld", (c >> 40) + b); }', "AC", ""),
        ("a.c", MAIN + 'printf("%d", a * 1000000000); }', "WA", "4번째 줄: 정수가"),
        ("a.c", MAIN + "int c[2] = {0}; return c[a] + 1000; }", "RE", "4번째 줄: 배열의"),
        ("a.c", MAIN + "return a / (b - 4); }", "RE", "4번째 줄: 0으로"),
        ("a.cpp", MAIN + "oops; }", "CE", "4번째 줄"),
        (
            "a.cpp",
            "#include <vector>\n" + MAIN + "return std::vector<int>(2)[a]; }",
            "RE",
            "5번째 줄",
        ),
        ("a.cpp", MAIN + "try {} catch (...) {} }", "LIMIT", "예외"),
        (
            "a.c",
            "int f(int n) { volatile int x = n; return n ? f(n - 1) ^ x : 0; }\nint main() { return f(300000); }",
            "LIMIT",
            "호출 스택",
        ),
    ],
    ids=lambda value: value[-16:],
)
def test_c_and_cpp(panel, compiler, name, source, verdict, words):
    assert judge(panel, source, name) == verdict, panel.locator("[data-verdict]").inner_text()
    expect(panel.locator("[data-verdict]")).to_contain_text(words)


@pytest.mark.thorough(uses=["boj/1074", "programmers/43165"])
def test_the_site_s_cpp_gets_the_terminal_s_verdicts(page, base, repository, compiler):
    for number in "boj/1074", "programmers/43165":
        problem = load_problem(load_page(repository, f"problems/{number}.md"))
        source = problem.sources["solution.cpp"]
        problem.sources["solution.cpp"] = (
            "#include <bits/stdc++.h>\nint g = std::__gcd(4, 6);\n" * (number == "boj/1074")
            + source
        )
        problem.sources["wrong.cpp"] = source.replace("return 0;", "return 1;", 1).replace(
            "? 1 : 0", "? 0 : 1"
        )
        open_panel(page, f"{base}problems/{number}/")
        for name in ["solution.cpp", "wrong.cpp"][: 1 + (problem.sources["wrong.cpp"] != source)]:
            assert judge(page, problem.sources[name], name) == terminal_verdict(problem, name), (
                page.locator("[data-verdict]").inner_text()
            )


@pytest.mark.thorough(uses=["boj/1074"])
def test_java_by_the_panel_s_own_words_in_an_empty_folder(
    page, base, repository, tmp_path, need_language
):
    need_language("a.java")
    open_panel(page, base + Z)
    page.get_by_role("combobox", name="언어", exact=True).select_option("java")
    page.get_by_text("내 컴퓨터에서 돌리기").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="judge.py 받기").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    python, *arguments = page.locator("[data-part=command]").inner_text().split()
    bare = tmp_path / "python"  # with no package installed
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", bare], check=True)
    right = (repository / "snippets/boj/1074/solution.java").read_text("utf-8")
    wrong = "class Main { public static void main(String[] a) { System.out.println(-1); } }"
    for source, status, words in [(right, 0, "맞았습니다"), (wrong, 1, "반례")]:
        (tmp_path / arguments[-1]).write_text(source, "utf-8")
        done = subprocess.run(
            [bare / ("Scripts" if sys.platform == "win32" else "bin") / python, *arguments],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
        )
        assert (done.returncode, words in done.stdout) == (status, True), done.stderr
