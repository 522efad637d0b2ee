"""Nothing that a reader must see is clipped, wrapped without need, or lost by going back."""

import pytest
from playwright.sync_api import expect

SNAKE = "problems/boj/3190/#자주-하는-실수"  # the anchor unfolds the solution
HIDDEN_LINES = """stage => {
  const box = [...stage.querySelectorAll(".hs-listing")].find((it) => it.offsetParent);
  const slider = stage.querySelector("input"), hidden = [];
  for (let frame = 0; frame <= slider.max; frame++) {
    slider.value = frame;
    slider.dispatchEvent(new Event("input"));
    const edge = box.getBoundingClientRect();
    for (const line of box.querySelectorAll(".is-running")) {
      const { top, bottom } = line.getBoundingClientRect();
      if (top < edge.top - 1 || bottom > edge.bottom + 1) hidden.push(line.textContent);
    }
  }
  return hidden;
}"""
CLIPPED = "all => all.filter((it) => it.scrollWidth > it.clientWidth + 2).length"


@pytest.mark.thorough
def test_lit_lines_are_in_view_on_a_phone_and_unwrapped_on_a_desktop(new_page, base):
    with new_page(viewport={"width": 375, "height": 667}, reduced_motion="reduce") as page:
        page.goto(base + SNAKE)
        stepper = page.locator(".hs-stepper").first
        stepper.scroll_into_view_if_needed()
        page.wait_for_function(
            "document.querySelector('.hs-stepper').style.cssText.includes('--lit')"
        )
        assert stepper.evaluate(HIDDEN_LINES) == []
        page.set_viewport_size({"width": 1440, "height": 900})
        expect(page.locator(".hs-stepper.is-beside").first).to_be_visible()
        lines = stepper.locator(".hs-listing:visible > div")
        heights = lines.evaluate_all("all => all.map((it) => it.offsetHeight)")
        assert max(heights) < 1.5 * min(heights)


@pytest.mark.thorough
def test_formulas_and_diffs_are_whole_on_a_phone(page, base):
    for problem in "boj/15649", "boj/2206", "programmers/42577":
        page.goto(f"{base}problems/{problem}/#자주-하는-실수")
        expect(page.locator(".hs-diff:visible").first).to_be_visible()
        assert page.locator(".hs-formula, .hs-diff").evaluate_all(CLIPPED) == 0


def test_the_skip_link_leads_to_the_top_of_the_content(page, base):
    for url in "problems/boj/1074/", "404.html":
        page.goto(base + url)
        for key in "Tab", "Enter", "Tab":
            page.keyboard.press(key)
        expect(page.locator("article a:visible, article button:visible").first).to_be_focused()


@pytest.mark.thorough
def test_the_catalog_names_an_unknown_filter_shows_dates_and_keeps_its_place(page, base):
    def shorter_pages(route):
        script = route.fetch().text().replace("ROWS_A_TIME = 200", "ROWS_A_TIME = 20")
        route.fulfill(body=script, content_type="text/javascript")

    page.route("**/catalog.js", shorter_pages)
    page.goto(base + "problems/?tag=없는기법&sort=date")
    expect(page.locator("[data-unknown]")).to_contain_text("없는기법")
    expect(page.locator(".hs-catalog__date").first).to_be_visible()
    page.get_by_role("button", name="더 보기").click()
    link = page.locator(".hs-catalog tbody a").nth(50)
    link.click()
    page.wait_for_url("**/problems/*/*/")
    page.go_back()
    expect(link).to_be_in_viewport()
