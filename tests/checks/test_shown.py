"""What a page shows is the text that a process ran, or it says that it is not."""

import json
import os
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

from haeseol.base.faults import Refusal
from haeseol.checks import plan
from haeseol.checks.claims import claims
from haeseol.checks.evidence import runs_of
from haeseol.checks.labels import NOT_RUN_LABEL
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.report import Check, Report
from haeseol.checks.verify import report_key, verify
from haeseol.content.page import load_page

POST = "docs/blog/posts/a.md"
FRONT = "---\ntitle: 글\ndate: 2020-01-01\n---\n\n"
RECORD = "---\ntitle: 기록\nrecord: true\n---\n"

# A hook: once the pages are verified, it spoils a solution and notes what is opened in snippets/.
WATCHER = """\
import os, sys
from pathlib import Path

def on_files(files, config):
    Path("snippets/own/gcd/solution.py").write_text("SPOILED\\n")
    Path("snippets/boj/7/solution_late.py").write_text("SPOILED\\n")
    folder, log = os.path.abspath("snippets"), os.open("opened", os.O_WRONLY | os.O_CREAT)

    def hear(event, args):
        if event in ("open", "os.scandir", "os.listdir") and isinstance(args[0], str | Path):
            if os.path.abspath(args[0]).startswith(folder):
                os.write(log, os.fsencode(args[0]) + b"\\n")

    sys.addaudithook(hear)
"""


def fence(file, language="python"):
    return f'\n```{language}\n--8<-- "{file}"\n```\n'


def report_of(site, name):
    return verify(load_page(site.root, name.removeprefix("docs/")))


def labels_in(html):
    return [box.p.text for box in BeautifulSoup(html, "html.parser").select(".hs-untested")]


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("plugins", "extensions", "listing"),
    [
        ("  - haeseol\n", "[]", None),
        ("  - haeseol: {fast: false}\n  - blog\n", "[pymdownx.snippets]", "blog"),
    ],
    ids=["default", "slow with a blog and own snippets"],
)
def test_rendering_opens_nothing_under_snippets(site, plugins, extensions, listing):
    site.edit("mkdocs.yml", "  - haeseol\n", plugins)
    site.append("mkdocs.yml", f"hooks: [watcher.py]\nmarkdown_extensions: {extensions}\n")
    site.write("watcher.py", WATCHER)
    site.write("docs/problems/boj/7.md", RECORD)
    site.write("snippets/boj/7/solution.py", "only_recorded = 1\n")
    site.write("docs/blog/index.md", "# 블로그\n")
    code = fence("own/gcd/solution.py") + fence("boj/7/solution.py")
    site.write(POST, f"{FRONT}{code}\n<!-- more -->\n\n나머지\n")
    site.build()
    assert site.read("opened") == ""
    pages = [path.read_text("utf-8") for path in site.path("site").rglob("*.html")]
    assert not any("SPOILED" in page for page in pages)
    assert "def gcd" in BeautifulSoup(site.html("problems/own/gcd"), "html.parser").text
    for url in filter(None, ["problems/boj/7", listing]):
        assert "only_recorded" in site.html(url)
        assert labels_in(site.html(url)) == ["이 사이트에서 실행하지 않은 코드"]


@pytest.mark.thorough(uses=[])
def test_an_edit_after_the_checks_is_not_kept_in_the_cache_of_rendered_pages(site):
    solution = site.read("@solution.py")
    site.append("mkdocs.yml", "hooks: [hook.py]\n")
    spoil = f"open('{site.FOLDER}/solution.py', 'w').write('SPOILED')"
    for action in spoil, "pass":
        site.write("hook.py", f"def on_files(files, config):\n    {action}\n")
        site.write("@solution.py", solution)
        site.build()
        assert "SPOILED" not in site.html("problems/own/gcd")


def edit_while_checking(monkeypatch, before, after):
    """Calls one function before a page's checks and one after them, with the attempt's number."""
    plan_of, attempts = plan.plan_of, []

    def disturbed(page):
        attempts.append(len(attempts))
        made = plan_of(page)
        first, last = (
            Check(page.root, "edit", lambda edit=edit: edit(attempts[-1]) or Report())
            for edit in (before, after)
        )
        return plan.Plan(made.prose, [first, *made.checks, last])

    monkeypatch.setattr(plan, "plan_of", disturbed)


def topic_with_a_false_example(site):
    """The page claims what only the other version of its code gives."""
    site.write("snippets/topics/t/x.py", "value = 1\n")
    example = "\n```pycon\n>>> import x\n>>> x.value\n2\n```\n"
    site.write("docs/topics/t.md", f"---\ntitle: t\n---\n{fence('topics/t/x.py')}{example}")


