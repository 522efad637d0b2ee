"""`/// steps`."""

import pytest
from bs4 import BeautifulSoup

from haeseol.checks.plan import plan_of
from haeseol.content.page import load_page

BLOCK = "\n/// steps\n///\n"
SLOW = "a, b = map(int, input().split())\nd = [[0] * 40 for _ in range(40)]\nfor i in range({}):\n    d[i % 40][i % 37] = i\nprint(6)\n"


def report_of(site, uri="problems/own/gcd.md"):
    [check] = [c for c in plan_of(load_page(site.root, uri)).checks if c.name.endswith("-steps")]
    return check.run()


def test_a_page_shows_the_first_sample_or_the_named_case(site):
    site.append(site.PAGE, BLOCK + "\n/// steps | stops-early\n설명이다.\n///\n")
    site.build()
    first, named = BeautifulSoup(site.html("problems/own/gcd"), "html.parser").select(".hs-run")
    assert [run.pre.text.strip() for run in (first, named)] == ["84 30", "3 2"]
    assert named.parent.figcaption.text.strip() == "설명이다."
    listing = [line.text.strip() for line in first.select(".hs-listing > div")]
    frames = first.select(".hs-frame")
    assert listing[int(frames[0]["data-lines"])] == "main()"
    remainders = [f for f in frames if listing[int(f["data-lines"])] == "a, b = b, a % b"]
    assert [[code.text for code in f.select(".hs-state code")] for f in remainders] == [
        ["main() → gcd(84, 30)", a, b] for a, b in [("84", "30"), ("30", "24"), ("24", "6")]
    ]
    assert frames[-1].select_one(".hs-state").text.strip() == "쓴 출력6"
    assert "8<" not in first.text and "단계만" not in first.text


def test_a_function_is_followed_and_counts_as_run(site):
    page = '---\ntitle: 합\nsignature: "solution(numbers: list[int]) -> int"\n---\n' + BLOCK
    site.write("docs/problems/leetcode/1.md", page)
    site.write(
        "snippets/leetcode/1/solution.py", "def solution(numbers):\n    return sum(numbers)\n"
    )
    site.write("snippets/leetcode/1/cases/sample-1.in", "[3, 4]\n")
    site.write("snippets/leetcode/1/cases/sample-1.out", "7\n")
    report = report_of(site, "problems/leetcode/1.md")
    shown = report.exhibits.steps[""].open().shown
    assert [(step.stack, step.note) for step in shown] == [
        ("solution([3, 4])", ""),
        ("solution([3, 4])", "solution 함수가 돌려준 값: 7"),
    ]
    assert [name for name, *_ in shown[0].variables] == ["numbers"]
    assert [(ran.file, ran.lines) for ran in report.ran] == [("leetcode/1/solution.py", {1, 2})]


@pytest.mark.parametrize(("rounds", "is_cut"), [(500, False), (10**9, True)])
def test_a_long_run_is_cut_and_stays_light(site, rounds, is_cut):
    site.append(site.PAGE, BLOCK)
    site.write("@solution.py", SLOW.format(rounds))
    run = report_of(site).exhibits.steps[""].open()
    assert run.is_cut == is_cut and 20 < len(run.shown) <= 60
    assert sum(len(html) for step in run.shown for _, html, _ in step.variables) <= 80_000
    if not is_cut:
        assert (run.count, run.shown[-1].number, run.shown[-1].output) == (1005, 1005, "6")


def test_what_cannot_be_shown_is_a_fault_with_its_line(site):
    site.append(site.PAGE, "\n/// steps | stops-erly\n///\n")
    place = site.place(site.PAGE, "/// steps")
    assert any(fault.startswith(place) and "stops-early" in fault for fault in site.faults())
    site.edit(site.PAGE, " | stops-erly", "")
    site.write("@solution.py", "a = 1\nb = a // 0\n")
    assert str(*report_of(site).faults).startswith(site.place("@solution.py", "// 0"))
    site.path("@solution.py").rename(site.path("@solution.js"))
    fault = str(*report_of(site).faults)
    assert fault.startswith(place) and "solution.py를 더하거나" in fault
    site.write("docs/about.md", "# 소개\n" + BLOCK)
    assert "docs/problems/" in str(*report_of(site, "about.md").faults)


@pytest.mark.parametrize(("file", "has_steps"), [("a.py", True), ("a.js", False)])
def test_a_draft_starts_with_it_if_it_can_be_traced(site, file, has_steps):
    site.write(file, "print(1)\n" if has_steps else "console.log(1);\n")
    done = site.run("haeseol", "new", "boj/1000", "--title", "합", "--from", file)
    assert done.returncode == 0, done.text
    assert (BLOCK in site.read("docs/problems/boj/1000.md")) == has_steps
