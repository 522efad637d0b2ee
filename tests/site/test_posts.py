"""A post's front matter, and the addresses of a site. One build serves most of these."""

import json
from urllib.parse import unquote, urljoin
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from haeseol.checks.whole_site import site_faults
from haeseol.content.page import load_page, load_pages

TOP = "https://example.org/notes/"
AUTHORS = """\
authors:
  min:
    name: 민 <b>
    description: 그래프를 좋아한다
    avatar: me.svg
    url: https://example.org/min
"""
SECTIONS = "# 첫 절\n\n## 작은 절\n\n# 둘째 절"
WORDS = r"""![](https://example.org/a.png)

> 힙[^1]은 *가장 작은* 값을 꺼낸다. [문서][doc]에 따르면 $O(\log N)$, $2^{k+1}$이고 Q&amp;A다.

둘째 문단.

[^1]: 각주.

[doc]: https://example.org/
"""
MORE = "첫 문단.\n\n- 하나\n- 둘\n\n```text\n코드\n```\n\n둘째 문단.\n\n<!--more-->\n\n본문."
FOREIGN = r"""![](</img/나무 1.svg>) <img src="/img/나무%201.svg"> ![[나무 1.svg|30]]

![]({{ site.baseurl }}/img/나무%201.svg) <img src="{{ '/img/나무 1.svg' | relative_url }}">

앞은[[bfs]]에, 다음은 [[sections#첫 절|별명]]과 [글](/blog/posts/later/)에 있다.

[[1, 2]] dp[[i]] `[[bfs]]` \[[bfs]]

{% raw %}
{{ page.a }}
{% endraw %}
"""


def write_post(site, name, front="", body="본문.", date="2025-01-01"):
    title = "" if "title:" in front else f"title: {name}\n"
    site.write(f"docs/blog/posts/{name}.md", f"---\ndate: {date}\n{front}\n{title}---\n\n{body}\n")


def page(site, url):
    return BeautifulSoup(site.html(url), "html.parser")


def titles(site, url):
    return [link.text for link in page(site, url).select(".hs-list")[0].select("li > a")]


def linked(site, url, selector):
    """Where the links lead, from the site's top."""
    addresses = [link.get("href") or link["src"] for link in page(site, url).select(selector)]
    return [unquote(urljoin(f"{TOP}{url}/", each)).removeprefix(TOP) for each in addresses]


@pytest.fixture(scope="module")
def blog(shared_site):
    site = shared_site
    site.write("mkdocs.yml", f"site_name: 공책\nsite_url: {TOP}\nplugins: [haeseol]\n")
    site.write("docs/blog/.authors.yml", AUTHORS)
    site.write("docs/me.svg", "<svg/>")
    old = (
        "[/2019/01/a.html, '/entry/너비,우선', /%EA%B8%80/7/, old/name.md, /blog/posts/너비-우선/]"
    )
    write_post(site, "bfs", f"slug: 너비-우선\nredirect_from: {old}\nproblem: boj/1260")
    write_post(
        site, "pinned", "pin: true\nauthors: [min, 손님]\ncategories: 회고", date="2020-01-01"
    )
    write_post(site, "later", "authors: min\ncategories: [회고]", "[앞](bfs.md)", "2025-02-01")
    write_post(
        site, "hidden", "draft: true\nredirect_from: /secret\nauthors: 비밀\ncategories: 비밀"
    )
    write_post(site, "waiting", "redirect_from: /soon", date="2999-01-01")
    write_post(site, "star", "tags: [Z*, 😭]\nseries: C++", date="2021-01-01")
    write_post(site, "plain", "tags: [Z, 🎉]\nseries: CPP", date="2021-01-02")
    write_post(site, "a-night", "series: 하루", date="2022-03-01 21:00:00 +0900")
    write_post(site, "z-dawn", "series: 하루", date="2022-02-28T16:00:00Z")
    write_post(site, "control", 'title: "스\\b택"\ntags: ["태\\b그"]', "오늘\x08은 스택.")
    write_post(site, "sections", body=SECTIONS)
    write_post(site, "titled", body=f"# titled\n\n{SECTIONS}")
    write_post(site, "words", "series: 요약", WORDS)
    write_post(site, "more", "series: 요약", MORE)
    write_post(site, "foreign", body=FOREIGN)
    site.write("docs/img/나무 1.svg", "<svg/>")
    site.edit(site.PAGE, "date:", "redirect_from: /gcd.html\ndate:")
    site.build("--strict")
    return site


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("file", "target"),
    [
        ("2019/01/a.html", "blog/posts/너비-우선/"),
        ("entry/너비,우선/index.html", "blog/posts/너비-우선/"),
        ("글/7/index.html", "blog/posts/너비-우선/"),
        ("old/name/index.html", "blog/posts/너비-우선/"),
        ("blog/posts/bfs/index.html", "blog/posts/너비-우선/"),
        ("gcd.html", "problems/own/gcd/"),
    ],
)
def test_an_old_address_leads_to_its_page(blog, file, target):
    html = BeautifulSoup(blog.read(f"site/{file}"), "html.parser")
    for link in html.a, html.link:
        assert unquote(urljoin(TOP + file, link["href"])) == TOP + target
    assert page(blog, target).article


