"""What is private stays out of every built file."""

import datetime
import gzip
import json
import random
import unicodedata
from urllib.parse import quote

import pytest

from haeseol.base import dependencies
from haeseol.checks.testing import site_tests
from haeseol.checks.verify import verify
from haeseol.content.page import load_page
from haeseol.site.state import State

# In lower case, since the search index and addresses are.
MARK, CONTROL = "zzsecretzz", "zzshownzz"
PAST = "date: 2020-01-02"
HIDING = [
    *(f"{PAST}\n{flag}: true" for flag in ["draft", "Draft", "is_private", "isDraft", "hidden"]),
    *(f"{PAST}\n{line}" for line in ["published: false", "'draft': 'yes'", "비공개: true"]),
    *(f"{PAST}\n{line}" for line in ["visibility: members", "status: draft", "password: abc"]),
    "date: 2999-01-02",
    "date: 2999-01-02T09:00:00-08:00",
]
COMMENTS = [
    "<!-- {} -->",
    "앞 <!-- {} --> 뒤",
    "<!--\n\n## {}\n\n```pycon\n>>> 1\n2\n```\n\n-->",
    "- 항목\n\n    <!-- 첫 문단\n\n    {} -->",
    "!!! note\n\n    {{% comment %}}\n\n    {}\n\n    {{% endcomment %}}",
    "> 인용 <!-- {}\n> 둘째 줄 -->",
    "## 제목 <!-- {} -->",
    "`<!--`는 주석을 연다. <!-- `{}` -->",
    "{{%- comment -%}} {} {{%- endcomment -%}}",
    "{{% # {} %}}",
    "{{::comment}}\n{}\n{{:/comment}}",
    "[//]: # ({})",
    "앞%%{}%%뒤",
    "%%\n\n## {}\n\n```text\n안\n```\n\n%%",
    "- 100%% 맞다 %% {} %%",
    "홀로 선 ` 표시\n%% ` {} %%",
    "<div><!-- {} --></div>",
    "<div>\n    <div>\n\n            <!-- 첫 문단\n\n{} -->\n</div></div>",
    "홀로 선 ` 표시\n<!-- ` {} -->",
    "문단\n    {{% comment %}} {} {{% endcomment %}}",
    "| 가 | 나 |\n|---|---|\n| <!-- {} --> | 1 |",
]
# How other generators show a file that lies in docs/img/.
EMBEDS = [
    "![[{}]]",
    "![[img/{}|300]]",
    "[[{}|자료]]",
    "![]({{{{ site.baseurl }}}}/img/{})",
    "![]({{{{ page.folder }}}}{})",
    "<img src=\"{{{{ '/img/{}' | relative_url }}}}\">",
    '{{% include figure.html\n  path="img/{}" %}}',
    "![]({{% link img/{} %}})",
    '{{{{< figure src="/img/{}" >}}}}',
]
DAMAGED = [
    "+++\ndraft = true\n+++\n{}",
    "+++\ntitle = 'a'\n+++\n{}",
    "---\ntitle: a\nsome_flag: true\n\n{}",
    "---\ndraft: true\n----\n{}",
    "---\ndraft: true\n--\n{}\n\n---\n",
    "<!-- lint -->\n---\ntitle: a\n---\n{}",
    "draft: true\n---\n{}",
    "# 제목\n\n---\npublished: false\n---\n{}",
    "---\ntitle: a\n---\n---\ndraft: true\n---\n{}",
    '{{\n"title": "a"\n}}\n{}',
    "—\ntitle: a\n—\n{}",
    "---\ndraft: 아마\n---\n{}",
    "---\ndraft:\n---\n{}",
    "---\nmembers_only: true\n---\n{}",
    "---\nlevel: private\n---\n{}",
    "---\nparams:\n  draft: true\n---\n{}",
    "<!-- {}",
    "앞 %% {}",
    "{{% comment %}} {}",
]


def files_with(site, word):
    def holds(path):
        data = path.read_bytes()
        if data.startswith(b"\x1f\x8b"):  # the search index, and the sitemap
            data = gzip.decompress(data)
        return word.encode() in data.lower() or word in path.as_posix()

    built = site.path("site")
    return [p.relative_to(built).as_posix() for p in built.rglob("*") if p.is_file() and holds(p)]


