"""`haeseol import` of each kind of blog and archive, and `--from` with the same readers."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from haeseol.base.faults import Refusal
from haeseol.base.files import walk
from haeseol.cli.importers.command import import_folder
from haeseol.cli.importers.stated import quoted_statement, stated_problem
from haeseol.cli.new import start_write_up
from haeseol.cli.post import start_post
from haeseol.content.page import load_page

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
DOUBLE = "n = int(input())\nprint(2 * n)\n"

JEKYLL = {
    "_config.yml": "url: https://old.example.org\nbaseurl: /log\npermalink: /posts/:title/\n"
    "timezone: America/New_York\nexclude: [_posts/shelved]\n"
    "defaults:\n  - scope: {path: _posts/diary}\n    values: {published: false}\n",
    "_data/authors.yml": "kim: {name: 김글}\n",
    "assets/img/점 (1).svg": DOT,
    "assets/pics/b.svg": DOT,
    "assets/unused.svg": "SECRET",
    "about.md": "---\ntitle: 소개\n---\n",
    "_drafts/later.md": "---\ntitle: SECRET\n---\n",
    "_posts/undated.md": "---\ntitle: SECRET\n---\n",
    "_posts/diary/2020-01-01-a.md": "---\ntitle: SECRET\n---\n",
    "_posts/shelved/2020-01-01-b.md": "---\ntitle: SECRET\n---\n",
    "_posts/2020-01-02-off.md": "---\ntitle: SECRET\npublished: false\n---\n",
    "_posts/2020-01-03-damaged.md": "---\ntitle: [SECRET\n---\n",
    "_posts/2021-03-05-First.md": """\
---
title: "첫 글: #1"
date: 2021-03-05 20:00:00
description: 한 줄
author: kim
categories: [공부, 기록]
tags: bfs 잡담
series: 연재
pin: true
image: {path: b.svg}
media_subpath: /assets/pics
mood: 맑음
redirect_from: [/problems/, /old.html]
---
* 목차
{:toc}

한 줄과
다음 줄 {% comment %}SECRET{% endcomment %}<!-- SECRET -->{::comment}SECRET{:/}

