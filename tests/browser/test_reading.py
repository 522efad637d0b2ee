import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from haeseol.base.cache import digest, digest_path
from haeseol.base.faults import Fault
from haeseol.checks.report import faulty
from haeseol.checks.testing import skip_or_fail
from haeseol.content.page import load_pages
from haeseol.site import packages

Z = "problems/boj/1074/"


def read_solution(page, url):
    page.goto(url)
    page.get_by_role("button", name="풀이 보기").click()


# Of each frame: whether it is drawn outside its box, is taller than the screen with its controls
# and code, or has its running line cut off.
CRAMPED = """() => [...document.querySelectorAll('.hs-stepper')].flatMap((stage) => {
  const slider = stage.querySelector('input'), listing = stage.querySelector('.hs-listing');
  const found = stage.offsetHeight > innerHeight - 48 ? [`${stage.offsetHeight} px tall`] : [];
  for (const [index, frame] of stage.querySelectorAll('.hs-frame').entries()) {
    slider.value = index;
    slider.dispatchEvent(new Event('input'));
    const svg = frame.querySelector('svg'), box = svg.getBBox(), view = svg.viewBox.baseVal;
    if (box.x < view.x - 3 || box.x + box.width > view.x + view.width + 3) found.push(`${index} outside`);
    const line = listing?.querySelector('.is-running')?.getBoundingClientRect(), room = listing?.getBoundingClientRect();
    if (line && (line.top < room.top - 1 || line.bottom > room.bottom + 1 || listing.scrollWidth > listing.clientWidth)) found.push(`${index} cut`);
  }
  return found.slice(0, 1);
})"""


@pytest.mark.thorough
def test_every_page_and_stepper_fits_a_phone(page, base, built, repository, remembered):
    def cramped(url):
        page.goto(base + url)
        page.evaluate("document.querySelectorAll('.hs-hint').forEach(d => d.open = true)")
        page.evaluate("document.querySelector('.hs-solution')?.toggleAttribute('data-open', true)")
        wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        return faulty(Fault(url, 1, cause) for cause in ["wide"] * wide + page.evaluate(CRAMPED))

    page.emulate_media(reduced_motion="reduce")
    same = digest(
        Path(__file__).read_bytes(),
        digest_path(built / "assets/haeseol"),
        page.context.browser.version,
    )
    faults = []
    for source in load_pages(repository):
        if source.is_public:
            url = f"{source.uri.rpartition('.')[0]}/".removesuffix("index/")
            name = ["phone", same, (built / url / "index.html").read_bytes()]
            faults += remembered(name, partial(cramped, url)).faults
    assert faults == []


@pytest.mark.thorough
@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_axe_finds_nothing_serious(new_page, base, repository, scheme, width):
    axe = repository / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        skip_or_fail("axe-core is not installed: npm install")
    urls = [
        "",
        Z,
        "problems/",
        "topics/",
        "topics/bfs/",
        "notebooks/boj/1074/",
        "guide/?q=BFS",
        "blog/",
        "exams/samsung-style/",
        "practice/review/",
    ]
    with new_page(color_scheme=scheme, viewport={"width": width, "height": 800}) as page:
        for url in urls:
            page.goto(base + url)
            if "?q=" in url:
                expect(page.locator(".hs-search__status")).to_contain_text("결과")
            if url == Z:
                page.get_by_role("button", name="풀이 보기").click()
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
        read_solution(page, base + Z)
        page.locator(".tabbed-block").first.locator("[data-md-type=copy]").click()
        source = page.evaluate("navigator.clipboard.readText()")
    assert "8<" not in source
    assert subprocess.check_output([sys.executable, "-c", source], input=b"2 3 0").strip() == b"10"


