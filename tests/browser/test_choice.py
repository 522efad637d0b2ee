"""The reader's one choice of language, on a site that has 미로 탐색 and a topic."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from haeseol.checks.testing import skip_or_fail

pytestmark = pytest.mark.thorough(uses=["boj/2178"])

MAZE = "problems/boj/2178/"
TOPIC = "---\ntitle: 너비 우선 탐색\n---\n\n/// figure | boj/2178:waves\n///\n\n"
BORROWED = "/// mistake | boj/2178:wrong_depth_first.py\n///\n"


@pytest.fixture(scope="module")
def url(shared_site, repository, publish, tmp_path_factory):
    if not shutil.which("javac") or not shutil.which("g++"):
        skip_or_fail("javac or g++ is not installed")
    site = shared_site
    shutil.copytree(repository / "snippets/boj/2178", site.path("snippets/boj/2178"))
    text = (repository / "docs/problems/boj/2178.md").read_text("utf-8")
    text = re.sub(r"\[([^]]*)\]\([^)]*\.md[^)]*\)", r"\1", text)
    site.write("docs/problems/boj/2178.md", re.sub(r"(?m)^requires:.*\n", "", text))
    site.write("docs/topics/bfs.md", TOPIC + BORROWED)
    with publish(site.root, tmp_path_factory.mktemp("choice")) as address:
        yield address


def test_one_choice_is_followed_by_every_part_of_every_page(url, page):
    page.goto(url)
    page.get_by_label("코드의 언어").select_option("Java")
    page.goto(url + MAZE + "#구현")  # which unfolds the solution
    article = page.locator("article")
    expect(article).to_contain_text("while (!queue.isEmpty())", use_inner_text=True)
    seen = article.inner_text()
    assert "charAt(c)" in seen and "pollLast" in seen and "public class Main" in seen
    assert "split()" not in seen and "q.front()" not in seen
    assert "while queue:" not in page.locator(".hs-versions").nth(1).inner_text()

    stepper = page.locator(".hs-stepper").first
    lit = stepper.locator(".is-running:visible")
    expect(lit).to_have_text(["dist[0][0] = 1;", "queue.add(new int[] {0, 0});"])
    stepper.get_by_role("button", name="다음").click()
    expect(lit.last).to_have_text("queue.add(new int[] {nr, nc});")

    page.locator(".tabbed-labels label", has_text="C++").click()
    expect(page.get_by_label("코드의 언어")).to_have_value("cpp")
    expect(lit.last).to_have_text("q.push({nr, nc});")
    lesson = page.locator("#wrong_depth_first")
    expect(lesson.locator("[aria-pressed=true]")).to_have_text("Python")  # it has no C++

    lesson.get_by_role("button", name="Java").click()
    expect(page.locator(".tabbed-block:visible")).to_contain_text("public class Main")
    page.goto(url + "topics/bfs/")
    expect(article).to_contain_text("pollLast", use_inner_text=True)
    expect(lit.first).to_have_text("dist[0][0] = 1;")

    page.goto(url + "problems/")
    with page.expect_download() as download:
        page.locator("[data-backup] button").first.dispatch_event("click")
    assert json.loads(download.value.path().read_text("utf-8"))["language"]["site/all"] == "java"


def test_the_judge_opens_in_the_readers_language_and_follows_it(url, page):
    page.goto(url + MAZE)
    page.get_by_label("코드의 언어").select_option("C++")
    page.locator("[data-practice]").evaluate("panel => { panel.open = true }")
    language = page.locator("[data-part=language]")
    expect(language).to_have_value("cpp")
    page.get_by_label("코드의 언어").select_option("Java", force=True)
    expect(language).to_have_value("java")
    page.goto("about:blank")
    page.complaints.clear()  # this site takes its editor from a CDN


def test_the_judges_link_to_a_version_lands_on_its_lesson(url, page):
    page.goto(url + MAZE + "#wrong_depth_first-java")
    lesson = page.locator("#wrong_depth_first")
    expect(lesson).to_contain_text("wrong_depth_first.java", use_inner_text=True)
    expect(lesson.locator("p").first).to_be_in_viewport()
    found = "async ([at, name]) => (await import(at)).lessonAt(name)"
    linked = page.evaluate(found, [url + "assets/haeseol/lessons.js", "wrong_depth_first-java"])
    assert linked == {"anchor": "wrong_depth_first", "title": "깊이 우선으로 탐색한다"}


@pytest.mark.parametrize("medium", ["print", "no script"])
def test_every_language_is_there_on_paper_and_without_javascript(url, new_page, medium):
    with new_page(java_script_enabled=medium == "print") as page:
        page.emulate_media(media="print" if medium == "print" else "screen")
        page.goto(url + MAZE)
        for box in page.locator("[data-for]").all():
            assert box.is_visible()
        assert page.locator("[data-for]").count() >= 15
