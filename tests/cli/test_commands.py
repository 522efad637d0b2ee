"""`haeseol new`, `case`, `add`, `init` and `check`."""

import subprocess
import sys
import unicodedata

import pytest

from haeseol.base.faults import Refusal
from haeseol.cli.ids import parse_id
from haeseol.content.page import load_page

HUB_README = """\
# [Gold V] 톱니바퀴 - 14891\x20

[문제 링크](https://www.acmicpc.net/problem/14891)\x20

### 분류

구현(implementation), 시뮬레이션(simulation), 다이나믹 프로그래밍

### 문제 설명

<p>가져오면 안 되는 지문</p>
"""


def files_of(site):
    return {path: path.is_file() and path.read_bytes() for path in site.root.rglob("*")}


@pytest.mark.parametrize(
    "typed",
    ["boj/2178", "2178", "2178번", "https://www.acmicpc.net/problem/2178?x", "snippets/boj/2178/"],
)
def test_ids(typed):
    assert parse_id(typed) == "boj/2178"


@pytest.mark.parametrize("typed", ["../x", "boj/../../x", "boj/미로", "a/b/c", "", "/etc/x"])
def test_bad_ids(typed):
    with pytest.raises(Refusal):
        parse_id(typed)


@pytest.mark.parametrize("title", ['<b>A&B</b> "x": y # z', "2048", "[대괄호]", "{{ 1 }}"])
def test_new_makes_a_draft_from_any_folder(site, title):
    done = site.run("haeseol", "new", "2178", "--title", title, cwd="docs/problems")
    assert done.returncode == 0 and "haeseol case boj/2178" in done.stdout
    meta = load_page(site.root, "problems/boj/2178.md").meta
    assert (meta.title, meta.draft) == (title, True)


@pytest.mark.thorough(uses=[])
def test_check_lists_what_a_draft_lacks(site):
    site.run("haeseol", "new", "2178", "--title", "미로 탐색")
    done = site.run("haeseol", "check")
    assert done.returncode == 0
    for words in [
        "`time_limit`",
        "예제 케이스가 없습니다",
        "아직 채우지 않은 곳",
        "오라클과 대조",
        "MB (128)",
    ]:
        assert words in done.stdout
    assert site.run("haeseol", "check", "2178").returncode == 1


def test_check_prints_no_table_for_a_page_that_runs_nothing(site):
    site.write("docs/about.md", "# 소개\n")
    done = site.run("haeseol", "check", "docs/about.md")
    assert done.stdout == "페이지 1개가 검사를 통과했습니다.\n"


@pytest.mark.thorough(uses=[])
def test_a_new_site_passes_with_no_notice(site):
    done = site.run("haeseol", "check")
    assert done.returncode == 0 and "알림" not in done.stdout


def test_new_refuses_a_function_in_a_language_that_has_no_driver(site):
    site.write("mine.c", "int solution(int n) { return n; }\n")
    done = site.run("haeseol", "new", "programmers/1", "--title", "수", "--from", "mine.c")
    assert done.returncode == 2 and "mine.c:1: C 함수는" in done.stderr
    assert not site.path("docs/problems/programmers").exists()


def test_a_solution_in_a_new_language_is_not_called_a_copy(site):
    site.write("mine.py", "def solution(n: int) -> int:\n    return n\n")
    site.run("haeseol", "new", "own/same", "--from", "mine.py")
    for name in "solution.java", "solution_other.py":
        site.run("haeseol", "add", "own/same", name)
        assert ("복사본" in site.read(f"snippets/own/same/{name}")) == name.endswith(".py")