def notebook(*texts, **metadata):
    cells = [{"cell_type": "markdown", "metadata": {}, "source": text} for text in texts]
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def hide_a_page(site, rng, number, front):
    folder = rng.choice(["blog/posts/", "blog/posts/", "blog/posts/2020/", "", "notes/"])
    suffix = rng.choice([".md", ".md", ".md", ".markdown", ".MD", ".mdx"])
    picture = rng.choice([f"{number}.png", f"내 그림 ({number}).png"])
    site.write(unicodedata.normalize(rng.choice(["NFC", "NFD"]), f"docs/img/{picture}"), MARK)
    address = rng.choice(["../" * folder.count("/"), "/notes/", "/"]) + quote(f"img/{picture}")
    link = rng.choice(["![]({})", '<img src="{}">', "[자료][a]\n\n[a]: {}"]).format(address)
    keys = f"title: {MARK}\ntags: [{MARK}]\nseries: {MARK}\n{front}"
    site.write(f"docs/{folder}{MARK}{number}{suffix}", f"---\n{keys}\n---\n\n{MARK}\n\n{link}\n")


def hide_embedded_files(site):
    for folder in "blog/posts", "notes":
        names = [f"{folder[0]} 그림 {number}.png" for number in range(len(EMBEDS) + 1)]
        for name in names:
            site.write(f"docs/img/{name}", MARK)
        body = "\n\n".join(map(str.format, EMBEDS, names))
        front = f"{PAST}\ndraft: true\nheader:\n  teaser: /img/{names[-1]}"
        site.write(f"docs/{folder}/embeds.md", f"---\n{front}\n---\n{body}")


def hide_a_write_up(site, front):
    site.copy_problem("own/later", title=MARK, tags=f"[{MARK}]")
    page = "docs/problems/own/later.md"
    date = next(line for line in site.read(page).split("\n") if line.startswith("date:"))
    site.edit(page, date, front)
    site.append("snippets/own/later/solution.py", f"# {MARK}\n")
    site.edit("snippets/own/later/figures.py", "지금의", MARK)
    site.append("docs/index.md", "\n/// figure | own/later:remainders\n///\n")
    site.write("docs/notebooks/own/later.ipynb", notebook(f"# {MARK}"))


@pytest.mark.parametrize(
    ("seed", "plugins"),
    [
        (0, ""),
        (1, "  - meta\n  - blog\n"),
        *(pytest.param(seed, "", marks=pytest.mark.thorough(uses=[])) for seed in range(2, 6)),
    ],
)
def test_a_word_hidden_in_any_way_is_in_no_built_file(site, seed, plugins):
    rng = random.Random(seed)
    site.append("mkdocs.yml", f"{plugins}site_url: https://example.org/notes/\n")
    for number, front in enumerate(HIDING):
        hide_a_page(site, rng, number, front)
    hide_a_write_up(site, rng.choice(HIDING))
    hide_embedded_files(site)
    for folder in ["blog/posts/_drafts", "blog/posts/shared", "blog/posts/old.bak"]:
        site.write(f"docs/{folder}/a.md", f"---\ntitle: {MARK}\n{PAST}\n---\n{MARK}")
    site.write("docs/blog/posts/shared/.meta.yml", "draft: true\n")
    site.write("docs/blog/posts/unlinked.png", MARK)
    site.write("docs/blog/posts/commented.png", MARK)
    site.write("docs/notebooks/a.ipynb", notebook(f"---\n{rng.choice(HIDING)}\n---", MARK))
    site.write("docs/notebooks/b.ipynb", notebook(MARK, draft=True))
    site.write("docs/notebooks/c.ipynb", notebook(f"<!-- # {MARK} -->\n\n# 공개"))
    for number, comment in enumerate(COMMENTS):
        parts = [comment.format(f"{MARK} ![](commented.png)"), CONTROL]
        body = "\n\n<!-- more -->\n\n".join(rng.sample(parts, 2))
        site.write(
            f"docs/blog/posts/p{number}.md", f"---\ntitle: 글{number}\n{PAST}\n---\n\n{body}\n"
        )
    site.build()
    assert files_with(site, MARK) == []
    shown = files_with(site, CONTROL)
    assert "feed.xml" in shown
    assert sum(name.endswith(".pf_fragment") for name in shown) >= len(COMMENTS)


@pytest.mark.parametrize("text", DAMAGED)
def test_a_page_that_may_be_private_is_a_fault(shared_site, text):
    shared_site.write("docs/doubt.md", text.format(MARK))
    page = load_page(shared_site.root, "doubt.md")
    assert page.faults and page.is_public  # so its faults stop the build


def test_damaged_front_matter_stops_the_build_at_its_line(site):
    site.write("docs/blog/posts/a.md", "\n<!-- lint -->\n---\ndraft: true\n---\n")
    site.write("docs/b.MD", "본문")
    done = site.run("mkdocs", "build")
    assert done.returncode and not site.path("site/index.html").exists()
    assert "docs/blog/posts/a.md:3: 머리말" in done.text and "docs/b.MD:1: 이 확장자" in done.text


