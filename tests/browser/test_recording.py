"""The page's judge, where the reference is in a language that the browser cannot run."""

import shutil

import pytest
from playwright.sync_api import expect
from test_practice import judge, open_panel

JAVA = """import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        while (b > %d) { int r = a %% b; a = b; b = r; }
        System.out.println(a);
    }
}
"""
PYTHON = "a, b = map(int, input().split())\nwhile b > %d:\n    a, b = b, a %% b\nprint(a)\n"
INPUTS = """import sys


def generate(rng, size):
    return f"{size % 7 + 2} {size % 5 + 2}\\n"


def largest(rng):
    yield "1000000000 999999998\\n"
"""
TEXT = "---\ntitle: 자바\ndate: 2024-01-01\ntags: [수학]\n---\n\n/// samples\n///\n\n"


@pytest.mark.thorough(uses=[])
def test_generated_inputs_are_tried(site, page, publish, repository, tmp_path, need_language):
    need_language("a.java")
    shutil.copytree(repository / ".cache/vendor", site.path(".cache/vendor"))
    # In the second, the browser's Python makes another largest input than the build's did.
    for name, inputs in (
        ("same", INPUTS),
        ("other", INPUTS + '    yield f"{len(sys.platform)} 2"\n'),
    ):
        folder = f"snippets/own/{name}"
        shown = f'```java\n--8<-- "own/{name}/solution.java"\n```\n'
        mistake = "\n/// mistake | wrong_early.java\n///\n"
        site.write(f"docs/problems/own/{name}.md", TEXT + shown + mistake)
        site.write(f"{folder}/solution.java", JAVA % 0)
        site.write(f"{folder}/wrong_early.java", JAVA % 1)
        site.write(f"{folder}/inputs.py", inputs)
        for case, text, answer in ("sample-1", "12 18", "6"), ("early", "3 2", "1"):
            site.write(f"{folder}/cases/{case}.in", text)
            site.write(f"{folder}/cases/{case}.out", answer)
    with publish(site.root, tmp_path / "published") as url:
        open_panel(page, f"{url}problems/own/same/")
        assert judge(page, "print(6 if input() == '12 18' else 1)") == "WA"
        assert judge(page, PYTHON % 0) == "AC"
        assert (
            judge(
                page,
                PYTHON.replace("print(a)", "print(a + (a0 > 99))").replace("while", "a0 = a\nwhile")
                % 0,
            )
            == "WA"
        )
        assert judge(page, PYTHON % 1) == "WA"
        assert page.locator("[data-verdict] a").get_attribute("href") == "#wrong_early-java"
        for text, words in ("3 2", "틀렸습니다"), ("101 100", "알 수 없습니다"):
            page.locator("[data-part=input]").fill(text)
            page.get_by_role("button", name="실행", exact=True).click()
            expect(page.locator("[data-part=output]")).to_contain_text(words)
        open_panel(page, f"{url}problems/own/other/")
        assert judge(page, PYTHON % 0) == "LIMIT"