def test_a_slug_is_the_address_that_all_else_uses(blog):
    assert linked(blog, "blog/posts/later", "article p:not([class]) a") == ["blog/posts/너비-우선/"]
    assert "posts/bfs" not in blog.read("site/sitemap.xml") + blog.read("site/feed.xml")


def test_a_withheld_post_has_no_redirect_and_no_listing(blog):
    for folder in "secret", "soon", "blog/author/비밀", "blog/category/비밀":
        assert not blog.path(f"site/{folder}").exists()


def test_authors_categories_and_pins(blog):
    assert titles(blog, "blog")[:2] == ["pinned", "later"]
    assert (
        titles(blog, "blog/category/회고") == titles(blog, "blog/author/min") == ["pinned", "later"]
    )
    assert [a.text for a in page(blog, "blog/posts/pinned").select("[rel=author]")] == [
        "민 <b>",
        "손님",
    ]
    assert linked(blog, "blog/posts/pinned", ".hs-byline a, .hs-avatar") == [
        *("me.svg", "blog/author/min/", "blog/author/손님/", "blog/category/회고/")
    ]
    assert "그래프를 좋아한다" in blog.html("blog/author/min")
    feed = ElementTree.parse(blog.path("site/feed.xml"))
    assert "민 <b>, 손님" in [name.text for name in feed.findall("{*}entry/{*}author/{*}name")]


def test_a_post_is_listed_as_its_problem_s(blog):
    assert linked(blog, "problems", "[data-problem='boj/1260'] a") == ["blog/posts/너비-우선/"]
    names = json.loads(blog.read("site/search/names.json"))
    row = next(row for row in names["pages"] if row[1] == "bfs")
    assert (names["sources"][row[3]][0], row[-1]) == ("백준", "1260")


def test_names_with_one_slug_get_a_page_each_and_the_oldest_keeps_its_address(blog):
    for post in "star", "plain":
        lists = linked(blog, f"blog/posts/{post}", ".hs-byline a, .hs-label a")
        assert [titles(blog, url) for url in lists] == [[post]] * 3
    assert titles(blog, "blog/tags/z") == titles(blog, "blog/series/cpp") == ["star"]


def test_lists_follow_the_time_and_its_zone(blog):
    assert titles(blog, "blog/series/하루") == ["z-dawn", "a-night"]
    assert page(blog, "blog/posts/z-dawn").time.text == "2022-03-01"
    feed = [
        node.text for node in ElementTree.parse(blog.path("site/feed.xml")).iterfind(".//{*}title")
    ]
    assert feed.index("a-night") < feed.index("z-dawn") and "스택" in feed


@pytest.mark.parametrize(
    "front",
    [
        "slug: other",
        "slug: OTHER",
        "redirect_from: /blog/posts/other/",
        "redirect_from: /taken",
        "redirect_from: /blog/",
        "redirect_from: /",
        "redirect_from: /feed.xml",
        "redirect_from: [/kept.html]",
        "redirect_from: /kept.html/x",
    ],
)
def test_two_claims_to_one_address_are_a_fault(site, front):
    write_post(site, "other", "redirect_from: /taken/index.html")
    write_post(site, "unseen", f"{front}\ndraft: true")
    site.write("docs/kept.html", "")
    assert not site_faults(site.root, load_pages(site.root))
    write_post(site, "second", front)
    (fault,) = site_faults(site.root, load_pages(site.root))
    assert str(fault).startswith("docs/blog/posts/second.md:3:")