def test_new_takes_a_hub_folder_but_not_its_statement(site):
    folder = unicodedata.normalize("NFD", "hub/14891.\u2005톱니바퀴")
    site.write(f"{folder}/README.md", HUB_README.replace("\n", "\r\n"))
    site.write(f"{folder}/톱니바퀴.py", "# 풀이\r\nprint(1)".encode("cp949"))
    assert site.run("haeseol", "new", "--from", folder).returncode == 0
    page = load_page(site.root, "problems/boj/14891.md")
    assert (page.meta.title, str(page.meta.tier)) == ("톱니바퀴", "Gold V")
    assert page.meta.tags == ("구현", "시뮬레이션", "동적 계획법")
    assert site.read("snippets/boj/14891/solution.py") == "# 풀이\nprint(1)\n"
    assert "지문" not in page.text


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        (["new", "own/gcd", "--title", "x"], ""),
        (["new", "boj/1"], ""),
        (["new", "boj/1", "--title", "x", "--from", "none.py"], ""),
        (["new", "boj/1", "--title", "x", "--from", "docs"], ""),
        (["case", "own/gcd", "sample-1"], "1 1\n---\n1\n"),
        (["case", "own/gcd", "../x"], "1 1\n---\n1\n"),
        (["case", "own/gcd"], "1 1\n"),
        (["add", "own/gcd", "brute"], ""),
        (["add", "own/gcd", "wrong_../../x"], ""),
        (["init", "."], ""),
    ],
    ids=str,
)
def test_a_refusal_changes_nothing(shared_site, arguments, stdin):
    before = files_of(shared_site)
    done = shared_site.run("haeseol", *arguments, input=stdin)
    assert done.returncode == 2 and ":1: " in done.stderr
    assert files_of(shared_site) == before


def test_a_pasted_case_is_clean_and_numbered(site):
    done = site.run("haeseol", "case", "own/gcd", input="9\u00a06\r\n---\r\n3")
    assert done.returncode == 0
    assert (site.read("@cases/sample-2.in"), site.read("@cases/sample-2.out")) == ("9 6\n", "3\n")


def test_a_case_with_a_row_of_dashes_is_not_cut_by_guesswork(site):
    done = site.run("haeseol", "case", "own/gcd", "grid", input="2 3\n---\n#-#\n---\n1\n")
    assert (
        done.returncode == 2
        and "<stdin>:4:" in done.stderr
        and not site.path("@cases/grid.in").exists()
    )


@pytest.mark.thorough(uses=[])
def test_each_role_template_works_as_it_is(site):
    for role in ["brute", "inputs", "checker", "figures"]:
        site.path(f"@{role}.py").unlink(missing_ok=True)
        assert site.run("haeseol", "add", "own/gcd", role).returncode == 0
    site.edit(site.PAGE, "| remainders", "| calls")
    assert all("아직 채우지 않은 곳" in fault for fault in site.faults())
    for role in ["brute", "inputs"]:
        site.edit(f"@{role}.py", "[채울 곳]", "")
    assert site.faults(thorough=True) == []


def test_a_variation_starts_as_the_solution_in_its_own_language(site):
    site.write("a.cpp", "int main() {}\n")
    site.run("haeseol", "new", "own/c", "--title", "씨", "--from", "a.cpp")
    assert site.run("haeseol", "add", "own/c", "wrong_overflow").returncode == 0
    first, code = site.read("snippets/own/c/wrong_overflow.cpp").splitlines()
    assert first.startswith("// [채울 곳]") and code == "int main() {}"
    done = site.run("haeseol", "add", "own/c", "figures")
    assert done.returncode == 0
    assert 'output_of("solution.cpp"' in site.read("snippets/own/c/figures.py")


def test_help_loads_nothing_heavy():
    code = "import sys, haeseol.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"mkdocs", "markdown", "yaml", "rich", "pytest"} & set(loaded)


def test_outside_a_site(site, tmp_path):
    assert site.run("haeseol", "--version", cwd=tmp_path).stdout.startswith("haeseol 0.")
    done = site.run("haeseol", "check", cwd=tmp_path)
    assert done.returncode == 2 and "haeseol init" in done.stderr
