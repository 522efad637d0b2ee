"""Inputs and answers that a second worker makes while the reader writes."""

import pytest
from playwright.sync_api import expect
from test_practice import judge, open_panel, vendored  # noqa: F401

pytestmark = pytest.mark.thorough(uses=[])

# In a page, the worker that makes the largest input says so, and may then be held up or fail.
INPUTS = """import sys

def generate(rng, size):
    return f"{{size}} {{rng.randint(1, 9)}}\\n"

def largest(rng):
    if sys.platform == "emscripten":
        import js
        js.console.log("made")
        {then}
    yield "999999999 333333333\\n"
"""
THEN = {"gcd": "pass", "endless": "while True: pass", "broken": "1 / 0"}
RIGHT = "import math\na, b = map(int, input().split())\nprint(math.gcd(a, b))\n"
SHOW = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def url(python_site, publish, tmp_path_factory):
    site = python_site
    for name, then in THEN.items():
        if name != "gcd":
            site.copy_problem(f"own/{name}", title=name)
        site.write(f"snippets/own/{name}/inputs.py", INPUTS.format(then=then))
    with publish(site.root, tmp_path_factory.mktemp("ahead")) as address:
        yield f"{address}problems/own/"


def until(page, condition):
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("It never happened.")


def open_and_write(page, url):
    """Until the largest input is begun. Gives a list that grows each time that one is."""
    made = []
    page.on("console", lambda message: message.text == "made" and made.append(1))
    open_panel(page, url)
    until(page, lambda: made)
    return made


def test_they_are_made_once_give_the_same_verdicts_and_outlive_the_judge_s_worker(
    page, new_page, url
):
    with new_page() as small_phone:
        small_phone.add_init_script("Object.defineProperty(navigator, 'deviceMemory', {value: 2})")
        workers = []
        small_phone.on("worker", lambda worker: workers.append(worker))
        open_panel(small_phone, url + "gcd/")
        assert judge(small_phone, "print(") == "CE"
        small_phone.wait_for_timeout(2000)
        assert judge(small_phone, RIGHT) == "AC"
        unaided = small_phone.locator("[data-verdict]").inner_text()
        assert len(workers) == 1

    made = open_and_write(page, url + "gcd/")
    until(page, lambda: len(page.workers) == 1)
    assert judge(page, RIGHT) == "AC"
    assert page.locator("[data-verdict]").inner_text() == unaided
    assert judge(page, "a = []\nwhile True: a.append(bytearray(10**7))") == "MLE"
    assert judge(page, RIGHT.replace("(a, b)", "(a, b) if a < 999999999 else 0")) == "WA"
    expect(page.locator("[data-verdict]")).to_contain_text("333333333")
    assert len(made) == 1


def test_they_give_way_to_a_question_and_to_a_hidden_page(page, url):
    made = open_and_write(page, url + "endless/")
    _, second = page.workers
    page.locator(".cm-content").fill(RIGHT)
    page.keyboard.press("Control+Enter")
    expect(page.locator("[data-part=result]")).to_contain_text("1개 통과")
    until(page, lambda: len(made) == 2)
    assert second not in page.workers
    page.evaluate(SHOW, True)
    until(page, lambda: len(page.workers) == 1)
    page.evaluate(SHOW, False)
    until(page, lambda: len(made) == 3)


def test_a_fault_in_the_problem_is_left_for_the_judge_to_tell(page, url):
    open_and_write(page, url + "broken/")
    until(page, lambda: len(page.workers) == 1)
    expect(page.locator("[data-part=progress]")).to_have_text("")
    assert judge(page, RIGHT) == "ERROR"
    expect(page.locator("[data-verdict]")).to_contain_text("ZeroDivisionError")
