"""Which problems the study path and the ladders list."""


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
