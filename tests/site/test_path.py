"""Which problems the study path and the ladders list, and how solved ones are counted."""

import pytest
from bs4 import BeautifulSoup


@pytest.mark.thorough(uses=[])
def test_an_optional_problem_is_marked_and_an_unseen_one_is_left_out(site):
    site.write("docs/topics/index.md", "---\ntitle: 공부 순서\n---\n")
    site.write("docs/topics/math.md", "---\ntitle: 수학\n---\n")
    site.write("docs/topics/greedy.md", "---\ntitle: 그리디\n---\n")
    site.copy_problem("own/extra", title="덤\noptional: true", tags="[수학]")
    hidden = "시험\nunseen: true\nrequires: [topics/math]"
    site.copy_problem("own/exam", title=hidden, tags="[수학, 그리디]")
    site.build()
    for listing in "topics", "topics/math":
        html = site.html(listing)
        assert html.count('class="hs-optional"') == 1
        assert "hs-optional" in html.partition('data-problem="own/extra"')[2].partition("</li>")[0]
    assert not any(
        "own/exam" in site.html(url) for url in ["topics", "topics/math", "topics/greedy"]
    )
    assert "own/exam" in site.html("problems")

    site.edit("docs/problems/own/extra.md", "optional: true", "requires: [own/exam]")
    [fault] = site.faults()
    assert (
        fault.startswith(site.place("docs/problems/own/extra.md", "requires")) and "unseen" in fault
    )


def test_the_counts_of_solved_problems_add_up_and_keep_scales_apart(site):
    for problem, more in [("boj/1", "tier: G5"), ("programmers/2", "tier: Lv. 1"), ("boj/3", "")]:
        site.write(f"docs/problems/{problem}.md", f"---\ntitle: 기록\nrecord: true\n{more}\n---\n")
    site.build()
    tables = BeautifulSoup(site.html("problems/solved"), "html.parser").select(".hs-tally")
    months, boj, _, programmers, _ = (
        {row.th.text: int(row.td.text) for row in table.select("tr")} for table in tables
    )
    assert months["날짜 없음"] == 3 and sum(months.values()) == 4
    assert (boj, programmers) == ({"골드": 1, "난이도 없음": 1}, {"Lv. 1": 1})
