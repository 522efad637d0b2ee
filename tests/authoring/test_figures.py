from xml.etree import ElementTree

import pytest

from haeseol import draw
from haeseol.base.faults import Misuse
from haeseol.checks.verify import verify
from haeseol.content.page import load_page

HEAD = "from haeseol import Frame, Table, draw, trace\n\n\ndef remainders():\n"
STEPS = 'trace("solution.py", "84 30", after="shrink")'


def figure(site):
    report = verify(load_page(site.root, "index.md"))
    assert report.faults == []
    return report.exhibits.figures["own/gcd:remainders"].open()


def test_a_figure_follows_the_solution(site):
    before = figure(site)
    pairs = ["(84, 30)", "(30, 24)", "(24, 6)", "(6, 0)"]
    assert [frame.caption.removeprefix("지금의 쌍은 ") for frame in before.frames] == pairs
    running = [before.code.split("\n")[line] for line in before.frames[1].lines]
    assert running[-1].strip() == "a, b = b, a % b"
    assert figure(site) == before
    site.edit("@solution.py", "b, a % b", "min(a, b), abs(a - b)")
    assert figure(site).frames[1].caption.endswith("(30, 54)")


def test_steps_see_calls_returns_sections_and_the_past(site):
    source = """\
seen = []
def f(n):
    # --8<-- [start:work]
    seen.append([x for x in [n]][0])
    # --8<-- [end:work]
    return n and n + f(n - 1)
print(f(int(open(0).read())))
"""
    site.write("@other.py", source)
    call = 'trace("other.py", "1", calls="f", returns="f", before="work", after="work")'
    row = '[s.event, s.depth, s["n"], s["seen"], s.value if s.event == "return" else ""]'
    site.write("@figures.py", f"{HEAD}    return Table('abcde', [{row} for s in {call}])\n")
    assert ["|".join(row) for row in figure(site).rows] == [
        "call|0|1|[]|",
        "before|0|1|[]|",
        "after|0|1|[1]|",
        "call|1|0|[1]|",
        "before|1|0|[1]|",
        "after|1|0|[1, 0]|",
        "return|1|0|[1, 0]|0",
        "return|0|1|[1, 0]|1",
    ]


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ('trace("solution.py", "84 0", after="shrink")', 5, "추적한 단계가 없습니다"),
        ('trace("solution.py", "84 30", calls="gdc")', 5, "`gcd`"),
        (f'{STEPS}[0]["aa"]', 5, "`a`"),
        ("1 // 0", 5, "ZeroDivisionError"),
        ("while True: pass", 5, "끝나지 않습니다"),
        ('yield Frame("x", draw.label("x"))', 4, "trace()"),
        (f"{STEPS}", 4, "장면이 없습니다"),
        (f'{STEPS}\n    while True: yield Frame("x", draw.label("x"))', 4, "60개"),
        ('yield Frame("x", draw.Canvas(900, 10))', 5, "휴대폰"),
        ('yield Frame("x", draw.label("x", "red"))', 5, "톤"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_figure_names_its_line(site, body, line, words):
    site.write("@figures.py", f"{HEAD}    {body}\n")
    [fault] = site.faults()
    assert fault.startswith(f"{site.FOLDER}/figures.py:{line}:") and words in fault, fault


@pytest.mark.parametrize(
    "view",
    [
        lambda text: draw.grid([[text]], row_labels=[text], col_labels=[text], title=text),
        lambda text: draw.array([text], pointers={text: 0}, labels=[text]),
        lambda text: draw.graph([text, 1], [(text, 1, text)], notes={1: text}),
        lambda text: draw.tree({text: None, 1: text}),
        lambda text: draw.legend({"focus": text}),
    ],
)
def test_text_stays_text_in_svg(view):
    text = '<b>A&B</b> "x"'
    root = ElementTree.fromstring(f"<svg>{''.join(view(text)._parts)}</svg>")
    assert text in [node.text for node in root.iter("text")]
    assert not list(root.iter("b"))


def test_bits_are_toned_by_position():
    assert draw.bits(0b100, 3, {2: "focus"}).alt == "1(강조), 0, 0."


@pytest.mark.parametrize(
    "view",
    [
        lambda: draw.grid([[1]], {(0, 1): "focus"}),
        lambda: draw.array([1], pointers={"i": 5}),
        lambda: draw.bits(8, 3),
        lambda: draw.graph([1], [(1, 2)]),
        lambda: draw.tree({1: 2, 2: 1}),
    ],
)
def test_a_view_refuses_what_it_cannot_show(view):
    with pytest.raises(Misuse):
        view()


def drawn(picture, tag):
    return list(ElementTree.fromstring(f"<svg>{''.join(picture._parts)}</svg>").iter(tag))


def place_of(picture, text):
    [node] = [node for node in drawn(picture, "text") if node.text == text]
    return float(node.get("x")), float(node.get("y")) - 0.35 * float(node.get("font-size", 13))


def test_a_grid_draws_each_value_and_tone_in_its_own_cell():
    picture = draw.grid(
        ["abc", "def"], {(1, 2): "focus"}, cell=20, boxes=[((0, 1), (1, 1), "mark")]
    )
    for index, letter in enumerate("abcdef"):
        assert place_of(picture, letter) == pytest.approx(
            (10 + index % 3 * 20, 10 + index // 3 * 20), abs=0.1
        )
    boxes = {
        n.get("class"): [n.get(a) for a in ("x", "y", "width", "height")]
        for n in drawn(picture, "rect")
    }
    assert (boxes["focus"], boxes["line mark"]) == (
        ["40", "20", "20", "20"],
        ["20", "0", "20", "40"],
    )


def test_a_pointer_stands_under_its_cell_and_an_index_over_it():
    picture = draw.array("abc", pointers={"i": 2})
    (x, y), (pointer_x, pointer_y), (index_x, index_y) = (place_of(picture, t) for t in "ci2")
    assert x == pointer_x == index_x > place_of(picture, "b")[0] and index_y < y < pointer_y


def test_a_parent_stands_above_and_between_its_children():
    picture = draw.tree({"p": None, "a": "p", "b": "p"})
    (px, py), (ax, ay), (bx, by) = (place_of(picture, name) for name in "pab")
    assert ax < px < bx and py < ay == by


def test_an_arrow_points_at_its_edge_s_end():
    picture = draw.graph({"a": (20, 20), "b": (200, 20)}, [("a", "b")], directed=True)
    [tip] = drawn(picture, "polygon")
    point, wing = (float(pair.split(",")[0]) for pair in tip.get("points").split()[:2])
    assert wing < point and 0 < place_of(picture, "b")[0] - point < 25


@pytest.mark.thorough(uses=[])
def test_a_figure_that_takes_the_input_is_drawn_for_generated_ones(site):
    site.write(
        "@figures.py",
        HEAD.replace("()", '(text="4 2")')
        + '    draw.require(len(text) < 6, "깁니다.")\n'
        + '    return Frame(text, draw.label(trace("solution.py", text, returns="gcd")[0].value))\n',
    )
    report = verify(load_page(site.root, "problems/own/gcd.md"), thorough=True)
    assert report.faults == [] and 6 < report.verified["drawn"] < 25
    site.edit("@figures.py", "Frame(text,", "Frame({'4 2': text}[text],")
    [fault] = site.faults(thorough=True)
    assert fault.startswith(f"{site.FOLDER}/figures.py:6:") and "입력:" in fault
