"""Nothing untested, stale or private reaches a page."""

import base64
import unicodedata

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from haeseol.checks.verify import verify
from haeseol.content.page import load_page

PAGE = "docs/problems/own/gcd.md"
NOTEBOOK = "docs/notebooks/own/gcd.ipynb"
FRONT = "---\ntitle: 둘\ndate: 2026-12-25\ntags: 수학\ntime_limit: 1\nmemory_limit: 9\n---\n\n"
TYPED = {
    "bare fence": "```\nint f() { return N; }\n```",
    "indented": "글\n\n    # 주석\n    x = N",
    "prompt in a bare fence": "```\n>>> gcd(4, 6)\nN\n```",
    "prompt in a console": "```console\n>>> gcd(4, 6)\nN\n```",
    "pre": "<details><summary>코드</summary><pre>\nreturn N\n</pre></details>",
    "pre in a line": "글 <pre>f(N)</pre>",
    "quote": "> ```\n> y += N;\n> ```",
    "admonition": "!!! note\n\n        z = f(N)",
    "list": "- 가\n\n        w[0] = N",
}
NOT_CODE = [
    "```\n3 4\n#..#\n```",
    "```text\nfor x in y:\n```",
    "```mermaid\ngraph LR\n A --> B\n```",
]


def labelled(site, url):
    page = BeautifulSoup(site.html(url), "html.parser")
    return {box.pre.text.strip(): box.p.text for box in page.select(".hs-untested")}


def published(site):
    files = (path for path in site.path("site").rglob("*") if path.is_file())
    return "".join(f"{path.name} {path.read_bytes().decode(errors='replace')}" for path in files)


def write_notebook(site, *cells):
    site.write(NOTEBOOK, nbformat.writes(new_notebook(cells=list(cells))))


def test_typed_code_is_labelled_however_it_is_written(site):
    for number, text in enumerate([*TYPED.values(), *NOT_CODE], 700):
        site.append(PAGE, f"\n## 절 {number}\n\n{text.replace('N', str(number))}\n")
    said = site.build().stderr
    codes = labelled(site, "problems/own/gcd")
    assert len(codes) == len(TYPED) and set(codes.values()) == {"테스트하지 않은 코드"}
    assert all(str(number) in code for number, code in enumerate(codes, 700))
    assert said.count("알림: docs/") == len(TYPED) and site.place(PAGE, "return 700") in said


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("```pycon\n>>> 1\n1\n\n555\n```", "555", "비교되지도"),
        ("```pycon\n>>> # 주석\n555\n```", "555", "비교되지도"),
        ("> ```pycon\n> >>> 1\n> 2\n> ```", ">>> 1", "실제와 다릅니다"),
        ("- ```pycon\n  >>> 1\n  2\n  ```", ">>> 1", "실제와 다릅니다"),
        ("> /// figure | no_such\n> ///", "no_such", "그림 함수가 없습니다"),
        ("<div>\n/// figure | remainders\n///\n</div>", "/// figure", "글자 그대로"),
        ("```math\n\\lee\n```", "lee", "수식"),
    ],
    ids=lambda value: value[:20],
)
def test_a_false_claim_is_refused(site, text, line, words):
    site.append(PAGE, f"\n{text}\n")
    [fault] = site.faults()
    assert fault.startswith(site.place(PAGE, line)) and words in fault


def test_a_notebook_s_prose_is_held_to_the_same_rules(site):
    site.write("@scratch.py", "x = 1\n")
    includes = '```python\n--8<-- "own/gcd/scratch.py"\n--8<-- "own/gcd/none.py"\n```'
    write_notebook(site, new_markdown_cell(f"```pycon\n>>> 1 + 1\n3\n```\n\n{includes}"))
    places = [site.place(NOTEBOOK, text) for text in ("none.py", "scratch.py", "1 + 1")]
    assert sorted(fault.split()[0] for fault in site.faults()) == sorted(places)


