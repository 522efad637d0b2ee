"""Sources, their levels and limits, and the order of the study path."""

import pytest
from bs4 import BeautifulSoup

from haeseol.cli.ids import parse_id
from haeseol.content.interfaces.streams import Streams
from haeseol.content.limits import limits_of
from haeseol.content.page import load_page, load_pages
from haeseol.content.path import StudyPath
from haeseol.content.spec import Limits
from haeseol.languages import named

CPP, JAVA, PYTHON = map(named, ["cpp", "java", "python"])
STATED = "time_limit: 1\nmemory_limit: 100\n"
SIGNATURE = 'signature: "f(n: int) -> int"\n'


def page_of(site, problem, front):
    site.write(
        f"docs/problems/{problem}.md", f"---\ntitle: a\ndate: 2026-12-25\ntags: 수학\n{front}---\n"
    )
    page = load_page(site.root, f"problems/{problem}.md")
    assert page.faults == ()
    return page


@pytest.mark.parametrize(
    ("problem", "front", "python", "java"),
    [
        ("boj/1", STATED, (5, 232), (3, 216)),
        ("boj/1", STATED + "time_bonus: false\n", (1, 232), (1, 216)),
        ("boj/1", STATED + "memory_bonus: false\n", (5, 100), (3, 100)),
        ("boj/1", STATED + "language_bonus: false\n", (1, 100), (1, 100)),
        ("swea/1", STATED + "tier: D3\ntime_limits: {java: 2}\n", (1, 100), (2, 100)),
        ("swea/1", STATED, (1, 100), (1, 100)),
        ("codeforces/4A", STATED + "tier: G5\n", (1, 100), (1, 100)),
        ("own/a", STATED + "language_bonus: true\n", (5, 232), (3, 216)),
        ("programmers/1", STATED + SIGNATURE, (1, 100), (1, 100)),
        ("leetcode/two-sum", SIGNATURE, (10, 1024), (10, 1024)),
    ],
)
def test_limits(shared_site, problem, front, python, java):
    page = page_of(shared_site, problem, front)
    assert (limits_of(page, PYTHON), limits_of(page, JAVA)) == (Limits(*python), Limits(*java))
    assert limits_of(page, CPP).seconds == (1 if STATED in front else 10)


@pytest.mark.parametrize(
    ("problem", "typed", "label"),
    [
        *(
            ("programmers/1", typed, "Lv. 2")
            for typed in ["Lv. 2", "lv2", "2", "level 2", "레벨 2"]
        ),
        ("swea/1", "d3", "D3"),
        ("boj/1", "D3", "다이아몬드 III"),
        ("leetcode/a", "easy", "Easy"),
    ],
)
def test_a_level_is_read_on_its_source_s_scale(shared_site, problem, typed, label):
    assert page_of(shared_site, problem, f"{STATED}tier: {typed}\n").meta.tier.label == label


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        (
            "https://school.programmers.co.kr/learn/courses/30/lessons/42576?language=java",
            "programmers/42576",
        ),
        ("https://leetcode.com/problems/two-sum/description/", "leetcode/two-sum"),
    ],
)
def test_an_address_gives_its_id(url, problem):
    assert parse_id(url) == problem


@pytest.mark.parametrize(
    ("actual", "right"),
    [
        ("x 0.5000004\n1e9", True),
        ("x 0.500002\n1e9", False),
        ("x .5\n1000000500", True),
        ("x nan\n1e9", False),
        ("y 0.5\n1e9", False),
        ("x 0.5 1e9", False),
    ],
)
def test_a_tolerance_is_absolute_or_relative(shared_site, actual, right):
    tolerance = page_of(shared_site, "own/real", "tolerance: 10^-6\n").meta.tolerance
    assert Streams(tolerance=tolerance).same("x 0.5\n1000000000\n", actual) is right


@pytest.mark.thorough(uses=[])
def test_requires_orders_a_stage_and_cannot_point_ahead(site):
    for order, (name, title) in enumerate([("math", "수학"), ("bfs", "너비 우선 탐색")]):
        site.write(
            f"docs/topics/{name}.md",
            f"---\ntitle: {title}\norder: {order}\npart: 기초\n---\n\n첫 문단.\n\n## 절\n",
        )
    site.copy_problem("own/easy", tags="[수학]\ntier: B5\nrequires: [own/gcd]\nsets: [삼성 기출]")
    site.copy_problem("own/walk", tags="[BFS, 수학]\nrequires: [topics/math]")
    order = ["topics/math", "own/gcd", "own/easy", "topics/bfs", "own/walk"]
    assert [page.id for page in StudyPath(load_pages(site.root)).steps] == order
    site.build()
    topic = BeautifulSoup(site.html("topics/math"), "html.parser")
    assert [row["data-problem"] for row in topic.select(".hs-ladder li")] == order[1:3]
    assert topic.select_one(".hs-ladder").find_next("h2").text.startswith("절")
    assert topic.select_one("#later-problems").find_next("li")["data-problem"] == "own/walk"
    assert 'value="삼성 기출"' in site.html("problems")

    easy = "docs/problems/own/easy.md"
    for needed, words in [
        ("own/walk", "뒤에 옵니다"),
        ("own/easy", "뒤에 옵니다"),
        ("own/gdc", "`own/gcd`"),
    ]:
        site.edit(easy, "requires: [", f"requires: [{needed}] # ")
        [fault] = site.faults()
        assert fault.startswith(site.place(easy, "requires")) and words in fault