[//]: # (SECRET)

![점]({{ site.url }}{{ site.baseurl }}/assets/img/점%20(1).svg){: width="40" .shadow }
<img src="{{ '/assets/pics/b.svg' | relative_url }}" alt="날것">
![밖](../../outside.svg) ![이음](/assets/link.svg) [설정](/_config.yml)

[태그]({% post_url 2021-03-06-second %}#둘째-절) [주소](https://old.example.org/log/posts/second/)
[숨김]({% post_url 2020-01-02-off %}) [없는 절](/log/posts/second/#nope) [참조][r]

[r]: /posts/second/

{% if page.note %}{% if x %}{% endif %}SECRET{% endif %}
{% include ads.html %}
{% include embed/youtube.html id='abc' %}

> 조심
{: .prompt-warning }

{% highlight cpp linenos %}
int a[2][2] = {{1, 2}, {3, 4}}; // ![](/x.png) <!-- shown -->
{% endhighlight %}

{% raw %}`{{ a }}`와 {% b %}{% endraw %} $\\nosuch{x}$

```pycon
>>> 1 + 1
3
```
{: file='셸' }

낱말
: 뜻

[[적힌 그대로]] 나머지 a %% b %% c, \\\\(n^2\\\\)
""",
    "_posts/2021-03-06-second.md": "---\ntitle: '[백준] 99001번 두 배'\ntags: [수학]\n---\n## 둘째 절!\n\n"
    "정수를 두 배 하는 프로그램을 작성하시오.\n\n첫째 줄에 정수가 주어진다. 시간 제한 1초, 메모리 제한 64 MB\n\n"
    f"![](/assets/pics/b.svg) [앞](/posts/First/)\n\n```python\n{DOUBLE}```\n",
    "_posts/2021-03-07-spoiler.md": "---\ntitle: 가림\n---\n{% veil %}가린 글{% endveil %}\n",
}
HUGO = {
    "hugo.toml": "baseURL = 'https://h.example.org/'\n[permalinks]\nposts = '/:year/:slug/'\n",
    "static/s.svg": DOT,
    "content/posts/bundle/pic.svg": DOT,
    "content/posts/bundle/part.md": "SECRET",
    "content/posts/bundle/index.md": """\
+++
title = 'Hugo Bundle'
date = 2024-01-14T23:30:00-05:00
aliases = ['/was/']
series = ['묶음']
[cover]
image = 'pic.svg'
+++
{{< figure src="pic.svg" alt="묶음" caption="그림 설명" >}}
![정적](/s.svg) [옆]({{< ref "plain.md" >}}) {{< comment >}}SECRET{{< /comment >}}
{{< notice tip >}}
알림 글
{{< /notice >}}
{{< chart 1 >}} `{{</* shown */>}}`
""",
    "content/posts/plain.md": '{\n"title": "제이슨", "date": "2024-02-01", "slug": "json"\n}\n글\n',
    "content/posts/draft.md": "+++\ntitle = 'SECRET'\ndraft = true\n+++\n",
    "content/posts/gone.md": "---\ntitle: SECRET\nexpiryDate: 2020-01-01\n---\n",
    "content/mine/_index.md": "---\ncascade: {draft: true}\n---\n",
    "content/mine/a.md": "---\ntitle: SECRET\n---\n",
}
VELOG = {
    "backup/images/v.svg": DOT,
    "backup/content/a.md": '---\ntitle: "[정리] "덱" \\d"\ndescription: "앞\x08뒤"\n'
    'date: 2023-05-01T16:30:00.000Z\ntags: ["덱"]\nseries:\n  id: 1\n  name: 자료\n---\n'
    "윗줄\n아랫줄\n$$\nx\n$$\n![](/images/v.svg) [다음](https://velog.io/@me/%EB%91%98-%EC%A7%B8)\n",
    "backup/content/b.md": '---\ntitle: "둘 째"\ndescription: ""\ndate: 2023-05-02T00:00:00.000Z\n'
    "tags: []\n---\n[남의 글](https://velog.io/@other/둘-째)\n```\n안 닫음\n",
}
TISTORY = {
    "7/img/t.svg": DOT,
    "7/7-x.html": """<html><body><h2 class="title-article">티 &lt;글&gt;</h2><p class="category">큰/작은</p>
<p class="date">2021-03-04 10:00:00</p><div class="article-view"><div class="x contents_style">
<p>1. a*b*c &lt;b&gt; [x](y) $a_1 * b_1$<br># 둘째 줄</p><!-- SECRET --><p style="display: none">SECRET</p>
<p><figure class="imageblock"><span><img src="./img/t.svg"></span><figcaption>설명</figcaption></figure></p>
<pre class="bash" data-ke-language="cpp"><code>if (a &lt; b)\n    *p = 1;</code></pre>
<div data-ke-type="moreLess"><a class="btn-toggle-moreless">펼치기</a><div><p>접은 <b>글</b></p></div></div>
<table><tr><td>가</td><td>나</td></tr><tr><td>1</td><td>2</td></tr></table>
<p>[##_Image|kage@a/img.png|CDM|1.3|{}_##]</p></div><div class="tags">#C# #너비 우선 탐색</div></div></body></html>""",
}
VAULT = {
    ".obsidian/app.json": "{}",
    ".trash/old.md": "SECRET",
    "Templates/day.md": "SECRET",
    "일기.md": "#private SECRET",
    "첨부/원.svg": DOT,
    "공부/2022-05-06 노트.md": "보임 %%SECRET\n\n```mermaid\n%% SECRET\n```\n`SECRET%% `a %% b`\n==밝게== 3%%SECRET%% "
    "![[원.svg|30]] [[다른 노트#절 하나|저기]] [[일기]] [[1, 2]]\n",
    "다른 노트.md": "---\ncreated: 2022-05-07\n---\n# 제목\n\n## 절 하나\n",
    "열린 주석.md": "앞 %% SECRET\n",
}


@pytest.fixture
def bring(site, tmp_path_factory, monkeypatch, capsys):
    """Writes files into a folder outside the site, imports it, and gives what was said."""
    monkeypatch.chdir(site.root)
    top = tmp_path_factory.mktemp("old")

    def write(name, files):
        for file, text in files.items():
            (top / name / file).parent.mkdir(parents=True, exist_ok=True)
            (top / name / file).write_text(text, "utf-8")
        return top / name

    def bring(name, files):
        import_folder(write(name, files), all_public=True)
        return capsys.readouterr().out

    bring.write = write
    return bring


def meta(site, name):
    return load_page(site.root, f"blog/posts/{name}.md").meta


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.thorough(uses=[])
def test_five_kinds_of_blog_build_strictly_and_read_as_they_did(site, bring):
    outside = bring.write("", {"outside.svg": "SECRET"}) / "outside.svg"
    (bring.write("jekyll", JEKYLL) / "assets/link.svg").symlink_to(outside)
    folders = {"jekyll": {}, "hugo": HUGO, "velog": VELOG, "tistory": TISTORY, "vault": VAULT}
    said = "".join(bring(name, files) for name, files in folders.items())
    assert not [path for path, data in site.sources().items() if data and b"SECRET" in data]
    site.build()

    def article(name):
        found = BeautifulSoup(site.html(f"blog/posts/{name}"), "html.parser").article
        for picture in found.select("img"):
            assert site.path(f"site/blog/posts/{name}/{unquote(picture['src'])}").is_file()
        return found

    def links(page):
        return {link.text: link["href"] for link in page.select("p a[href]")}

    first, page = meta(site, "first"), article("first")
    assert (first.title, first.description, first.authors) == ("첫 글: #1", "한 줄", ("김글",))
    assert (first.categories, first.series, first.pin) == (("공부", "기록"), "연재", True)
    assert (str(first.moment), first.image) == ("2021-03-06 10:00:00+09:00", "first/b.svg")
    assert len(first.tags) == 2 and first.redirect_from == ("posts/First/", "old.html")
    assert "blog/posts/first/" in site.html("posts/First")
    assert [picture["alt"] for picture in page.select("img[alt]:not([alt=''])")] == ["점", "날것"]
    assert page.select_one("img[alt=점]")["width"] == "40" and not page.select("br")
    assert links(page)["주소"] == links(page)["참조"] == links(page)["없는 절"] == "../second/"
    assert links(page)["태그"].startswith("../second/#") and "숨김" not in links(page)
    assert "조심" in page.select_one(".admonition.warning").text and "목차" not in page.text
    assert "{{1, 2}, {3, 4}}; // ![](/x.png) <!-- shown -->" in page.pre.text
    assert "{{ a }}와 {% b %}" in page.text and page.iframe["src"].endswith("/embed/abc")
    assert (page.dt.text, page.dd.text, page.select_one(".filename").text) == ("낱말", "뜻", "셸")
    assert "[[적힌 그대로]] 나머지 a %% b %% c" in page.text and page.select_one("math msup")
    source = JEKYLL["_posts/2021-03-05-First.md"]
    named = {int(line) for line in re.findall(r"First\.md:(\d+): ", said)}
    parts = ["mood", "redirect_from", "![밖]", "[숨김]", "{% if", "ads.html", "nosuch"]
    assert named == {line_of(source, part) for part in parts}
    assert meta(site, "second").problem == "boj/99001" and "second.md:7: 문제의 지문" in said
    assert meta(site, "spoiler").draft and "about.md" in said and "damaged.md:" in said

    bundle, page = meta(site, "bundle"), article("bundle")
    assert (str(bundle.moment), bundle.series) == ("2024-01-15 13:30:00+09:00", "묶음")
    assert bundle.redirect_from == ("2024/hugo-bundle/", "was/") and links(page)["옆"] == "../json/"
    assert len(page.select("img[alt=묶음], img[alt=정적]")) == 2 and "index.md:14: " in said
    assert "{{< shown >}}" in page.text and "알림 글" in page.select_one(".admonition.tip").text

    deck, page = meta(site, "a"), article("a")
    assert (deck.title, deck.description, deck.series) == ('[정리] "덱" \\d', "앞뒤", "자료")
    assert str(deck.date) == "2023-05-02" and "윗줄<br" in str(page) and page.math
    assert links(page)["다음"] == "../b/" and "velog.io" in links(article("b"))["남의 글"]

    tistory, page = meta(site, "티-글"), article("티-글")
    assert (tistory.title, tistory.categories) == ("티 <글>", ("큰", "작은"))
    assert tistory.tags == ("C#", "너비 우선 탐색") and tistory.redirect_from == ("7",)
    assert "1. a*b*c <b> [x](y)" in page.text and "# 둘째 줄" in page.text and page.math
    assert page.pre.text.strip() == "if (a < b)\n    *p = 1;" and page.select("img[src$='t.svg']")
    assert page.select_one("details strong").text == "글" and len(page.select("td, th")) == 4
    assert "7-x.html:9: " in said

    page = article("노트")
    assert str(meta(site, "노트").date) == "2022-05-06" and meta(site, "다른-노트").title == "제목"
    assert page.mark.text == "밝게" and page.select_one("img[width='30']")
    assert "#" in links(page)["저기"] and "일기" not in links(page) and "[[1, 2]]" in page.text
    assert "a %% b" in page.text and meta(site, "열린-주석").draft


@pytest.mark.parametrize(("name", "files"), [("velog", VELOG), ("tistory", TISTORY)])
def test_a_backup_that_marks_no_post_private_is_not_taken_for_public(site, bring, name, files):
    before = site.sources()
    with pytest.raises(Refusal, match="--all-public"):
        import_folder(bring.write(name, files))
    assert site.sources() == before


def test_a_second_import_adds_what_is_new_and_respects_edits_and_deletions(site, bring):
    bring("jekyll", JEKYLL)
    site.append("docs/blog/posts/first.md", "고침\n")
    site.path("docs/blog/posts/spoiler.md").unlink()
    before = site.sources()
    changed = {name: f"{text}더함\n" for name, text in JEKYLL.items() if "2021" in name}
    assert "지운 글" in bring("renamed", JEKYLL | changed) and site.sources() == before
    link = "---\ntitle: 새 글\n---\n[앞]({% post_url 2021-03-06-second %}#둘째-절)\n"
    bring("jekyll", {"_posts/2022-01-01-first.md": link, "_posts/2022-01-02-spoiler.md": link})
    assert {path.name for path in site.sources().keys() - before} == {"first-2.md", "spoiler-2.md"}
    assert "(second.md#둘째-절)" in site.read("docs/blog/posts/first-2.md")
    assert not site.faults()


def test_notes_that_were_not_chosen_stay_out_and_two_folders_may_share_a_name(site, bring):
    bring("one", {"a.md": "---\npublish: true\n---\n하나", "b.md": "SECRET"})
    bring("two", {"a.md": "둘", "c.md": "---\nclassified: true\n---\n셋"})
    assert list(walk(site.path("docs/blog/posts"))) == ["a-2.md", "a.md", "c.md"]
    assert meta(site, "c").draft and not meta(site, "a-2").draft


def test_code_keeps_its_text_however_it_was_pasted(site, bring):
    rows = "".join(f'<div style="white-space:pre">{row}</div>' for row in ["a&lt;b", "&nbsp;c"])
    table = f'<table class="colorscripter-code-table"><tr><td>1</td><td><div>{rows}</div></td></tr></table>'
    body = f'앞\n<div class="colorscripter-code">{table}</div>\n\n```vue\n{{{{ user }}}}\n```\n'
    said = bring("blog", {"_posts/2020-01-01-a.md": f"---\ndate: 2020-01-02 PM 3\n---\n{body}"})
    assert site.read("docs/blog/posts/a.md").endswith(
        "```\na<b\n c\n```\n\n\n```vue\n{{ user }}\n```\n"
    )
    assert "a.md:2: " in said and meta(site, "a").date.day == 2 and not meta(site, "a").draft


def test_a_post_in_html_keeps_its_highlighted_code(site, bring):
    code = "if a<b:\n  c = 2*3\n"
    page = f"---\n---\n<p>글</p>\n{{% highlight py %}}\n{code}{{% endhighlight %}}"
    bring("blog", {"_posts/2020-01-01-a.html": page})
    assert site.read("docs/blog/posts/a.md").endswith(f"글\n\n```py\n{code}```\n")


def test_a_post_with_a_problem_becomes_a_draft_write_up(site, bring):
    bring("jekyll", JEKYLL)
    post = site.read("docs/blog/posts/second.md")
    start_write_up("99001", None, None)
    draft = load_page(site.root, "problems/boj/99001.md")
    assert (draft.meta.title, draft.meta.draft, draft.meta.time_limit) == ("두 배", True, 1)
    assert site.read("snippets/boj/99001/solution.py") == DOUBLE
    assert "(99001/b.svg) [앞](../../blog/posts/first.md)" in draft.text
    assert site.path("docs/problems/boj/99001/b.svg").exists()
    assert site.read("docs/blog/posts/second.md") == post


def test_a_record_and_a_post_of_one_problem_make_one_write_up(site, bring):
    bring("jekyll", JEKYLL)
    bring("code", {"boj/99001.py": DOUBLE, "boj/99001_2.py": "print(int(input()) << 1)\n"})
    start_write_up("99001", None, None)
    text = site.read("docs/problems/boj/99001.md")
    assert re.findall(r'99001/(solution.*)"', text) == list(walk(site.path("snippets/boj/99001")))
    assert "둘째 절" in text and len(list(walk(site.path("snippets/boj/99001")))) == 2


def test_one_post_is_read_as_its_blog_would_be(site, bring):
    start_post("새 제목", bring.write("hugo", HUGO) / "content/posts/bundle/index.md")
    post = meta(site, "새-제목")
    assert (post.title, post.draft, post.series, post.date.day) == ("새 제목", True, "묶음", 15)
    assert list(walk(site.path("docs/blog/posts/새-제목"))) == ["pic.svg", "s.svg"]


def test_pasted_text_gives_the_id_the_title_and_the_program(site, bring):
    code = "수 = int(input())  # 읽기\n\nfor _ in range(2):\n    print(수)\n"
    text = f"BOJ 99005 두 번 출력 (파이썬)\n\n두 번 찍는다(쉽다).\n\n3\n\n{code}\n끝이다.\n"
    start_write_up(None, None, bring.write("", {"x.txt": text}) / "x.txt")
    assert load_page(site.root, "problems/boj/99005.md").meta.title == "두 번 출력"
    assert site.read("snippets/boj/99005/solution.py") == code


def hub(title, url, section, value):
    return f"# {title} \n\n[문제 링크]({url}) \n\n### {section}\n\n{value}\n\n### 문제 설명\n\nSECRET\n"


def test_other_archives_become_records_without_their_statements(site, bring):
    tree = "https://www.codetree.ai/missions/4/problems"
    lessons = "https://school.programmers.co.kr/learn/courses/30/lessons"
    files = {
        "0042-add-one/README.md": '<h2><a href="https://leetcode.com/problems/add-one">42. Add &amp; Go</a>'
        "</h2><h3>Medium</h3><hr>SECRET",
        "0042-add-one/NOTES.md": "SECRET",
        "240102/탑/README.md": f"# [탑 ![Silver1][s1]]({tree}/a-tower's)\n\nSECRET",
        "240103/README.md": f"|[[테스트]벽]({tree}/wall)|",
        "goormlevel/99003/2. 넷/README.md": hub("넷 - 99003/2", "https://level.goorm.io/x", "", ""),
        "p/README.md": hub("[level 2] 줄 - 99010", f"{lessons}/99010", "구분", "연습 > 스택／큐"),
        "b/README.md": hub(
            "긴 - 99011", "https://boj.kr/99011", "분류", "수열: O(n log n), 덱(deque)"
        ),
    }
    programs = """0042-add-one/0042-add-one.py 240102/탑/t.py 240103/벽/wall.py p/a.py b/a.py
        hand/BOJ_99002_DFS와BFS.java hand/baekjoon/silver/p99004/src/Main.java hand/백준/2024/dfs.py
        hand/pgs/lv1/99012.js hand/leetcode/7-flip-bits.py hand/misc/99013.py hand/boj/240105.py"""
    names = [*programs.split(), "goormlevel/99003/2. 넷/a.py", "hand/백준/1. 입출력/99006.py"]
    said = bring("all", files | dict.fromkeys(names, "x = 1\n"))
    pages = [uri for uri in walk(site.path("docs/problems")) if "/" in uri and "own/" not in uri]
    metas = {uri[:-3]: load_page(site.root, f"problems/{uri}").meta for uri in pages}
    assert {key: (each.title, str(each.tier)) for key, each in metas.items()} == {
        "leetcode/add-one": ("Add & Go", "Medium"),
        "leetcode/flip-bits": ("Flip Bits", "None"),
        "codetree/a-tower-s": ("탑", "Silver I"),
        "codetree/wall": ("벽", "None"),
        "goormlevel/99003-2": ("넷", "None"),
        "programmers/99010": ("줄", "Lv. 2"),
        "programmers/99012": ("99012번", "Lv. 1"),
        "boj/99011": ("긴", "None"),
        "boj/99002": ("DFS와BFS", "None"),
        "boj/99004": ("99004번", "None"),
        "boj/99006": ("99006번", "None"),
    }
    assert metas["programmers/99010"].tags == ("스택", "큐")
    assert metas["boj/99011"].tags == ("수열: O(n log n)", "덱")
    assert str(metas["codetree/wall"].date) == "2024-01-03"
    assert all(name in said for name in ["dfs.py", "99013.py", "240105.py"])
    assert b"SECRET" not in b"".join(filter(None, site.sources().values())) and not site.faults()


def test_finding_nothing_is_an_error_that_lists_all_that_was_left(site, bring, capsys):
    before = site.sources()
    with pytest.raises(Refusal, match="찾지 못했습니다"):
        bring("code", {f"try/{name}.py": "x = 1\n" for name in "abcdefghijkl"})
    assert capsys.readouterr().out.count("try/") == 12
    with pytest.raises(Refusal, match="맨 위 폴더"):
        import_folder(bring.write("jekyll", JEKYLL) / "_posts")
    with pytest.raises(Refusal, match="찾지 못했습니다"):
        import_folder(Path("."))
    assert site.sources() == before


@pytest.mark.parametrize(
    ("title", "body", "has_program", "problem"),
    [
        ("[BOJ/C++] 1260 탐색", "", True, "boj/1260"),
        ("1260번 풀이", "boj.kr/1260 boj.kr/1261", False, "boj/1260"),
        (
            "[프로그래머스] 2019 겨울",
            "programmers.co.kr/learn/courses/30/lessons/7",
            True,
            "programmers/7",
        ),
        ("백준 1000문제를 풀고", "", True, ""),
        ("백준 2024 회고", "", False, ""),
        ("백준 1260, 1261", "", True, ""),
        ("추천 문제", "boj.kr/1260", False, ""),
    ],
)
def test_a_post_is_a_problems_only_if_it_solves_that_one(title, body, has_program, problem):
    assert stated_problem(title, body, has_program) == problem


def test_an_authors_own_summary_is_no_quotation():
    assert not quoted_statement("## 입력\n\n첫째 줄에 N이 주어진다.\n\n## 풀이\n\n더하면 된다.")
    assert quoted_statement("**Example 1:**\n\n1\n\n**Constraints:**\n") == "**Example 1:**"