@pytest.mark.thorough(uses=[])
def test_a_notebook_labels_what_did_not_run_and_leaves_nothing_behind(site):
    site.write("@solution.py", site.read("@solution.py").encode("cp949"))
    site.write("docs/notebooks/own/data.txt", "PRIVATE-DATA")
    pasted = new_markdown_cell("```python\ntyped = 1\n```\n\n![점](attachment:a%20b.png)")
    pasted.attachments = {"a b.png": {"image/png": base64.b64encode(b"PIXELS").decode()}}
    code = f"import os, sys\nsys.path.append('../../../{site.FOLDER}')\nfrom solution import gcd\n"
    code += "open('out.csv', 'w').write('x')\nprint(gcd(4, 6), os.getcwd(), sys.executable)"
    skipped = new_code_cell("skipped = 1 // 0", metadata={"tags": ["skip-execution"]})
    write_notebook(site, pasted, new_code_cell(code), skipped)
    before = site.sources()
    site.build()
    assert list(labelled(site, "notebooks/own/gcd")) == ["typed = 1", "skipped = 1 // 0"]
    page = BeautifulSoup(site.html("notebooks/own/gcd"), "html.parser")
    assert page.select_one(".hs-output").text.startswith("2 docs/notebooks/own …/")
    assert site.read(f"site/notebooks/own/gcd/{page.select_one('img[alt=점]')['src']}") == "PIXELS"
    assert site.sources() == before and "PRIVATE-DATA" not in published(site)


def test_an_example_that_writes_beside_the_solution_changes_nothing(site):
    code = "import solution; open(solution.__file__ + '.log', 'w').write('abc')"
    site.append(PAGE, f"\n```pycon\n>>> {code}\n3\n```\n")
    before = site.sources()
    site.build()
    assert site.sources() == before


def test_a_misplaced_write_up_is_told_where_it_belongs(site):
    names = ["boj/1.md", "problems/2.md", "problems/own/three/index.md", "problems/own/4.markdown"]
    for name in names:
        site.write(f"docs/{name}", FRONT + "```python\nprint(1 // 0)\n```\n")
    places = [fault.partition(" 해설이나 기법 페이지로 보이지만")[0] for fault in site.faults()]
    assert sorted(places) == sorted(f"docs/{name}:1:" for name in names)


def test_topic_lines_that_nothing_ran_are_named(site):
    site.write(
        "snippets/topics/a/x.py",
        "def f(n):\n    if n:\n        n = 1\n        n = 2\n    return n\n",
    )
    page = '---\ntitle: a\n---\n\n```python\n--8<-- "topics/a/x.py"\n```\n\n```pycon\n>>> import x\n{}```\n'
    for calls, idle in [("", "2–5"), (">>> x.f(0)\n0\n", "3–4"), (">>> x.f(1)\n2\n", "")]:
        site.write("docs/topics/a.md", page.format(calls))
        labels = verify(load_page(site.root, "topics/a.md")).exhibits.labels
        assert set(labels.values()) == {"", idle and f"테스트하지 않은 줄: {idle}"}


def test_code_that_no_compiler_ran_is_labelled(site, monkeypatch):
    site.write("@solution.cpp", "this is not C++\n")
    site.append(PAGE, '\n```cpp\n--8<-- "own/gcd/solution.cpp"\n```\n')
    monkeypatch.setenv("PATH", "")
    site.build()
    assert labelled(site, "problems/own/gcd") == {
        "this is not C++": "이 사이트를 만들 때 실행하지 않은 코드"
    }


