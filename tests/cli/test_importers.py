"""`haeseol import`, `new --from post.md`, `post` and `init` in an existing site."""

import shutil
import unicodedata
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from haeseol.cli.front_matter import without_keys
from haeseol.cli.importers.stated import bare_title, stated_limits
from haeseol.cli.plugin_list import with_plugin
from haeseol.content.page import load_page

SUM = "print(sum(map(int, input().split())))\n"
BOJ = "https://www.acmicpc.net/problem/1000"
PROGRAMMERS = "https://school.programmers.co.kr/learn/courses/30/lessons/1000"


def readme(heading, url, date=""):
    dated = f"### 제출 일자\n\n{date}\n\n" * bool(date)
    return f"# {heading} \n\n[문제 링크]({url}) \n\n### 분류\n\n수학, 분할 정봅\n\n{dated}### 문제 설명\n\n<p>STATEMENT</p>\n"


ARCHIVE = {
    "백준/Bronze/1000.\u2005A＋B": {
        "README.md": readme("[Bronze V] <b>A: B</b> - 1000", BOJ, "2024년 1월 2일 13:28:03"),
        "A.py": SUM,
    },
    "PyPy3/백준/Bronze/1000번. A＋B": {
        "README.md": readme("[Bronze V] A+B - 1000", BOJ),
        "A.python3": f"# 둘째\n{SUM}".encode("cp949"),
        "A.swift": "print(1)",
    },
    "SWEA/D2/1000. 두\n\t수": {
        "README.md": readme(
            "[D2] 두\n\t수 - 1000",
            "https://swexpertacademy.com/x?contestProbId=X",
            "2024-03-27 17:42",
        ),
        "a.undefined": "class Solution { public static void main(String[] args) {} }",
    },
    "프로그래머스/lv2/1000. 내적": {
        "README.md": readme("[unrated] 내적 - 1000", PROGRAMMERS),
        "a.js": "function solution(a, b) { return a + b }",
    },
    unicodedata.normalize("NFD", "프로그래머스/0/2000. 조회"): {"a.sql": "SELECT 1 FROM t"},
    "백준/Gold/3000. 빈 것": {"README.md": "# [Gold V] 빈 것 - 3000\n"},
    "메모": {"a.py": "x"},
}


@pytest.mark.thorough(uses=[])
def test_an_archive_becomes_a_site_and_a_record_grows_into_a_write_up(site):
    for folder, files in ARCHIVE.items():
        for name, content in files.items():
            site.write(f"hub/{folder}/{name}", content)
    said = site.run("haeseol", "import", "hub").stdout
    assert all(
        words in said for words in ["새 기록: 4개", "코드가 없음: 1개", "문제 번호가 없음: 1개"]
    ), said
    facts = {
        "boj/1000": ("<b>A: B</b>", "Bronze V", "2024-01-02"),
        "swea/1000": ("두 수", "D2", "2024-03-27"),
        "programmers/1000": ("내적", "Lv. 2", "None"),
        "programmers/2000": ("조회", "Lv. 0", "None"),
    }
    for problem, expected in facts.items():
        meta = load_page(site.root, f"problems/{problem}.md").meta
        assert (meta.title, str(meta.tier), str(meta.date)) == expected
    assert "알림: docs" not in site.build().stderr
    page = BeautifulSoup(site.html("problems/boj/1000"), "html.parser")
    assert [label.text for label in page.select(".tabbed-labels label")] == [
        "Python",
        "Swift",
        "Python 2",
    ]
    assert len(page.select(".hs-untested")) == 3 and not page.select("[data-practice]")
    assert (
        "STATEMENT" not in str(site.sources())
        and site.path("snippets/swea/1000/solution.java").exists()
    )
    assert len(ElementTree.parse(site.path("site/feed.xml")).findall("{*}entry")) == 1
    assert site.html("problems").count('data-kind="record"') == 4 and "2024-03" in site.html(
        "problems/solved"
    )

    site.append("snippets/boj/1000/solution.py", "# 고침\n")
    site.append("docs/problems/boj/1000.md", "\n내 메모.\n")
    before = site.sources()
    site.write("hub/C99/백준/Bronze/1000. A＋B/a.c", "int main() {}")
    assert "새 풀이를 더함: 1개" in site.run("haeseol", "import", "hub").stdout
    added = site.path("snippets/boj/1000/solution.c")
    assert site.sources() == before | {added: b"int main() {}\n"}

    site.run("haeseol", "case", "boj/1000", input="1 2\n---\n3\n")
    [fault] = site.faults()
    assert fault.startswith("snippets/boj/1000/solution.c:1:")
    added.unlink()
    site.build()
    assert (
        len(BeautifulSoup(site.html("problems/boj/1000"), "html.parser").select(".hs-untested"))
        == 1
    )

    assert site.run("haeseol", "new", "boj/1000").returncode == 0
    draft = load_page(site.root, "problems/boj/1000.md")
    assert (draft.kind.name, draft.meta.draft, draft.meta.title) == (
        "write-up",
        True,
        "<b>A: B</b>",
    )
    assert "내 메모." in draft.text and "boj/1000/solution_2.py" in draft.text