@pytest.mark.thorough
@pytest.mark.parametrize("url", [Z, "problems/boj/2178/", "topics/bfs/", "notebooks/boj/1074/"])
def test_each_copy_button_points_at_its_own_block(page, base, url):
    page.goto(base + url)
    buttons = page.locator("[data-md-type=copy]")
    expect(buttons.first).to_be_attached()
    own = buttons.evaluate_all(
        """(all) => all.map((button) =>
          document.querySelector(button.dataset.clipboardTarget).parentNode === button.closest("pre"))"""
    )
    assert own and all(own)


def test_the_language_chosen_stays_chosen(page, base):
    read_solution(page, base + Z)
    page.locator(".tabbed-labels").get_by_text("Java").click()
    read_solution(page, base + "problems/boj/14891/")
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
    page.clock.run_for(1_600)
    expect(stepper.locator("output")).to_have_text("2 / 4")  # too soon to have read its caption
    page.clock.run_for(30_000)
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


def test_drawing_and_code_stand_side_by_side_on_a_desktop(new_page, base):
    with new_page(viewport={"width": 1280, "height": 800}) as page:
        read_solution(page, base + Z)
        drawing, code = (
            page.locator(f".hs-stepper {part}").first.bounding_box()
            for part in [".hs-frames", ".hs-listing"]
        )
        assert (
            drawing["x"] + drawing["width"] <= code["x"]
            and code["y"] < drawing["y"] + drawing["height"]
        )
        expect(page.locator(".md-nav--secondary").get_by_text("자주 하는 실수")).to_be_visible()
        expect(page.locator(".md-nav--secondary .md-nav a:visible")).to_have_count(0)


@pytest.mark.thorough
def test_the_menu_by_keyboard_where_it_is_a_drawer(new_page, base):
    with new_page(viewport={"width": 1100, "height": 800}) as page:
        page.goto(base + Z)
        page.get_by_role("button", name="메뉴").press("Enter")
        expect(page.locator(".hs-nav [aria-current]")).to_have_text("Z")
        expect(page.locator(".hs-nav [aria-current]")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="메뉴")).to_be_focused()
        page.goto(base)
        expect(page.get_by_role("link", name="이어서 보기: Z")).to_have_attribute("href", base + Z)


@pytest.mark.thorough
def test_the_theme_follows_the_system_until_the_reader_chooses(page, base):
    body = page.locator("body")
    page.goto(base)
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(color_scheme="light")
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "default")
    page.get_by_title("어두운 화면으로").click()
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")


def test_copying_a_session_gives_code_that_runs(new_page, base):
    with new_page(permissions=["clipboard-read", "clipboard-write"]) as page:
        read_solution(page, base + "problems/boj/2178/")
        page.locator("[data-copy]").first.locator("[data-md-type=copy]").click()
        source = page.evaluate("navigator.clipboard.readText()")
    assert source.strip() and subprocess.run([sys.executable, "-c", source]).returncode == 0


@pytest.mark.thorough
def test_print_drops_no_line(page, base, repository, tmp_path):
    if not shutil.which("pdftotext"):
        skip_or_fail("pdftotext is not installed")
    page.goto(base + "problems/boj/11729/")
    page.pdf(path=tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "a.pdf", "-"], encoding="utf-8")
    shown = page.locator(".hs-samples code, .hs-hint p:not(:has(math))").all_text_contents()
    assert (
        len(shown) > 2
        and [part for part in shown if "".join(part.split()) not in "".join(text.split())] == []
    )


@pytest.mark.thorough
def test_a_diagram_draws(page, site, publish, repository, tmp_path):
    shutil.copytree(
        packages.vendor_folder(repository),
        packages.vendor_folder(site.root),
        ignore=shutil.ignore_patterns("@*"),
    )
    site.append(site.PAGE, "\n```mermaid\ngraph LR\n  A --> B\n```\n")
    with publish(site.root, tmp_path / "out") as url:
        read_solution(page, url + "problems/own/gcd/")
        page.wait_for_function("document.querySelector('div.mermaid')?.offsetHeight > 30")
