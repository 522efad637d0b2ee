"""The page explains what the terminal does, and survives a program that takes all it can get."""

import pytest
from playwright.sync_api import expect
from test_practice import MAIN, compiler, host_the_compiler, judge, panel, vendored  # noqa: F401

pytestmark = pytest.mark.thorough(uses=[])
READ = 'const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ");\n'
HOLDS_MUCH = "let list = null;\nfor (let i = 0; i < 5e5; i++) list = { next: list, value: i };\n"
SOLUTION = "def add(a, b):\n    return a + b\nprint(add(*map(int, input().split())))\n"
FIGURE = """\
from haeseol import Frame, draw, trace
def pair(text="3 4"):
    draw.require(len(text) < 6, "한 자리 수만 그립니다.")
    for step in trace("solution.py", text, calls="add"):
        yield Frame("두 수", draw.array([step["a"], step["b"]]))
"""


@pytest.fixture(scope="module")
def sums(shared_site, publish, repository, tmp_path_factory):
    """The page that `panel` opens. Its figure can draw the first sample and not the second."""
    host_the_compiler(shared_site, repository)
    files = {"solution.py": SOLUTION, "figures.py": FIGURE}
    files |= {"cases/sample-1.in": "3 4\n", "cases/sample-1.out": "7\n"}
    files |= {"cases/sample-2.in": "300 400\n", "cases/sample-2.out": "700\n"}
    for name, text in files.items():
        shared_site.write(f"snippets/own/sum/{name}", text)
    front = "title: 합\ndate: 2026-12-25\ntags: 수학\ntime_limit: 5\nmemory_limit: 64"
    body = '```python\n--8<-- "own/sum/solution.py"\n```\n\n/// figure | pair\n두 수.\n///'
    shared_site.write("docs/problems/own/sum.md", f"---\n{front}\n---\n{body}\n")
    with publish(shared_site.root, tmp_path_factory.mktemp("sums")) as url:
        yield url + "problems/own/sum/"


def check(page, name, source, verdict, words):
    shown = page.locator("[data-verdict]")
    assert judge(page, source, name) == verdict, shown.inner_text()
    for each in words:
        expect(shown).to_contain_text(each, timeout=1000)


@pytest.mark.parametrize(
    ("name", "source", "verdict", "words"),
    [
        ("a.py", "a = 1\nif a\n    pass", "CE", ["2번째 줄", "콜론"]),
        (
            "a.py",
            "x = 0\na, b = input().split()\nprint(a + b)",
            "WA",
            ["2번째 줄: 문자열을 수처럼"],
        ),
        ("a.js", READ + "console.log(a;\n\n", "CE", ["2번째 줄", "짝을 확인"]),
        ("a.js", READ + "if (a) {\nconsole.log(a);\n", "CE", ["3번째 줄", "닫히지 않은"]),
        ("a.js", READ + "a[5].length;", "RE", ["2번째 줄", "없는 인덱스"]),
        ("a.js", READ + "console.log(a + b);", "WA", ["1번째 줄: 문자열을 수처럼"]),
        ("a.js", "console.log(new Map([[1, new Set([2])]]));", "WA", ["{ 1 => Set(1) { 2 } }"]),
        ("a.js", "const a = [];\nfor (;;) a.push(Array(1e6).fill(0));", "MLE", [" MB보다"]),
        ("a.js", "const a = [];\nfor (let i = 0; ; i++) a[i] = Array(1e5).fill(i);", "MLE", []),
        ("a.js", "const o = {};\nfor (let i = 0; ; i++) o[i] = { i };", "MLE", []),
        ("a.js", "let list = null;\nwhile (true) list = { next: list };", "MLE", []),
        ("a.js", "let a = [1];\nfor (;;) a = [...a, ...a];", "MLE", []),
        (
            "a.js",
            "const seen = [];\nfor (let i = 0; ; i++) seen[i % 1e4] = 'x'.repeat(1e5);",
            "LIMIT",
            ["잴 수"],
        ),
        ("a.js", HOLDS_MUCH + "while (true) list.next.value++;", "TLE", []),
        ("a.js", READ + "const d = [];\nd[0] = +a + +b;\nconsole.log(d[0]);", "AC", []),
    ],
    ids=lambda value: str(value)[-16:],
)
def test_python_and_javascript(panel, name, source, verdict, words):  # noqa: F811
    check(panel, name, source, verdict, words)


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (MAIN + "return totl; }", "CE", ["4번째 줄", "이름이 여기에는 없습니다"]),
        (
            "#include <string.h>\nchar c[200 << 20];\n"
            + MAIN
            + 'memset(c, 1, sizeof c); printf("%d", a + b * c[a]); }',
            "MLE",
            ["64 MB"],
        ),
    ],
    ids=["complaint", "greedy"],
)
def test_c(panel, compiler, source, verdict, words):  # noqa: F811
    check(panel, "a.c", source, verdict, words)


@pytest.mark.parametrize(("source", "buttons"), [("print(700)", 1), ("print(7)", 0)])
def test_a_figure_is_offered_only_for_an_input_that_it_can_draw(panel, source, buttons):  # noqa: F811
    assert judge(panel, source) == "WA"
    expect(panel.get_by_role("button", name="맞는 풀이를 그림으로 보기")).to_have_count(buttons)


def test_an_answer_goes_when_another_input_is_typed(panel):  # noqa: F811
    judge(panel, SOLUTION)
    output = panel.locator("[data-part=output]")
    panel.get_by_label("내 입력으로").fill("1 2")
    panel.get_by_role("button", name="실행", exact=True).click()
    expect(output).to_contain_text("답이 맞습니다")
    panel.get_by_label("내 입력으로").fill("5 6")
    panel.get_by_role("button", name="이 입력으로 풀이 그리기").click()
    expect(output.locator("[data-view=draw]")).to_contain_text("두 수")
    expect(output).not_to_contain_text("답이 맞습니다")
