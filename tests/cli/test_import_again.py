"""What `haeseol import` takes, what it holds back, and what a second run does."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from haeseol.base.faults import Refusal
from haeseol.base.files import walk
from haeseol.cli.importers.command import import_folder
from haeseol.cli.importers.personal import personal_lines
from haeseol.content.ledger import LEDGER


@pytest.fixture
def run(site, monkeypatch, capsys):
    """Three problems, the first with two Python solutions. Gives a function that imports them."""
    for number in 1, 2, 3:
        site.write(f"hub/백준/{number}. 수/a.py", f"print({number})\n")
    site.write("hub/백준/1. 수/b.py", "print(0 + 1)\n")
    monkeypatch.chdir(site.root)

    def run(**options):
        import_folder(Path("hub"), **options)
        return capsys.readouterr().out

    return run


def solutions(site):
    return list(walk(site.path("snippets/boj")))


ALL = ["1/solution.py", "1/solution_2.py", "2/solution.py", "3/solution.py"]


def test_only_programs_are_taken(site, run):
    for name in ["input.txt", "memo.TXT", "a.csv", "log.html", "keys.pem", "notes", "x.undefined"]:
        site.write(f"hub/백준/2. 수/{name}", "비밀\n")
    site.write("hub/백준/2. 수/a.hs", "main = print 2\n")
    site.write("hub/백준/4. 예제만/input1.txt", "1\n")
    said = run()
    assert solutions(site) == sorted([*ALL, "2/solution.hs"])
    assert "프로그램이 아닌 파일: 8개" in said and not site.path("docs/problems/boj/4.md").exists()


def test_a_file_with_a_personal_line_waits_for_consent(site, run):
    site.write("hub/백준/2. 수/a.py", "\n# 작성자: 아무개\nprint(2)\n")
    site.write("hub/백준/3. 수/b.py", "# me@example.org\nprint(3)\n")
    for _ in range(2):
        said = run()
        assert "2. 수/a.py:2: 이름" in said and "3. 수/b.py:1: 이메일" in said
        assert solutions(site) == ["1/solution.py", "1/solution_2.py", "3/solution.py"]
        assert not site.path("docs/problems/boj/2.md").exists()
    assert "a.py:2: 이름" in run(allow_personal=True)
    assert solutions(site) == [*ALL, "3/solution_2.py"]


@pytest.mark.parametrize(
    ("line", "is_personal"),
    [
        (" * @author kim", True),
        ("//  Created by 아무개 on 2024/01/02.", True),
        ('freopen("C:\\\\Users\\\\kim\\\\input.txt", "r", stdin);', True),
        ("sys.stdin = open('/home/kim/in.txt')", True),
        ("# 010-0000-0000", True),
        ("-- 이름: 아무개", True),
        ("c = a@b.transpose()", False),
        ("@functools.cache", False),
        ("name: str = input()", False),
        ("// https://example.org/users/1", False),
    ],
)
def test_personal_lines(line, is_personal):
    assert bool(personal_lines("a", line)) == is_personal


def delete_some(site):
    site.path("snippets/boj/1/solution_2.py").unlink()
    site.path("docs/problems/boj/2.md").unlink()
    site.path("docs/problems/boj/3.md").unlink()
    shutil.rmtree(site.path("snippets/boj/3"))


@pytest.mark.thorough(uses=[])
def test_what_was_deleted_stays_deleted_and_the_site_builds(site, run):
    run()
    delete_some(site)
    site.path("snippets/boj/1/solution.py").unlink()
    before = site.sources()
    assert "페이지를 지운 문제여서 그대로 둠: 2개" in run() and site.sources() == before
    site.build()
    assert os.listdir(site.path("site/problems/boj")) == ["1"]

    site.write("hub/백준/1. 수/c.py", "print(2 - 1)\n")
    lines = site.read(LEDGER).splitlines(keepends=True)
    site.write(LEDGER, "".join(line for line in lines if "boj/3" not in line))
    run()
    assert site.read("snippets/boj/1/solution.py") == "print(2 - 1)\n"
    assert site.path("docs/problems/boj/3.md").exists()


def test_records_from_before_the_ledger_are_adopted_with_their_edits_and_deletions(site, run):
    run()
    site.path(LEDGER).unlink()
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.org"]
    for words in ["init", "-q"], ["add", "docs", "snippets"], [*identity, "commit", "-qm", "기록"]:
        subprocess.run(["git", *words], cwd=site.root, check=True)
    delete_some(site)
    site.append("snippets/boj/1/solution.py", "# @author 나\n")
    before = site.sources()
    assert "snippets/boj/1/solution.py:2: 이름" in run()
    run()
    assert site.sources() == before and site.faults() == []


def test_an_import_cut_off_among_its_renames_is_completed_by_the_next(site, run, monkeypatch):
    rename, done = os.replace, []

    def rename_two(source, target):
        if len(done) == 2:
            raise KeyboardInterrupt
        done.append(rename(source, target))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", rename_two)
        run()
    assert solutions(site) == ALL[:1]
    assert "이미 가져옴: 3개" in run()
    assert solutions(site) == ALL and not list(site.root.rglob("*.haeseol-*"))


def test_a_damaged_ledger_is_refused(site, run):
    site.write(LEDGER, "# 머리\n<<<<<<< HEAD\n")
    with pytest.raises(Refusal, match=f"{LEDGER}:2:"):
        run()