@pytest.mark.parametrize("how", ["rewritten", "folder swapped"])
def test_a_file_that_is_changed_and_changed_back_vouches_for_nothing(site, monkeypatch, how):
    topic_with_a_false_example(site)
    site.write("other/x.py", "value = 2\n")
    folder, other, aside = map(site.path, ["snippets/topics/t", "other", "aside"])

    def exchange(attempt):
        if attempt == 0 and how == "rewritten":
            mine, theirs = (folder / "x.py").read_text(), (other / "x.py").read_text()
            (folder / "x.py").write_text(theirs)
            (other / "x.py").write_text(mine)
        elif attempt == 0:  # which leaves the files' own times alone
            folder.rename(aside)
            other.rename(folder)
            aside.rename(other)

    edit_while_checking(monkeypatch, exchange, exchange)
    [fault] = report_of(site, "topics/t.md").faults
    assert "실제와 다릅니다" in fault.message


def test_a_file_that_is_edited_during_its_checks_is_checked_again(site, monkeypatch):
    def spoil(attempt):
        if attempt == 0:
            site.edit("@solution.py", "return a", "return a + 1")

    edit_while_checking(monkeypatch, lambda _: None, spoil)
    report = report_of(site, site.PAGE)
    assert any("출력이" in fault.message for fault in report.faults)
    assert "return a + 1" in report.exhibits.sources["own/gcd/solution.py"]


def test_a_file_that_never_rests_is_refused(site, monkeypatch):
    edit_while_checking(monkeypatch, lambda _: None, lambda _: site.append("@solution.py", "#\n"))
    [fault] = report_of(site, site.PAGE).faults
    assert str(fault).startswith("snippets/own/gcd/solution.py:1: 검사하는 동안")


SPOILERS = {
    "solution.py": ("return a", "return a + 1"),
    "brute.py": ("print(", "print(1 + "),
    "inputs.py": ("def generate(", "def generate(rng, size):\n    1 // 0\ndef unused("),
    "figures.py": ("trace(", "trace(1 // 0, "),
    "checker.py": ("==", "!="),
    "wrong_stops_early.py": ("print(", "print(("),
    "slow_a.py": ("print(", "print(1 + "),
    "cases/sample-1.out": ("6", "7"),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_another_page_s_file_is_run_by_the_page_that_shows_it(site, name):
    site.write("@checker.py", "def check(text, expected, actual):\n    return expected == actual\n")
    site.write("@slow_a.py", site.read("@solution.py"))
    file = f"own/gcd/{name}"
    site.write(POST, FRONT + fence(file))
    report = report_of(site, POST)
    assert (report.faults, report.notices, set(report.exhibits.labels.values())) == ([], [], {""})
    assert runs_of(file, site.read(f"@{name}"), report.ran)
    assert not claims(report) and not report.exhibits.lessons and not report.exhibits.figures

    site.edit(f"@{name}", *SPOILERS[name])
    report = report_of(site, POST)
    assert report.faults and set(report.exhibits.labels.values()) == {NOT_RUN_LABEL}


def test_a_role_vouches_for_nothing(site):
    site.copy_problem("own/bare")
    site.edit("docs/problems/own/bare.md", "/// figure | remainders", "/// note")
    site.append("docs/problems/own/bare.md", fence("own/bare/figures.py"))
    site.write("snippets/own/bare/figures.py", "def f(:\n")
    report = report_of(site, "problems/own/bare.md")
    assert NOT_RUN_LABEL in report.exhibits.labels.values() and len(report.notices) == 1

    site.write(POST, FRONT + '--8<-- "own/bare/figures.py"\n')
    [fault] = report_of(site, POST).faults
    assert "코드 블록 안에서만" in fault.message


def test_a_borrowed_mistake_s_fix_is_run_too(site):
    site.write(POST, FRONT + "/// mistake | own/gcd:wrong_stops_early.py\n///\n")
    assert report_of(site, POST).faults == []
    site.edit("@solution.py", "return a", "return a + 1")
    assert {fault.path for fault in report_of(site, POST).faults} == {
        "snippets/own/gcd/solution.py"
    }


@pytest.mark.parametrize("text", ["print(1)", '--8<-- "own/gcd/solution.py"', "In [1]: 2"])
def test_a_post_s_pycon_block_holds_nothing_that_is_not_run(site, text):
    site.write(POST, f"{FRONT}```pycon\n{text}\n```\n")
    [fault] = report_of(site, POST).faults
    assert str(fault).startswith(site.place(POST, text)) and "실행되지도" in fault.message


def test_a_mistake_that_no_compiler_ran_is_labelled(site, monkeypatch):
    site.write("@wrong_never.java", "not Java\n")
    block = "\n/// mistake | {}wrong_never.java\n넘친다.\n///\n"
    site.append(site.PAGE, block.format(""))
    site.write(POST, FRONT + block.format("own/gcd:"))
    monkeypatch.setenv("PATH", "")
    said = site.build().stderr
    assert f"{site.place(site.PAGE, 'wrong_never')} '{NOT_RUN_LABEL}'" in said
    for url in "problems/own/gcd", "blog/posts/a":
        assert labels_in(site.html(url)) == [NOT_RUN_LABEL]


def test_no_local_path_is_shown_from_a_run(site, monkeypatch):
    home = str(Path.home())
    site.write("@wrong_error.py", f"open({os.path.join(home, 'no-such-input.txt')!r})\n")
    site.write("@wrong_output.py", f"import os\nprint(os.getcwd(), __file__, {home!r})\n")
    table = "\n\ndef where():\n    trace('solution.py', '4 6', calls='gcd')\n"
    table += "    yield Frame(__file__, draw.array([1]))\n"
    site.append("@figures.py", table)
    site.append(site.PAGE, "\n/// figure | where\n///\n")
    report = report_of(site, site.PAGE)
    assert report.faults == []
    lessons = report.exhibits.lessons
    assert lessons["wrong_error.py"].error.replace("\\\\", "/").endswith("'~/no-such-input.txt'")
    assert [word[0] for word in lessons["wrong_output.py"].actual.split()] == ["…", "…", "~"]
    [frame] = report.exhibits.figures["where"].open().frames
    assert Path(frame.caption) == Path("snippets/own/gcd/figures.py")


def test_a_notebook_s_outputs_lose_local_paths_and_its_code_stays_as_it_ran(site):
    code = f"home = {str(Path.home())!r}\nprint(home, '\\x1b[31m' + home + '/a')"
    cells = [nbformat.v4.new_code_cell(code)]
    site.write("docs/notebooks/a.ipynb", nbformat.writes(nbformat.v4.new_notebook(cells=cells)))
    source, _, output = report_of(site, "notebooks/a.ipynb").exhibits.notebook.markdown.partition(
        "<"
    )
    assert code in source
    printed = BeautifulSoup(f"<{output}", "html.parser").select_one(".hs-output")
    assert printed.text.split() == ["~", "~/a"]


@pytest.mark.skipif(os.name != "posix", reason="the paths are POSIX ones")
@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("file:///home/%EA%B9%80/a.js", "file://~/a.js"),
        ("/home/김/해설/docs/a.md에서", "docs/a.md에서"),
        ("at /home/김/해설.", "at .."),
        ("/home/김/해설집/a", "~/해설집/a"),
        (json.dumps(["/home/김"], ensure_ascii=False), '["~"]'),
        ("/home/김치 /srv/home/김 https://a.example/home/김", None),
    ],
)
def test_a_local_folder_is_known_in_each_spelling(monkeypatch, printed, shown):
    monkeypatch.setenv("HOME", "/home/김")
    assert LocalPaths(Path("/home/김/해설")).hidden_in(printed) == (shown or printed)


