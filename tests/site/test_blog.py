"""Posts, and a site's own look."""

import subprocess
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from PIL import Image


def page(site, url):
    return BeautifulSoup(site.html(url), "html.parser")


def titles(site, url):
    return [link.text for link in page(site, url).select(".hs-list")[0].select("li > a")]


def write_post(site, day, more="", body="첫 **문단**.\n\n둘째."):
    site.write(
        f"docs/blog/posts/p{day}.md",
        f"---\ntitle: 글{day}\ndate: 2025-01-{day:02}\n{more}\n---\n\n{body}\n",
    )


@pytest.mark.thorough(uses=[])
def test_a_file_in_the_posts_folder_is_a_post_everywhere(site):
    site.edit(site.PAGE, "date: 20", "date: 19")  # older than the posts
    for day in range(1, 12):
        write_post(site, day, "tags: [math]\nseries: 연재" * (day in (2, 5, 7)))
    write_post(site, 12, body="```python\ntyped = 1\n```\n\n/// figure | own/gcd:remainders\n///")
    write_post(site, 13, "draft: true")
    site.build()
    assert titles(site, "blog")[:2] == ["글12", "글11"] and titles(site, "blog/page/2") == [
        "글2",
        "글1",
    ]
    assert page(site, "blog").select(".hs-list p")[0].text == "첫 문단."
    assert len(titles(site, "blog/archive/2025")) == 12 and titles(site, ".")[0] == "글12"
    assert (
        titles(site, "blog/series/연재")
        == titles(site, "blog/tags/수학")[::-1]
        == ["글2", "글5", "글7"]
    )
    assert page(site, "blog/tags/수학").select("[data-problem='own/gcd']")
    assert [link["href"] for link in page(site, "blog/posts/p5").select(".hs-onward")] == [
        "../p2/",
        "../p7/",
    ]
    assert not page(site, "blog/posts/p12").select(".hs-untested") and page(
        site, "blog/posts/p12"
    ).select(".hs-frame")
    assert "블로그" in page(site, ".").select_one(".hs-nav").text
    assert ElementTree.parse(site.path("site/feed.xml")).find("{*}entry/{*}title").text == "글12"
    assert all(
        "blog/posts/p5/" in site.read(f"site/{name}")
        for name in ["sitemap.xml", "search/names.json"]
    )
    write_post(site, 12, body="```pycon\n>>> 1\n2\n```")
    assert site.faults()[0].startswith("docs/blog/posts/p12.md:8:")


@pytest.mark.thorough(uses=[])
def test_material_s_blog_plugin_keeps_its_addresses(site):
    write_post(site, 2, body="```python\nx = 1\n```\n\n/// figure | own/gcd:remainders\n///")
    site.append("mkdocs.yml", "  - blog\n")
    assert site.build().stderr.count("전체를 다시 만듭니다") == 1
    assert page(site, "blog/2025/01/02/글2").select(".hs-frame")
    assert "\x02" not in site.html("blog")
    for name in ["feed.xml", "search/names.json", "index.html"]:
        assert "blog/2025/01/02/" in site.read(f"site/{name}")


@pytest.mark.thorough(uses=[])
def test_a_write_up_says_when_it_was_last_changed(site):
    site.edit(site.PAGE, "date: 20", "date: 19")
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    for words in (
        ["init"],
        ["add", "."],
        [*identity, "commit", "-m", "a", "--date", "2031-02-03T12:00:00"],
    ):
        subprocess.run(["git", *words], cwd=site.root, check=True, capture_output=True)
    site.build()
    assert "마지막 수정 2031-02-03" in page(site, "problems/own/gcd").text


SETTINGS = """\
site_name: 내 것
plugins: [haeseol, search]
theme:
  name: material
  custom_dir: overrides
  logo: logo.svg
  font: {text: Nanum Gothic}
  palette: {primary: pink}
  features: [navigation.instant, toc.integrate, navigation.footer]
extra:
  social: [{icon: fontawesome/brands/github, link: https://example.org/me}]
  analytics: {provider: google, property: G-ABC}
  verification: {naver: 'a"b', google: c}
"""


@pytest.fixture(scope="module")
def styled(shared_site):
    site = shared_site
    site.write("mkdocs.yml", SETTINGS)
    site.write(
        "overrides/main.html", '{% extends "base.html" %}{% block announce %}새 소식{% endblock %}'
    )
    site.write(
        "overrides/partials/comments.html", '<script src="https://giscus.app/client.js"></script>'
    )
    site.write("docs/logo.svg", "<svg/>")
    site.write("docs/CNAME", "notes.example.org\n")
    site.write("docs/problems/own/mine.png", b"x")
    site.copy_problem("own/pictured", title="그림\nimage: mine.png")
    site.said = site.build().stderr
    return site


@pytest.mark.parametrize(
    "selector",
    [
        "[data-practice]",
        "script[src$='main.js']",
        ".md-banner",
        "article script[src*=giscus]",
        ".hs-brand img[src$='logo.svg']",
        "link[href*='Nanum+Gothic']",
        "[data-md-color-primary=pink][data-md-color-scheme=slate]",
        ".md-social a[href='https://example.org/me']",
        "#__analytics",
        "meta[name=naver-site-verification][content='a\"b']",
        "link[rel=canonical][href='https://notes.example.org/problems/own/gcd/']",
        ".md-sidebar--secondary",
    ],
)
def test_a_setting_works(styled, selector):
    assert page(styled, "problems/own/gcd").select(selector)


def test_a_setting_that_cannot_work_is_named_and_search_costs_no_speed(styled):
    assert "`navigation.instant`" in styled.said and "`toc.integrate`" in styled.said
    assert "navigation.instant" not in styled.html(".") and "전체를 다시" not in styled.said
    assert page(styled, ".").select("footer .hs-onward")


def test_every_page_has_a_picture_for_its_link(styled):
    def picture(url):
        return (
            page(styled, url)
            .select_one("[property='og:image']")["content"]
            .removeprefix("https://notes.example.org/")
        )

    assert styled.read(f"site/{picture('problems/own/pictured')}") == "x"
    cards = [
        Image.open(styled.path(f"site/{picture(url)}")) for url in ["problems/own/gcd", "problems"]
    ]
    assert [card.size for card in cards] == [(1200, 630)] * 2
    assert len({card.crop((0, 160, 1200, 400)).tobytes() for card in cards}) == 2


def test_a_missing_address_is_named_and_publishes_no_broken_feed(site):
    site.write("mkdocs.yml", "site_name: a\nplugins: [haeseol]\n")
    assert "`site_url`" in site.build().stderr
    assert not site.path("site/feed.xml").exists() and "feed.xml" not in site.html(".")
