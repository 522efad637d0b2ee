"""Text and front matter as people really save and type them."""

import datetime
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haeseol.base.faults import Refusal
from haeseol.checks.verify import verify
from haeseol.content.levels import METALS, parse_level
from haeseol.content.meta import read_meta
from haeseol.content.page import load_page
from haeseol.content.techniques import load_techniques

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "cp949": lambda text: text.encode("cp949"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
}
URI = "problems/boj/1.md"
FIELDS = {
    "title": "Z",
    "date": "2026-12-25",
    "tags": "[재귀]",
    "time_limit": "2",
    "memory_limit": "512",
}


def meta_of(**fields):
    lines = "".join(f"{key}: {value}\n" for key, value in (FIELDS | fields).items())
    return read_meta(f"---\n{lines}---\n", Path("p.md"), URI, load_techniques(Path("none")))[1:]


@pytest.mark.parametrize("form", SAVED)
def test_a_whole_problem_saved_another_way_gives_the_same_report(site, form):
    clean = verify(load_page(site.root, "problems/own/gcd.md"))
    for path in [site.path(site.PAGE), *site.path(site.FOLDER).rglob("*.*")]:
        path.write_bytes(SAVED[form](path.read_text("utf-8")))
    report = verify(load_page(site.root, "problems/own/gcd.md"))
    assert report.faults == []
    assert report.verified == clean.verified
    for name in ["samples", "figures", "lessons"]:
        assert getattr(report.exhibits, name) == getattr(clean.exhibits, name)


def test_litter_pasted_spaces_and_decomposed_hangul_change_nothing(site):
    for name in [
        "@.DS_Store",
        "@solution.py~",
        "@cases/sample-1.in.bak",
        "docs/problems/own/._a.md",
    ]:
        site.write(name, b"\0\xff")
    site.edit("@solution.py", "    ", "\u00a0" * 4)
    site.write(site.PAGE, unicodedata.normalize("NFD", site.read(site.PAGE)))
    site.write(unicodedata.normalize("NFD", "@cases/같은-수.in"), "5 5\n")
    site.write("@cases/같은-수.out", "5\n")
    assert site.faults() == []
    assert load_page(site.root, "problems/own/gcd.md").meta.tags == ("수학",)


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        *(
            ("tier", text, METALS[10])
            for text in ["골드 5", "gold5", "G5", "Gold V", "골드 Ⅴ", "골5"]
        ),
        ("tier", "Silver IV", METALS[6]),
        ("time_limit", "2초", 2),
        ("time_limit", "500 ms", 0.5),
        ("memory_limit", "512 MB", 512),
        ("memory_limit", "1,024MB", 1024),
        *(
            ("date", text, datetime.date(2026, 12, 25))
            for text in ["2026.12.25", "2026년 12월 25일", "2026. 12. 25.", "2026-12-25 09:00:00"]
        ),
        ("tags", "분할정복, bfs, BFS, 내 기법", ("분할 정복", "너비 우선 탐색", "내 기법")),
        *(("title", text, text) for text in ["2048", "007", "1.10", "1e3", "no"]),
    ],
)
def test_front_matter_as_typed(key, typed, value):
    meta, faults = meta_of(**{key: typed})
    assert (getattr(meta, key), faults) == (value, [])


@pytest.mark.parametrize("rank", range(30))
def test_every_tier_reads_back(rank):
    assert parse_level(str(METALS[rank])) == parse_level(METALS[rank].label) == METALS[rank]


@pytest.mark.parametrize(
    ("key", "typed", "line", "advice"),
    [
        ("title", "[Gold V] 톱니바퀴", 2, "따옴표"),
        ("title", "a: b", 2, "따옴표"),
        ("title", "[" * 3000, 2, "너무"),
        ("date", "2026-02-30", 3, "달력"),
        ("date", "12/25/2026", 3, "연도부터"),
        ("tags", "[분할 정봅]", 4, "분할 정복"),
        ("time_limit", "-1", 5, "양수"),
        ("time_limit", "nan", 5, "양수"),
        ("memory_limit", "[1]", 6, "목록"),
        ("tier", "골드 6", 7, "Gold V"),
        ("teir", "G5", 7, "`tier`"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_front_matter_names_its_line(key, typed, line, advice):
    [fault] = meta_of(**{key: typed})[1]
    assert fault.line == line
    assert advice in fault.message


@given(st.text(":-[]{}&*!|>'\"#?,\n atitle1", max_size=40))
def test_no_front_matter_raises(text):
    *_, faults = read_meta(f"---\n{text}\n---\n", Path("p"), URI, load_techniques(Path("none")))
    assert faults


def test_a_site_extends_the_techniques(tmp_path):
    (tmp_path / "techniques.yml").write_text("BFS: [물결]\n모스 알고리즘: Mo's, 모스\n", "utf-8")
    known = load_techniques(tmp_path)
    assert [known.name_of(tag) for tag in ["물결", "모스"]] == ["너비 우선 탐색", "모스 알고리즘"]
    (tmp_path / "techniques.yml").write_text("a: [b]\nc: {d: e}\n")
    with pytest.raises(Refusal, match="techniques.yml:2: "):
        load_techniques(tmp_path)