def test_a_path_that_the_input_names_is_data():
    text = f"{Path.home()}/a"
    assert LocalPaths(given=f"mkdir {text}").hidden_in(text) == text


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ("", '--8<-- "snippets/own/gcd/brute.py"'),
        ("", "--8<--\nsnippets/own/gcd/brute.py\n--8<--"),
        ("", '--8<-- "nested.txt"'),
        ("base_path: !relative $config_dir/snippets/own", '--8<-- "gcd/brute.py:1:2"'),
        (
            "base_path: !relative\n    restrict_base_path: false",
            '--8<-- "../../../snippets/own/gcd/brute.py"',
        ),
        ("base_path: !ENV [NO_SUCH_VARIABLE, snippets]", '--8<-- "own/gcd/brute.py:1:2"'),
        ("auto_append: [snippets/own/gcd/brute.py]", "글"),
    ],
)
def test_a_site_s_own_snippet_settings_are_no_way_round(site, settings, text):
    site.write("base.yml", f"markdown_extensions:\n  pymdownx.snippets:\n    {settings}\n")
    site.append("mkdocs.yml", "INHERIT: base.yml\nmarkdown_extensions: {abbr: {}}\n")
    site.write("nested.txt", '--8<-- "snippets/own/gcd/brute.py"\n')
    site.write(POST, f"{FRONT}```python\n{text}\n```\n")
    faults = report_of(site, POST).faults
    assert faults and all(fault.path == POST for fault in faults)
    assert all(
        "불러올 수 없습니다" in fault.message or "줄 번호" in fault.message for fault in faults
    )


def test_the_checks_parse_with_the_site_s_own_extensions(site):
    site.write(POST, FRONT + "/// theorem\n참이다.\n///\n")
    page = load_page(site.root, POST.removeprefix("docs/"))
    key = report_key(page, "")
    assert "`theorem` 블록은 없거나" in verify(page).faults[0].message
    site.append("mkdocs.yml", "copyright: 나\n")
    assert report_key(page, "") == key
    listed = "  - pymdownx.blocks.admonition: {types: [theorem]}\n"
    listed += "  - toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {}}\n"
    site.append("mkdocs.yml", f"markdown_extensions:\n{listed}")
    assert verify(page).faults == [] and report_key(page, "") != key
    assert report_key(page, "") == report_key(page, "")


@pytest.mark.parametrize("listed", ["[no_such]", "[toc: !!python/name:no.such '']", "[", "[[toc]]"])
def test_extensions_that_cannot_be_loaded_are_refused(site, listed):
    site.append("mkdocs.yml", f"markdown_extensions: {listed}\n")
    with pytest.raises(Refusal, match=r"mkdocs\.yml:\d+: "):
        report_of(site, site.PAGE)
