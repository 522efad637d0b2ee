"""What `mkdocs build` publishes."""

import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

NASTY = '<b>A&B</b> "x"'


@pytest.mark.thorough(uses=[])
def test_the_build_works_from_any_folder_and_shows_the_case_files(site, tmp_path):
    site.write("@cases/sample-2.in", "9 6\n")
    site.write("@cases/sample-2.out", "3\n")
    site.build("-f", site.root / "mkdocs.yml", cwd=tmp_path)
    page = BeautifulSoup(site.html("problems/own/gcd"), "html.parser")
    assert [code.text for code in page.select(".hs-samples code")] == ["84 30", "6", "9 6", "3"]
    assert [code.text for code in page.select(".hs-mistake .hs-pane code")] == ["3 2", "1", "2"]
    changed = page.select(".hs-diff [data-sign='-'], .hs-diff [data-sign='+']")
    assert [" ".join(row.text.split()) for row in changed] == ["− while b > 1:", "+ while b > 0:"]
    assert "풀이 1개 × 저장된 입력 3개" in page.select_one(".hs-problem").text
    assert "오라클" not in page.select_one(".hs-problem").text  # the build did not run that


def test_a_title_stays_text_everywhere(site):
    site.copy_problem("own/x", title=NASTY, description=NASTY, tags=f"['{NASTY}']")
    site.write("docs/topics/index.md", f"---\ntitle: {NASTY}\n---\n")
    site.write("docs/topics/t.md", f"---\ntitle: {NASTY}\ndescription: {NASTY}\n---\n")
    site.edit("mkdocs.yml", 'site_name: "내 사이트"', f"site_name: {NASTY}")
    site.build()
    for path in site.path("site").rglob("*.html"):
        assert "<b>A" not in path.read_text("utf-8"), path
    page = BeautifulSoup(site.html("problems/own/x"), "html.parser")
    assert page.h1.text == page.select_one("[name=description]")["content"] == NASTY
    assert page.select_one("[property='og:title']")["content"] == f"자체 문제 x {NASTY}"
    assert page.title.text == f"자체 문제 x {NASTY} - {NASTY}"
    titles = ElementTree.parse(site.path("site/feed.xml")).iterfind(".//{*}entry/{*}title")
    assert f"자체 문제 x {NASTY}" in [title.text for title in titles]


def test_lists_and_links_come_from_front_matter(site):
    for name, tier in [("hard", "G1"), ("easy", "B2"), ("middle", "S3")]:
        site.copy_problem(f"own/{name}", tags=f"[BFS]\ntier: {tier}")
    site.write("docs/topics/bfs.md", "---\ntitle: 너비 우선 탐색\n---\n\n첫 문단.\n")
    site.build()
    listed = re.findall(r'data-problem="own/(\w+)"', site.html("topics/bfs"))
    assert listed == ["easy", "middle", "hard"]
    assert '<meta name="description" content="첫 문단.">' in site.html("topics/bfs")
    page = BeautifulSoup(site.html("problems/own/easy"), "html.parser")
    assert [a["href"] for a in page.select(".hs-onward")] == ["../../../topics/bfs/", "../middle/"]
    assert [a.text for a in page.select(".hs-nav a")] == [
        "처음",
        "문제",
        "최대공약수",
        "너비 우선 탐색",
        "오늘 할 일",
        "모의고사",
    ]
    assert site.read("site/sitemap.xml").count("<loc>") == 9


@pytest.mark.thorough(uses=[])
def test_a_draft_is_left_out_and_breaks_nothing(site):
    site.run("haeseol", "new", "boj/2178", "--title", "미로 탐색")
    site.write("snippets/boj/2178/solution.py", "def broken(")
    site.build()
    for path in site.path("site").rglob("*"):
        assert "2178" not in path.name
        assert path.suffix not in (".html", ".xml", ".json") or "미로" not in path.read_text(
            "utf-8"
        )
    assert site.run("pytest", "-k", "2178 or folders").returncode == 0
    site.edit("docs/problems/boj/2178.md", "draft: true", "")
    assert "아직 채우지 않은 곳" in site.run("mkdocs", "build").stderr


