"""site/ holds pages and snippet folders as the first release's guide describes them.

They are what users have stored, so they must open whole in every later version. The browser's
stored data is in browser/test_progress.py.
"""

import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from haeseol.content.page import load_page

STORED = Path(__file__).with_name("site")

WHAT_PAGES_SHOW = {
    ".": ["첫 문단.", "합은 7", "보통 페이지에는 코드를 적어도 된다"],
    "problems/boj/1": ["수의 합", "골드 V", "첫걸음", "2\n3 4", "범위가 하나 짧다.", "by hand"],
    "problems/boj/5": ["두 배", "내 메모.", "int(input()) * 2", "readLine()"],
    "problems/codeforces/4A": ["그대로 쓰기"],
    "problems/own/echo": ["그대로 쓰기"],
    "problems/programmers/2": ["그대로 쓰기"],
    "problems/swea/3": ["그대로 쓰기"],
    "topics/adding": ["덧셈", "total([1, 2])"],
    "notebooks/boj/1": ["42"],
    "blog/posts/first": ["첫 글", "일지", "글의 첫 문단."],
}


def test_front_matter_keeps_its_values():
    page = load_page(STORED, "problems/boj/1.md")
    meta = page.meta
    assert not page.faults
    assert (meta.title, str(meta.tier), meta.tags) == ("수의 합", "Gold V", ("덧셈", "동적 계획법"))
    assert (meta.date.year, meta.date.month, meta.date.day) == (2026, 12, 25)
    assert (meta.time_limit, meta.memory_limit) == (1, 128)
    assert (meta.time_limits, meta.compare) == ({"java": 4, "cpp": 2}, "tokens")


@pytest.mark.thorough(uses=[])
def test_a_stored_site_is_published_whole_and_left_unchanged(site):
    shutil.rmtree(site.root)
    shutil.copytree(STORED, site.root)
    before = site.sources()
    site.build()
    for url, expected in WHAT_PAGES_SHOW.items():
        text = BeautifulSoup(site.html(url), "html.parser").article.text
        assert [words for words in expected if words not in text] == [], url
    assert site.path("site/CNAME").is_file() and site.path("site/dot.svg").is_file()
    assert not site.path("site/later").exists()
    assert site.sources() == before