def test_only_what_a_page_needs_is_published(site):
    site.write("@scratch.py", "TOKEN = 'SECRET'\n")
    site.write("@bounds.py", "NEEDED = 1\n")
    site.append("@inputs.py", "import bounds\n")
    site.copy_problem("own/later", title="SECRET\ndraft: true")
    site.edit("snippets/own/later/figures.py", "지금의", "SECRET")
    site.append("docs/index.md", "\n/// figure | own/later:remainders\n///\n")
    site.write("docs/note.md", "---\nDraft: true\n---\nSECRET ![](img/plan.png)\n")
    site.write("docs/other.markdown", "---\ndraft: true\n---\nSECRET\n")
    for name in ["img/plan.png", "problems/own/beside.png"]:
        site.write(f"docs/{name}", "SECRET")
    site.write("docs/CNAME", "example.org")
    site.write(unicodedata.normalize("NFD", "docs/problems/own/그림.png"), "one")
    site.write("docs/problems/own/photo.png", "two")
    site.append(PAGE, '\n![](그림.png) <img src="photo.png"> <img src="../photo.png">\n')
    site.write("@wrong_file.py", "import os\nopen(os.path.abspath('input.txt'))\n")
    site.append(PAGE, "\n/// mistake | wrong_file.py\n///\n")
    site.build()
    assert "SECRET" not in published(site) and "NEEDED" in site.read(
        "site/problems/own/gcd/index.json"
    )
    page = BeautifulSoup(site.html("problems/own/gcd"), "html.parser")
    sources = [image["src"] for image in page.article.select("img")]
    assert sources[1:] == ["../photo.png"] * 2 and site.read("site/problems/own/그림.png") == "one"
    assert site.read("site/CNAME") and page.select("#wrong_file code")[-1].text.endswith(
        ": 'input.txt'"
    )


def test_a_misspelt_draft_is_refused(site):
    site.write("docs/note.md", "---\ndarft: true\ndrawn: by hand\n---\n")
    assert site.faults() == [
        "docs/note.md:2: 머리말에 `darft` 항목은 없습니다. 혹시 `draft`인가요?"
    ]


def test_spaces_at_a_line_s_end_are_shown_as_spaces(site):
    site.path("@inputs.py").unlink()
    site.write("@cases/stops-early.in", " 3 2 \n")
    site.build()
    page = BeautifulSoup(site.html("problems/own/gcd"), "html.parser")
    assert page.select_one(".hs-mistake .hs-pane code").text == " 3 2 "


@pytest.mark.thorough(uses=[])
def test_a_line_can_be_excused_from_being_reached(site):
    site.edit("@solution.py", "    return a", "    if a < 0:\n        a = 0\n    return a")
    assert "# pragma: no cover" in site.faults(thorough=True)[0]
    site.edit("@solution.py", "a < 0:", "a < 0:  # pragma: no cover")
    assert site.faults(thorough=True) == []


@pytest.mark.thorough(uses=[])
def test_a_bound_that_no_input_reaches_is_noted_and_stops_nothing(site):
    site.edit("@inputs.py", "(1, 10**9))", "(0, 10**9 + 5))")
    done = site.run("haeseol", "check", "own/gcd")
    notes = [line for line in done.stdout.split("\n") if line.startswith("알림")]
    assert done.returncode == 0 and all(
        site.place("@inputs.py", "read.ints") in note for note in notes
    )
    assert ["상한(1,000,000,005)" in notes[0], "하한(0)" in notes[1]] == [True, True] and len(
        notes
    ) == 2


def test_a_slow_lesson_shows_its_input_and_counts_its_work(site):
    site.write(
        "@slow_counting.py",
        "a, b = map(int, input().split())\nd = a\nwhile a % d or b % d:\n    d -= 1\nprint(d)\n",
    )
    site.write("@cases/counting.in", "10 1\n")
    site.write("@cases/counting.out", "1\n")
    lesson = verify(load_page(site.root, "problems/own/gcd.md")).exhibits.lessons[
        "slow_counting.py"
    ]
    # Two lines, ten tests, nine steps and the print; and the solution's eleven, counted by eye.
    assert (lesson.input, lesson.work.slow, lesson.work.solution) == ("10 1\n", 22, 11)
