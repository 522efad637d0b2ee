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
    site.edit(site.PAGE, "date:", "redirect_from: /gcd.html\ndate:")
    site.build("--strict")
    return site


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