def test_a_record_takes_a_new_title_as_it_grows_or_stays_whole(site):
    site.write("docs/problems/boj/1.md", "---\ntitle: 옛 제목\nrecord: true\n---\n")
    for name in ["solution.py", "solution.kt", "untested-solution.kt"]:
        site.write(f"snippets/boj/1/{name}", "print(1)\n")
    before = site.sources()
    assert site.run("haeseol", "new", "boj/1").returncode == 2 and site.sources() == before
    site.path("snippets/boj/1/untested-solution.kt").unlink()
    site.run("haeseol", "new", "boj/1", "--title", "새: 제목")
    assert load_page(site.root, "problems/boj/1.md").meta.title == "새: 제목"


def test_a_properdocs_site_is_joined_too(site):
    site.path("mkdocs.yml").unlink()
    site.write("properdocs.yml", "site_name: 옛\n")
    assert site.run("haeseol", "init", ".").returncode == 0
    assert "- haeseol" in site.read("properdocs.yml") and not site.path("mkdocs.yml").exists()


POST = """\
# [백준/Python] 1000번: 두 수의 합 (파이썬)

시간 제한 2초, 메모리 제한 128 MB
그리디로 푼다.
![그림](<내 그림 (1).png>)

```python
total = a + b
```

```python
total = a * b
```

```
1 2
```

```python
def main():
    a, b = map(int, input().split())
    total = a + b
    print(total)

main()
```
"""


@pytest.mark.thorough(uses=[])
def test_a_post_needs_only_its_sample_to_be_a_write_up(site):
    site.write("old/post.md", POST.replace("\n", "\r\n"))
    site.write("old/내 그림 (1).png", b"\x89PNG")
    assert site.run("haeseol", "new", "1000", "--from", "old/post.md").returncode == 0
    site.run("haeseol", "case", "1000", input="1 2\n---\n3\n")
    page = "docs/problems/boj/1000.md"
    site.edit(page, "tags: []", "tags: [수학]")
    site.edit(page, "draft: true", "")
    site.build()
    meta = load_page(site.root, "problems/boj/1000.md").meta
    assert (meta.title, meta.tags, meta.memory_limit) == ("두 수의 합", ("수학",), 128)
    html = BeautifulSoup(site.html("problems/boj/1000"), "html.parser")
    assert [box.pre.text.strip() for box in html.select(".hs-untested")] == ["total = a * b"]
    assert "solution.py:part1" in site.read(page) and "128 MB<br" in str(html)
    assert (
        html.select_one("img[alt=그림]")
        and site.path("site/problems/boj/1000/내 그림 (1).png").exists()
    )


def test_a_new_post_is_a_draft_whatever_its_title(site):
    title = '../<b>A</b>: "x" #1'
    assert site.run("haeseol", "post", title).returncode == 0
    [path] = site.path("docs/blog/posts").iterdir()
    page = load_page(site.root, f"blog/posts/{path.name}")
    assert (page.kind.name, page.meta.title, page.meta.draft) == ("post", title, True)
    assert site.run("haeseol", "post", title).returncode == 2


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    "plugins",
    [
        "",
        "plugins:\n",
        "plugins: null\n",
        "plugins:\n  - search  # 검색\n",
        "plugins: [search]\n",
        "plugins:\n- search\n",
    ],
)
def test_an_existing_site_keeps_its_pages_includes_menu_and_anchors(site, plugins):
    shutil.rmtree(site.root)
    config = "site_name: 옛\ntheme: material\nnav: [{대문: index.md}]\nmarkdown_extensions:\n"
    config += "  - pymdownx.snippets: {base_path: [code]}\n" + plugins
    site.write("mkdocs.yml", config)
    site.write("code/a.py", "first = 1\nsecond = 2\n")
    site.write(
        "docs/index.md", '# 처음\n\n## 둘째\n\n[저기](#_2)\n\n```python\n--8<-- "a.py:2:2"\n```\n'
    )
    assert site.run("haeseol", "init", ".").returncode == 0
    assert set(config.split()) - {"[search]", "null"} <= set(site.read("mkdocs.yml").split())
    site.build()
    html = site.html(".")
    assert (
        all(part in html for part in ["second", 'id="_2"', ">대문</a>", "main.js"])
        and "first" not in html
    )


