"""Java in the page of a new site, on a phone's screen."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect
from test_practice import judge, open_panel, vendored  # noqa: F401

from haeseol.site import packages

GCD = "problems/own/gcd/"
PHONE = {"width": 375, "height": 700}
RIGHT = """import java.util.*;

public class Main {
    static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] pair = {sc.nextLong(), sc.nextLong()};
        System.out.println(gcd(pair[0], pair[1]));
    }
}
"""


@pytest.mark.thorough(uses=[])
def test_java_is_judged_and_stepped_through(site, repository, publish, new_page, tmp_path):
    shutil.copytree(packages.vendor_folder(repository), packages.vendor_folder(site.root))
    with publish(site.root, tmp_path / "built") as url, new_page(viewport=PHONE) as page:
        open_panel(page, url + GCD)
        assert judge(page, "print(0)") == "WA"
        assert not [address for address in page.requests if re.search("java-|jvm", address)]
        verdict = page.locator("[data-verdict]")
        assert judge(page, RIGHT, "Main.java") == "AC"
        assert judge(page, RIGHT.replace("a % b)", "a % b"), "Main.java") == "CE"
        expect(verdict).to_contain_text("5번째 줄")
        assert judge(page, RIGHT.replace("pair[1])", "pair[2])"), "Main.java") == "RE"
        expect(verdict).to_contain_text("11번째 줄")
        expect(verdict).to_contain_text("없는 칸")
        page.get_by_role("button", name="한 줄씩 보기").click()
        trace = page.locator("[data-trace]")
        trace.get_by_role("button", name="오류가 난 곳으로").click(timeout=120_000)
        expect(trace).to_contain_text("ArrayIndexOutOfBoundsException")
        expect(trace.locator("table.hs-cells td")).to_have_count(2)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert (
            judge(
                page,
                RIGHT.replace("sc.nextLong()}", "Main.class.getMethods().length}"),
                "Main.java",
            )
            == "LIMIT"
        )

        hoarding = (
            "List<int[]> all = new ArrayList<>(); while (all != null) all.add(new int[99999]);"
        )
        assert (
            judge(page, RIGHT.replace("Scanner sc", f"{hoarding} Scanner sc"), "Main.java") == "MLE"
        )

        fetched = [address for address in page.requests if address.endswith("classes.bin")]
        page.reload()
        open_panel(page, url + GCD)
        assert judge(page, RIGHT.replace("? a :", "? a + 1 :"), "Main.java") == "WA"
        assert [address for address in page.requests if address.endswith("classes.bin")] == fetched
        assert len(fetched) == 1


@pytest.mark.thorough(uses=[])
def test_a_browser_without_wasm_gc_decides_nothing_and_offers_the_download(
    site, repository, publish, page, tmp_path
):
    shutil.copytree(packages.vendor_folder(repository), packages.vendor_folder(site.root))
    with publish(site.root, tmp_path / "built") as url:
        [script] = (tmp_path / "built").rglob("jvm/fetching.js")
        script.write_bytes(b"WebAssembly.validate = () => false;" + script.read_bytes())
        open_panel(page, url + GCD)
        assert judge(page, RIGHT, "Main.java") == "LIMIT"
        with page.expect_download():
            page.locator("[data-verdict]").get_by_role("button", name="채점기 받기").click()
        assert not [address for address in page.requests if address.endswith("classes.bin")]


@pytest.mark.thorough(uses=[])
def test_without_the_library_the_page_offers_the_download(site, publish, page, tmp_path):
    with publish(site.root, tmp_path / "built") as url:
        page.goto(url + GCD)
        languages = page.locator("[data-languages]").get_attribute("data-languages")
    assert {each["key"]: each["engine"] for each in json.loads(languages)}["java"] == ""
