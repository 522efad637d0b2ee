"""A command's writes are whole or not at all: on a full disk, when killed, and beside another."""

import itertools
import os
import subprocess
import sys

import pytest

from haeseol.base.faults import Refusal
from haeseol.cli.changes import changing

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, links or a size limit")

BEFORE = {"page.md": b"old", "kept.kt": b"kotlin"}
AFTER = {"page.md": b"new", "moved.kt": b"kotlin", "a": None, "a/b": None, "a/b/case.in": b"1 2"}
RECORD = "---\ntitle: 기록\nrecord: true\n---\n\n" + "잃으면 안 되는 메모.\n" * 100


def tree(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes() if path.is_file() else None
        for path in root.rglob("*")
    }


def fill(root):
    root.mkdir(exist_ok=True)
    for name, content in BEFORE.items():
        (root / name).write_bytes(content)
    return root


def change(root):
    with changing(root) as changes:
        changes.create(root / "a/b/case.in", "1 2")
        changes.move(root / "kept.kt", root / "moved.kt")
        changes.replace(root / "page.md", "new")


def killed_at(step, work):
    """Runs `work` in a process that dies just before its nth file operation, if it has so many."""
    if pid := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 9
    steps = itertools.count()

    def die(event, _):
        if event in ("open", "os.rename", "os.mkdir", "os.remove") and next(steps) == step:
            os._exit(9)

    try:
        sys.addaudithook(die)
        work()
    finally:
        os._exit(0)


@posix_only
def test_a_kill_at_any_step_leaves_all_or_nothing_for_the_next_command(tmp_path):
    ends = []
    for step in itertools.count():
        root = fill(tmp_path / str(step))
        if not killed_at(step, lambda root=root: change(root)):
            break
        assert (root / "page.md").read_bytes() in (b"old", b"new")
        with changing(root):
            ends.append(tree(root))
    assert tree(root) == AFTER
    assert BEFORE in ends and AFTER in ends and all(end in (BEFORE, AFTER) for end in ends)


@posix_only
def test_an_edit_made_after_a_kill_is_not_overwritten(tmp_path):
    for step in itertools.count():
        root = fill(tmp_path / str(step))
        if not killed_at(step, lambda root=root: change(root)):
            break
        (root / "page.md").write_text("mine")
        with changing(root):
            assert (root / "page.md").read_text() == "mine"


def test_an_edit_made_during_a_command_stops_it(tmp_path):
    with pytest.raises(Refusal, match="다른 프로그램"), changing(fill(tmp_path)) as changes:
        changes.create(tmp_path / "a/new.md", "x")
        changes.replace(tmp_path / "page.md", "new")
        (tmp_path / "page.md").write_text("mine")
    assert tree(tmp_path) == BEFORE | {"page.md": b"mine"}


def test_a_file_in_the_place_of_a_folder_leaves_nothing_half_made(tmp_path):
    with pytest.raises(Refusal), changing(fill(tmp_path)) as changes:
        changes.create(tmp_path / "a/b/first", "x")
        changes.create(tmp_path / "page.md/second", "y")
    assert tree(tmp_path) == BEFORE


@posix_only
def test_a_replaced_file_keeps_its_link_and_permissions(tmp_path):
    (fill(tmp_path) / "link.md").symlink_to("page.md")
    (tmp_path / "page.md").chmod(0o640)
    with changing(tmp_path) as changes:
        changes.replace(tmp_path / "link.md", "new")
    assert (tmp_path / "link.md").is_symlink() and (tmp_path / "page.md").read_text() == "new"
    assert (tmp_path / "page.md").stat().st_mode & 0o777 == 0o640


@posix_only
@pytest.mark.parametrize(
    ("command", "room"),
    [("new boj/1", 1000), ("init .", 1000), ("add own/gcd wrong_x", 300), ("post 글", 20)],
)
def test_a_disk_that_takes_no_more_changes_nothing(site, command, room):
    import resource

    site.write("docs/problems/boj/1.md", RECORD)
    site.write("snippets/boj/1/solution.py", "print(1)\n")
    site.write("mkdocs.yml", "site_name: 옛\n" + "# 주석\n" * 200)
    before = tree(site.root)
    done = site.run(
        "haeseol",
        *command.split(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2 and "아무것도 바꾸지 않았습니다" in done.stderr
    assert tree(site.root) == before


def test_a_second_command_waits_and_then_sees_what_the_first_wrote(site):
    command = [sys.executable, "-m", "haeseol", "new", "boj/1", "--title", "둘째"]
    with changing(site.root) as changes:
        second = subprocess.Popen(command, cwd=site.root, stderr=subprocess.PIPE, encoding="utf-8")
        assert "기다립니다" in second.stderr.readline()
        changes.create(site.path("docs/problems/boj/1.md"), "첫째")
    assert "덮어쓰지 않았습니다" in second.communicate()[1]
    assert site.read("docs/problems/boj/1.md") == "첫째" and not site.path("snippets/boj").exists()
