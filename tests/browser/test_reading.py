import subprocess
import sys

import pytest
from playwright.sync_api import expect

from haeseol.checks.testing import skip_or_fail
from haeseol.content.page import load_pages

Z = "problems/boj/1074/"


def test_no_page_scrolls_sideways_on_a_phone(page, base, repository):
    wide = []
    for source in load_pages(repository):
        if not source.meta.draft:
            page.goto(f"{base}{source.uri.rpartition('.')[0]}/".removesuffix("index/"))
            page.evaluate("document.querySelectorAll('.hs-hint').forEach(d => d.open = true)")
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                wide.append(source.uri)
    assert wide == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_axe_finds_nothing_serious(new_page, base, repository, scheme, width):
    axe = repository / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        skip_or_fail("axe-core is not installed: npm install")
    urls = ["", Z, "problems/", "topics/", "topics/bfs/", "notebooks/boj/1074/", "guide/?q=BFS"]
    with new_page(color_scheme=scheme, viewport={"width": width, "height": 800}) as page:
        for url in urls:
            page.goto(base + url)
            if "?q=" in url:
                expect(page.locator(".hs-search__status")).to_contain_text("결과")
            page.add_script_tag(path=axe)
            violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            serious = [
                (violation["id"], violation["nodes"][0]["html"][:150])
                for violation in violations
                if violation["impact"] in ("serious", "critical")
            ]
            assert serious == [], url


def test_the_copy_button_gives_a_program_that_runs(new_page, base):
    with new_page(permissions=["clipboard-read", "clipboard-write"]) as page:
        page.goto(base + Z)
        page.locator(".tabbed-block").first.locator("[data-md-type=copy]").click()
        source = page.evaluate("navigator.clipboard.readText()")
    assert "8<" not in source
    assert subprocess.check_output([sys.executable, "-c", source], input=b"2 3 0").strip() == b"10"


def test_the_language_chosen_stays_chosen(page, base):
    page.goto(base + Z)
    page.locator(".tabbed-labels").get_by_text("Java").click()
    page.goto(base + "problems/boj/14891/")
    expect(page.locator(".tabbed-block:visible").first).to_contain_text("public class Main")


def test_a_stepper(page, base):
    page.clock.install()
    page.goto(base)
    stepper = page.locator(".hs-stepper")
    frame = stepper.locator(".hs-frame:visible")
    expect(frame).to_contain_text("4행 6열")
    stepper.get_by_role("button", name="다음").click()
    expect(frame).to_contain_text("0 + 3 × 16 = 48")
    expect(stepper.locator(".is-running").first).to_contain_text("quadrant =")
    page.keyboard.press("ArrowRight")
    expect(frame).to_contain_text("48 + 1 × 4 = 52")
    stepper.get_by_role("slider").fill("0")
    stepper.get_by_role("button", name="재생").click()
    page.clock.run_for(10_000)
    expect(stepper.locator("output")).to_have_text("4 / 4")
    expect(stepper.get_by_role("button", name="재생")).to_be_visible()
    page.emulate_media(media="print")
    expect(frame).to_have_count(4)


def test_without_javascript(new_page, base):
    with new_page(java_script_enabled=False) as page:
        page.goto(base)
        expect(page.locator(".hs-frame:visible")).to_have_count(4)
        page.goto(base + "problems/")
        expect(page.get_by_role("link", name="톱니바퀴")).to_be_visible()
        expect(page.locator("select:visible")).to_have_count(0)


def test_a_missing_page_offers_a_search_for_its_number(page, base):
    page.goto(base + "boj/1074/")
    page.complaints.clear()  # the 404 itself
    page.get_by_role("button", name="검색하기").click()
    expect(page.locator("[data-search-results] a").first).to_have_attribute("href", base + Z)