@pytest.mark.parametrize(
    "text",
    [
        "---\n\n가로줄로 시작한다.",
        "---\nlayout: post\nmath: true\nhide: [toc]\nstatus: new\npublished: true\n---\n",
        "```yaml\n---\ndraft: true\n---\n```",
        "보기:\n\n    draft: true\n    <!-- 열기만 한 코드\n",
        "`<!--`로 연다.",
        "`%%time`, 100%%, \\%%\n\n```mermaid\n%% 주석\n```",
    ],
)
def test_an_ordinary_page_raises_no_doubt(shared_site, text):
    shared_site.write("docs/doubt.md", text)
    page = load_page(shared_site.root, "doubt.md")
    assert (page.faults, page.is_public) == ((), True)


def test_a_site_may_vouch_for_a_flag_and_withhold_by_pattern(site):
    site.write("docs/a.md", "---\nwide: true\n---\n")
    site.edit("mkdocs.yml", "- haeseol", "- haeseol: {harmless_flags: [wide]}")
    site.append("mkdocs.yml", "draft_docs: |\n  problems/own/\n")
    assert load_page(site.root, "a.md").faults == ()
    [parameters] = site_tests(site.root).pytestmark
    drafts = [check.values[0].name for check in parameters.args[1] if hasattr(check, "marks")]
    assert drafts == ["own/gcd-draft"]


def test_comments_stay_in_code_and_files_that_are_reached_stay_in_the_site(site):
    code = "```html\n<!-- fenced -->\n```\n\n`{% comment %}inline{% endcomment %}`\n\n    <!-- indented -->\n"
    code += "\n<pre>{% comment %}raw{% endcomment %}</pre>\n"
    site.write("docs/code.md", f"{code}\n![](img/both.png)\n")
    draft = "CNAME, bg.png, [로봇](robots.txt) ![](img/both.png)"
    site.write("docs/draft.md", f"---\ndraft: true\n---\n{draft}")
    site.append("mkdocs.yml", "extra_css: [topics/a.css]\n# topics/mentioned.png\n")
    site.write("docs/topics/a.css", "body { background: url('back.png') }")
    kept = ["CNAME", "robots.txt", "bg.png", "img/both.png", "topics/back.png"]
    for name in [*kept, "topics/mentioned.png"]:
        site.write(f"docs/{name}", "example.org")
    site.build()
    assert all(site.path(f"site/{name}").exists() for name in kept)
    assert not site.path("site/topics/mentioned.png").exists()
    html = site.html("code")
    assert all(
        text in html for text in ["&lt;!-- fenced", "%}inline{%", "%}raw{%", "&lt;!-- indented"]
    )


def test_what_waits_appears_at_its_time_with_no_file_changed(site, monkeypatch):
    site.copy_problem("own/later", date="2999-01-01 00:00Z")
    site.append("docs/index.md", "\n/// figure | own/later:remainders\n///\n")

    def figures_at(moment):
        seconds = datetime.datetime.fromisoformat(moment).timestamp()
        monkeypatch.setattr(dependencies, "now", lambda: seconds)
        state = State(site.root, drafts=False, excluded=lambda uri: uri != "index.md")
        return state.report("index.md").exhibits.figures

    assert "own/later:remainders" not in figures_at("2999-01-01T08:59+09:00")
    assert "own/later:remainders" in figures_at("2999-01-01T09:01+09:00")


@pytest.mark.parametrize(
    ("name", "front", "line"),
    [
        ("blog/posts/a.md", "title: a", 1),
        ("blog/posts/a.md", "date: 2020-01-02 25:00", 2),
        ("blog/posts/a.md", f"{PAST}\nseries: [a, b]", 3),
        ("blog/posts/a.md", f"{PAST}\nimage: {{path: a.png}}", 3),
        ("blog/posts/a.md", f"{PAST}\nimage: none.png", 3),
        ("a.md", "time_limit: 1", 1),
    ],
)
def test_a_bad_key_or_place_is_a_fault(site, name, front, line):
    site.path(site.PAGE).unlink()
    site.write(f"docs/{name}", f"---\n{front}\n---\n")
    assert any(fault.startswith(f"docs/{name}:{line}:") for fault in site.faults())


def test_a_public_notebook_may_not_carry_a_draft_s_solution(site):
    site.copy_problem("own/later", title="나중\ndraft: true")
    book = json.loads(notebook("print(open('../../snippets/own/later/solution.py', 'rb').read())"))
    book["cells"][0] |= {"cell_type": "code", "outputs": [], "execution_count": None}
    site.write("docs/notebooks/lab.ipynb", json.dumps(book))
    [fault] = verify(load_page(site.root, "notebooks/lab.ipynb")).faults
    assert "공개되지 않은 own/later" in fault.message