def test_a_link_to_a_missing_anchor_is_a_warning_with_its_line(site):
    site.append(site.PAGE, "\n[여기](../../index.md#없는-절)\n")
    done = site.run("mkdocs", "build", "--strict")
    assert done.returncode == 1
    assert f"{site.place(site.PAGE, '없는-절')} " in done.stderr


@pytest.mark.thorough(uses=[])
def test_a_site_keeps_its_own_settings(site):
    site.write("overrides/partials/footer.html", "<footer>내 바닥글</footer>")
    settings = """\
  - search
  - mkdocs-jupyter
theme: {name: material, custom_dir: overrides}
use_directory_urls: false
markdown_extensions: [pymdownx.keys, pymdownx.snippets]
nav: [{집: index.md}, problems/index.md]
"""
    site.append("mkdocs.yml", settings)
    site.append(site.PAGE, "\n++ctrl+c++\n")
    site.build()
    html = site.read("site/problems/own/gcd.html")
    assert "내 바닥글" in html and "<kbd" in html and "나머지로 바꾸어도" in html
    assert 'data-kit="gcd.json"' in html and site.path("site/problems/own/gcd.json").exists()


@pytest.mark.thorough(uses=[])
def test_stray_spaces_and_blank_lines_change_nothing(site):
    site.build()
    clean = site.html("problems/own/gcd")
    site.write(site.PAGE, site.read(site.PAGE).replace(" ", "\u00a0"))
    site.write("@cases/sample-1.out", "6  \n\n \n")
    site.write("@cases/sample-1.in", "84 30 \n\n")
    site.edit(site.PAGE, 'solution.py"', 'solution.py" ')
    site.build()
    assert site.html("problems/own/gcd") == clean
    site.edit(site.PAGE, "\n6\n", "\n6  \n")
    assert site.faults() == []


@pytest.mark.thorough(uses=[])
def test_a_site_s_own_nav_keeps_its_labels(site):
    site.append("mkdocs.yml", "nav: [{대문: index.md}, problems/index.md]\n")
    site.build()
    assert ">대문</a>" in site.html("problems")


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("cause", ["link", "disk"])
def test_a_build_that_fails_late_leaves_the_last_good_site(site, cause):
    site.build()
    before = {path: path.is_file() and path.read_bytes() for path in site.path("site").rglob("*")}
    site.append(site.PAGE, "\n새 문장" + " [없음](none.md)" * (cause == "link"))
    if cause == "disk":
        site.write(
            "full.py", "def on_post_page(*_, **__):\n    raise OSError(28, 'No space left')\n"
        )
        site.append("mkdocs.yml", "hooks: [full.py]\n")
    done = site.run("mkdocs", "build", "--strict")
    assert done.returncode == 1 and ("디스크" in done.stderr) == (cause == "disk")
    assert {
        path: path.is_file() and path.read_bytes() for path in site.path("site").rglob("*")
    } == before


@pytest.mark.thorough(uses=[])
def test_an_excluded_page_stops_nothing_and_a_linked_folder_is_followed(site, tmp_path):
    site.write("docs/problems/own/broken.md", "머리말이 없다.")
    site.append("mkdocs.yml", "exclude_docs: broken.md\n")
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/a.md").write_text("# linked")
    site.path("docs/notes").symlink_to(tmp_path / "notes")
    site.build()
    assert "linked" in site.html("notes/a") and not site.path("site/problems/own/broken").exists()


@pytest.mark.thorough(uses=[])
def test_mermaid_is_loaded_only_where_it_is_used(site):
    site.append(site.PAGE, "\n```mermaid\ngraph LR\n  A --> B\n```\n")
    site.build()
    assert "mermaid.min.js" in site.html("problems/own/gcd") and "mermaid" not in site.html(
        "problems"
    )


@pytest.mark.thorough(uses=[])
def test_the_judge_can_be_left_off_a_page_or_a_whole_source(site):
    site.copy_problem("own/quiet", title="a\npractice: false")
    site.copy_problem("swea/1")
    site.edit("mkdocs.yml", "- haeseol", "- haeseol: {no_practice: [swea]}")
    site.build()
    for problem, offered in [("own/gcd", True), ("own/quiet", False), ("swea/1", False)]:
        assert ("data-practice" in site.html(f"problems/{problem}")) is offered
        assert site.path(f"site/problems/{problem}/index.json").exists() is offered
