"""Mock tests as their authors write them, and the files that practice needs."""

import json

import pytest
from PIL import Image

from haeseol.checks.whole_site import site_faults
from haeseol.content.page import load_pages

EXAM = "docs/exams/first.md"


def faults(site):
    pages = load_pages(site.root)
    own = [fault.under(site.root) for page in pages for fault in page.faults]
    return [str(fault) for fault in site_faults(site.root, pages) + own]


@pytest.mark.parametrize(
    ("front", "line", "words"),
    [
        ("minutes: 60\nproblems: [own/gcd, own/gdc]", 4, "`own/gdc` 문제는 없거나"),
        ("minutes: 60\nproblems:\n  - own/gcd\n  - boj/1", 6, "`boj/1` 문제는 없거나"),
        ("minutes: 60\nproblems: own/gcd, topics/bfs", 4, "`topics/bfs` 문제는 없거나"),
        ("minutes: 60\nproblems: []", 4, "하나 이상"),
        ("minutes: 0\nproblems: own/gcd", 3, "1분에서"),
        ("minutes: 1.5\nproblems: own/gcd", 3, "1분에서"),
        ("problems: own/gcd", 1, "`minutes` 항목이 없습니다"),
    ],
)
def test_a_faulty_test_is_refused_at_its_line(site, front, line, words):
    site.write(EXAM, f"---\ntitle: 첫 시험\n{front}\n---\n")
    [fault] = faults(site)
    assert fault.startswith(f"{EXAM}:{line}:") and words in fault


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("docs/problems/own/gcd.md", "title:", "draft: true\ntitle:", "초안"),
        ("docs/problems/own/gcd.md", "title:", "practice: false\ntitle:", "꺼 두었습니다"),
        ("docs/problems/own/gcd.md", "/// samples\n///", "", "`/// samples`"),
        ("mkdocs.yml", "- haeseol", "- haeseol: {no_practice: [own]}", "꺼 두었습니다"),
    ],
)
def test_a_problem_that_cannot_be_set(site, file, old, new, words):
    site.write(EXAM, "---\ntitle: 첫 시험\nminutes: 2시간\nproblems: own/gcd\n---\n")
    site.edit(file, old, new)
    [fault] = faults(site)
    assert fault.startswith(f"{EXAM}:4:") and words in fault


def test_what_a_build_writes_for_practice(site):
    site.copy_problem("own/secret", title="비밀\ndraft: true")
    site.copy_problem("own/unseen", title="처음 보는 것\nunseen: true")
    site.write(EXAM, "---\ntitle: \"<b>'첫'\"\nminutes: 2시간\nproblems: own/unseen\n---\n")
    site.write("docs/exams/later.md", "---\ntitle: 비밀\ndraft: true\nproblems: own/secret\n---\n")
    site.write("docs/exams/diary.md", "# 시험 후기\n")
    site.build()
    listing = site.html("exams")
    assert "1문제 · 120분" in listing and "비밀" not in listing
    assert "<b>'첫'" not in listing + site.html("exams/first")
    assert "data-exam" not in site.html("exams/diary")
    problems = json.loads(site.read("site/practice/course.json"))["problems"]
    drawable = {row["id"]: row["drawable"] for row in problems}
    assert drawable == {"own/gcd": True, "own/unseen": False}
    app = site.path("site/assets/app")
    manifest = json.loads((app / "manifest.json").read_bytes())
    assert (app / manifest["start_url"]).resolve() == site.path("site").resolve()
    for icon in manifest["icons"]:
        with Image.open(app / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
            assert len(image.getcolors(2**16)) > 1
