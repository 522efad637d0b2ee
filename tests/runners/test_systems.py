"""What differs on Windows and macOS, with each cause imitated."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from programs import program_of

from haeseol.base.faults import Refusal
from haeseol.base.guard import guarded
from haeseol.cli.files import display_path
from haeseol.content.spec import Limits
from haeseol.languages import c, cpp, java
from haeseol.runners.native.processes import describe_status
from haeseol.runners.native.runner import Runner, shared_runner
from haeseol.runners.native.toolchains import missing_tool

posix = pytest.mark.skipif(os.name != "posix", reason="stands a shell script in for a tool")


@pytest.fixture
def tool(tmp_path, monkeypatch):
    def put(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return put


@posix
def test_a_javac_that_only_offers_to_install_java_is_missing(tool):
    tool("javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1")
    assert missing_tool(java.LANGUAGE) == "javac"


@posix
def test_an_old_compiler_gets_a_standard_that_it_knows(tool, need_language):
    need_language(cpp.LANGUAGE)
    tool("g++", f'case "$*" in *gnu++20*) exit 1;; esac; exec {shutil.which("g++")} "$@"')
    program = shared_runner().prepare(
        program_of("old.cpp", '#include <cstdio>\nint main() { printf("%ld", __cplusplus); }')
    )
    assert shared_runner().run(program, "", Limits(5, 64)).output == "201703"


def test_our_bits_header_serves_a_compiler_that_has_none(need_language):
    need_language(cpp.LANGUAGE)
    source = "#include <bits/stdc++.h>\nstd::priority_queue<std::string> q; int n = std::gcd(1, 2);"
    command = ["g++", "-std=gnu++17", "-I", cpp.HERE, "-H", "-fsyntax-only", "-x", "c++", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=True)
    assert str(cpp.HERE) in done.stderr.split("\n")[0]


@posix
@pytest.mark.parametrize(("system", "flag"), [("darwin", "-stack_size"), ("win32", "--stack")])
def test_the_stack_is_enlarged_when_linking(tool, monkeypatch, system, flag):
    tool("g++", 'case "$*" in *-fsyntax-only*) exit 0;; esac; echo "$*" >&2; exit 1')
    monkeypatch.setattr(c, "sys", type("sys", (), {"platform": system}))
    assert f"-Wl,{flag}," in shared_runner().prepare(program_of("a.cpp", f"// {system}")).complaint


def test_without_fork_python_recurses_deep_and_crlf_reaches_no_checker():
    runner = Runner(fork=False)
    source = "import functools, os, sys\nsys.setrecursionlimit(10**6)\n"
    source += (
        "f = functools.cache(lambda n: n and f(n - 1))\nf(30000)\nos.write(1, b'1\\r\\n2\\r\\n')"
    )
    run = runner.run(runner.prepare(program_of("a.py", source)), "", Limits(9, 512))
    runner.close()
    assert (run.failure, run.output) == ("", "1\n2\n")


def test_without_timers_an_endless_loop_still_ends(monkeypatch):
    monkeypatch.delattr(signal, "setitimer", raising=False)
    with pytest.raises(Refusal, match="끝나지 않습니다"), guarded("inputs.py", 0.05):
        while True:
            pass


def test_a_path_on_another_drive(monkeypatch):
    def refuse(path):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr(os.path, "relpath", refuse)
    assert display_path(Path("notes")) == Path("notes").absolute().as_posix()


def test_a_cp949_console(site):
    site.write("a.py", "print('😀')")
    command = [sys.executable, "-m", "haeseol", "judge", "own/gcd", "a.py", "--json"]
    env = os.environ | {"PYTHONIOENCODING": "cp949"}
    done = subprocess.run(command, cwd=site.root, env=env, capture_output=True)
    assert json.loads(done.stdout)["actual"] == "😀\n"
    assert site.read("requirements.txt").isascii()


def test_a_windows_crash_is_put_in_words():
    assert "재귀의 깊이" in describe_status(3221225725) and "3221225725" not in describe_status(
        3221225725
    )