@pytest.mark.parametrize(
    "front",
    [
        *("slug: ../up", "slug: /", "slug: a?b", "pin: 맨 위", "problem: 1260", "authors: {a: b}"),
        *("redirect_from: /a/%2e%2e/%2e%2e/b", "redirect_from: https://example.org/a"),
        *("redirect_from: /?p=3", "redirect_from: a\\b", f"redirect_from: /{'가' * 86}"),
        *("series: [a, b]", "image: {path: a.png}", "categories: [[a, b]]"),
        *("title: 일지 #3 그리디", "title: #3", "series: 일지 # 3", "tags: #dp", "tags:\n- C #2"),
    ],
)
def test_a_bad_value_is_a_fault_at_its_line(tmp_path, front):
    (tmp_path / "docs/blog/posts").mkdir(parents=True)
    (tmp_path / "docs/blog/posts/a.md").write_text(
        f"---\ndate: 2025-01-01\n{front}\n---\n", "utf-8"
    )
    assert [fault.line for fault in load_page(tmp_path, "blog/posts/a.md").faults] == [3]


@pytest.mark.parametrize(
    ("typed", "title"),
    [("C# 입문", "C# 입문"), ("'일지 #3' #메모", "일지 #3"), ("일지  # 메모", "일지")],
)
def test_a_hash_that_loses_nothing_is_no_fault(tmp_path, typed, title):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/a.md").write_text(f"---\ntitle: {typed}\n---\n", "utf-8")
    loaded = load_page(tmp_path, "a.md")
    assert (loaded.meta.title, loaded.faults) == (title, ())


@pytest.mark.parametrize("line", ["url: javascript:alert(1)", "nmae: a", "name: [a]", "name: a: b"])
def test_a_bad_author_is_a_fault(site, line):
    site.write("docs/blog/.authors.yml", f"authors:\n  a:\n    {line}\n")
    (fault,) = site_faults(site.root, load_pages(site.root))
    assert str(fault).startswith("docs/blog/.authors.yml:3:")


def article(site, name):
    return page(site, f"blog/posts/{name}").article


def test_a_post_has_one_title_and_its_sections_lie_under_it(blog):
    def headings(name):
        return [(h.name, h.text.strip("#")) for h in article(blog, name).select("h1, h2, h3")]

    sections = [("h2", "첫 절"), ("h3", "작은 절"), ("h2", "둘째 절")]
    assert headings("sections") == [("h1", "sections"), *sections]
    assert headings("titled") == [("h1", "titled"), *sections]


def test_an_excerpt_is_the_words_that_the_page_shows(blog):
    wanted = {
        "words": "힙은 가장 작은 값을 꺼낸다. 문서에 따르면 O(log N), 2^(k+1)이고 Q&A다.",
        "more": "첫 문단. 하나 둘 둘째 문단.",
    }
    listed = {li.a.text: li.p.text for li in page(blog, "blog/series/요약").select(".hs-list li")}
    assert listed == wanted
    for name, words in wanted.items():
        assert page(blog, f"blog/posts/{name}").find(property="og:description")["content"] == words
    assert wanted["more"] in blog.read("site/feed.xml")


def test_pictures_and_links_of_other_editors_work_under_a_sub_path(blog):
    assert linked(blog, "blog/posts/foreign", "article img") == ["img/나무 1.svg"] * 5
    assert linked(blog, "blog/posts/foreign", "article p:not([class]) a") == [
        *("blog/posts/너비-우선/", "blog/posts/sections/#첫-절", "blog/posts/later/")
    ]
    shown = article(blog, "foreign")
    assert shown.find("img", width="30") and shown.find("a", string="별명")
    assert "raw" not in shown.text
    assert all(text in shown.text for text in ["[[1, 2]]", "dp[[i]]", "[[bfs]]", "{{ page.a }}"])


def test_what_is_left_of_another_syntax_is_named_with_its_line(site):
    write_post(site, "a", body="{{1, 2}}\n\n{% include a.html %}\n{{< gist a >}}\n{% raw %}")
    assert [fault.line for fault in load_page(site.root, "blog/posts/a.md").faults] == [9, 10, 11]
    write_post(site, "a", body="[[없는 노트]]\n\n![[없는 그림.png]]")
    said = site.run("mkdocs", "build").stderr
    assert (
        "posts/a.md:7: 링크 `없는 노트.md`" in said and "posts/a.md:9: 링크 `없는 그림.png`" in said
    )


def test_the_sitemap_gives_a_page_its_own_date_or_none(blog):
    urls = ElementTree.parse(blog.path("site/sitemap.xml")).getroot()
    dates = {url.findtext("{*}loc"): url.findtext("{*}lastmod") for url in urls}
    assert (dates[f"{TOP}blog/posts/pinned/"], dates[f"{TOP}blog/"]) == ("2020-01-01", None)


def test_only_a_page_that_stock_mkdocs_could_have_built_has_its_anchors(blog):
    assert article(blog, "sections").select("#_1")
    assert not page(blog, "problems/own/gcd").select(".hs-alias")