@pytest.mark.parametrize(
    ("posted", "title"),
    [
        ("[백준] 2920번 음계 - 파이썬", "음계"),
        ("BOJ 2920 음계 | C++ 풀이", "음계"),
        ("2920: Java vs C++", "Java vs C++"),
    ],
)
def test_a_posted_title_loses_its_judge_number_and_language(posted, title):
    assert bare_title(posted, "2920") == title


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        ("", ("", "")),
        ("시간 제한에 걸렸다. 3초나 돌았고, 메모리 제한도 걱정이라 재 보니 40 MB였다.", ("", "")),
        ("**시간 제한**: 0.5초\\\n메모리 제한은 64MB다.", ("0.5", "64")),
        ("| 시간 제한 | 메모리 제한 | 제출 |\n|---|---|---|\n| 2 초 | 128 MB | 9 |", ("2", "128")),
        ("시간 제한 1초. 비슷한 문제는 시간 제한 2초.", ("", "")),
        ("시간 제한 1 초 (추가 시간 없음), 메모리 제한 512 MB", ("", "512")),
    ],
)
def test_only_limits_that_a_post_plainly_states_are_taken(text, limits):
    assert stated_limits(text) == limits


def test_a_post_without_limits_or_tags_gets_none(site):
    site.write("post.md", f"# 합\n\nBFS로는 안 된다.\n\n```python\n{SUM}```\n")
    assert site.run("haeseol", "new", "1000", "--from", "post.md").returncode == 0
    meta = load_page(site.root, "problems/boj/1000.md").meta
    assert (meta.time_limit, meta.memory_limit, meta.tags) == (0, 0, ())


def test_dropping_keys_keeps_every_other_line():
    kept = "# 주석\ndescription: |\n  record: 글\n  ---\n"
    block = f"---\ntitle: >\n  긴\n  제목\n{kept}'record':\n  true\n---\n"
    assert without_keys(block, ["title", "record"]) == kept


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("plugins:\n    search: {}\n", "plugins:\n    haeseol: {}\n    search: {}\n"),
        ("plugins:\n- x: {a: haeseol}\n", "plugins:\n- haeseol\n- x: {a: haeseol}\n"),
        ("plugins: {search: {}}\n", "plugins: {haeseol: {}, search: {}}\n"),
        ("plugins:\n - haeseol: {}\n", "plugins:\n - haeseol: {}\n"),
    ],
)
def test_the_plugin_is_listed_in_the_style_of_the_file(tmp_path, before, after):
    assert with_plugin(tmp_path, before) == after


def test_a_promoted_record_keeps_its_comments_or_is_refused(site):
    page, notes = "docs/problems/boj/1.md", "\n<!-- 나만 볼 메모 -->\n붙임\u00a0공백\n"
    site.write("snippets/boj/1/solution.py", "print(1)\n")
    site.write(page, "---\n{title: 합, record: true, tier: Gold V}\n---\n")
    before = site.sources()
    assert site.run("haeseol", "new", "boj/1").returncode == 2 and site.sources() == before
    site.write(page, f"---\ntitle: 합  # 가제\nrecord: true\n---\n{notes}")
    assert site.run("haeseol", "new", "boj/1").returncode == 0
    assert notes in site.read(page) and "# 가제" in site.read(page)


def test_only_pictures_come_along_with_a_post(site):
    for name in "a.PNG", "diary.txt":
        site.write(f"old/{name}", name)
    site.write("old/post.md", "![](a.PNG) ![](diary.txt)\n")
    assert "old/post.md:1: " in site.run("haeseol", "post", "p", "--from", "old/post.md").stdout
    assert [path.name for path in site.path("docs/blog/posts/p").iterdir()] == ["a.PNG"]
