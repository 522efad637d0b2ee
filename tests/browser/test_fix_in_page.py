"""The faulty line in the page: found, shown by degrees, and stepped to."""

import shutil

import pytest
from playwright.sync_api import expect
from test_practice import judge, open_panel, vendored  # noqa: F401

from haeseol.checks.testing import skip_or_fail
from haeseol.site import packages

PYTHON = "x, y = map(int, input().split())\nwhile y > 1:\n    x, y = y, x % y\nprint(x)\n"
# Some of the changes that are tried before the right one never end.
SCRIPT = """let [x, y] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
while (y > 0) {
  [x, y] = [y, x % y];
}
console.log(y);
"""
JAVA = """public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int x = in.nextInt(), y = in.nextInt();
        while (y > 1) { int rest = x % y; x = y; y = rest; }
        System.out.println(x);
    }
}
"""
PATIENCE = 240_000


@pytest.mark.thorough(uses=[])
def test_the_line_comes_first_and_the_change_on_request(site, repository, publish, page, tmp_path):
    shutil.copytree(
        packages.vendor_folder(repository), packages.vendor_folder(site.root), dirs_exist_ok=True
    )
    line, section = page.locator("[data-fix-line]"), page.locator("[data-fix]")
    with publish(site.root, tmp_path / "built") as url:
        page.set_viewport_size({"width": 375, "height": 667})
        open_panel(page, f"{url}problems/own/gcd/")
        assert judge(page, PYTHON) == "WA"
        expect(line).to_have_attribute("data-fix-line", "2", timeout=PATIENCE)
        expect(section.locator("ins")).to_be_hidden()
        page.get_by_text("어떻게 바꾸는지 보기").click()
        expect(section.locator("ins")).to_have_text("+ while y > 0:", use_inner_text=True)

        page.get_by_role("button", name="한 줄씩 보기").click()
        trace = page.locator("[data-trace]")
        expect(trace.locator(".is-running")).to_have_text("while y > 1:", timeout=PATIENCE)
        expect(trace).to_contain_text("내 코드는 4번째 줄로, 고친 코드는 3번째 줄로")
        expect(trace.locator("[data-parting] > div")).to_have_count(2)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        trace.get_by_role("button", name="틀린 답을 내는 곳으로").click()
        expect(trace.locator(".is-running")).to_have_text("print(x)")

        assert judge(page, SCRIPT, "a.js") == "WA"
        expect(line).to_have_attribute("data-fix-line", "5", timeout=PATIENCE)

        assert judge(page, JAVA, "Main.java") == "WA"
        expect(line).to_have_attribute("data-fix-line", "5", timeout=PATIENCE)
        page.get_by_role("button", name="실행이 갈리는 곳 보기").click()
        expect(trace.locator("[data-parting]")).to_be_visible(timeout=PATIENCE)
        expect(trace.locator(".is-running")).to_contain_text("while (y > 1)")

        assert judge(page, PYTHON.replace("print(x)", "").replace("x % y", "0")) == "WA"
        page.get_by_role("button", name="그만 찾기").click()
        expect(section).to_contain_text("멈췄습니다")
        assert judge(page, "pass") == "WA"
        expect(section).to_contain_text("찾지 못했습니다", timeout=PATIENCE)
        expect(line).to_have_count(0)


C = """#include <stdio.h>
int main() {
    int x, y, rest;
    scanf("%d %d", &x, &y);
    while (y > 1) { rest = x % y; x = y; y = rest; }
    printf("%d", x);
}
"""


@pytest.mark.thorough(uses=[])
def test_changes_that_the_page_must_compile(site, repository, publish, page, tmp_path):
    if packages.COMPILER not in [package.name for package in packages.vendored(repository)]:
        skip_or_fail("the page's compiler is not installed: haeseol vendor")
    shutil.copytree(packages.vendor_folder(repository), packages.vendor_folder(site.root))
    with publish(site.root, tmp_path / "built") as url:
        open_panel(page, f"{url}problems/own/gcd/")
        assert judge(page, C, "a.c") == "WA"
        expect(page.locator("[data-fix-line='5']")).to_be_visible(timeout=PATIENCE)
