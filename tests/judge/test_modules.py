"""inputs.py and checker.py: what they may return, their limits, and what they cannot change."""

import sys
from dataclasses import replace

import pytest

from haeseol.base import landlock
from haeseol.base.faults import Refusal
from haeseol.content.page import load_pages
from haeseol.content.problem import load_problem
from haeseol.judge import modules
from haeseol.judge.inputs import ProblemCode
from haeseol.runners.native.module_host import ConfinedHost

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs interval timers")


@pytest.fixture
def code_of(shared_site):
    page = next(page for page in load_pages(shared_site.root) if page.id == "own/gcd")
    gcd = load_problem(page).spec()

    def code_of(source, file="inputs.py", confined=True):
        spec = replace(gcd, sources={file: source})
        host = ConfinedHost(spec) if confined else modules.Modules(spec.folder, spec.sources)
        return ProblemCode(spec, host)

    return code_of


def fault_of(action):
    with pytest.raises(Refusal) as raised:
        action()
    return raised.value.fault


def validator(*lines):
    head = "import os, subprocess, sys, threading, time\ndef validate(text):\n"
    return head + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize("confined", [True, False])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def largest(rng): return '1 1\\n'", "yield"),
        ("def largest(rng): return None", "yield"),
        ("def largest(rng): return ['1 1\\n']", "yield"),
        ("def largest(rng): yield from ()", "하나도"),
        ("def largest(rng): yield None", "문자열"),
        ("def largest(rng): yield from ['1 1\\n'] * 21", "20개"),
        ("def generate(rng, size): return b'1 1\\n'", "문자열"),
        ("def validate(text): return False", "ValueError"),
        ("def validate(text): return True", "ValueError"),
        ("def validate(text): return '틀림'", "ValueError"),
        ("def validate(text): yield", "ValueError"),
        ("def validate(text): assert not text", "AssertionError"),
        ("def validate(text): input()", "표준 입력"),
        ("def validate(text): __import__('sys').stdin.buffer.read()", "표준 입력"),
    ],
)
def test_what_the_guide_does_not_describe_is_a_fault(code_of, source, words, confined):
    code = code_of(f"\n{source}\n", confined=confined)
    fault = fault_of(lambda: (code.objection("1 1\n"), code.small, list(code.largest())))
    assert (fault.path, fault.line) == ("snippets/own/gcd/inputs.py", 2)
    assert words in fault.message


@pytest.mark.parametrize("result", ["None", "1", "''"])
def test_a_checker_gives_a_truth_value_or_a_reason(code_of, result):
    code = code_of(f"def check(_, e, a): return e == a or {result}", "checker.py")
    assert "True나 False" in fault_of(lambda: code.checker.accepts("", "1\n", "2\n")).message


def test_largest_inputs_keep_their_order_when_two_problems_take_turns(code_of):
    source = "def largest(rng):\n    yield from (f'{n} {START}\\n' for n in range(3))\nSTART = "
    one, other = code_of(source + "1"), code_of(source + "2")
    assert list(zip(one.largest(), other.largest(), strict=True)) == [
        ("0 1\n", "0 2\n"),
        ("1 1\n", "1 2\n"),
        ("2 1\n", "2 2\n"),
    ]


@posix
@pytest.mark.parametrize(
    ("statement", "words", "line"),
    [
        ("while True: pass", "0.3초 안에", 4),
        ("sum(range(10**15))", "0.3초 안에", 2),
        ("os._exit(3)", "종료 코드 3", 2),
    ],
)
def test_a_runaway_is_refused_and_not_called_again(code_of, monkeypatch, statement, words, line):
    monkeypatch.setattr(modules, "SECONDS", 0.3)
    code = code_of(validator("if text == 'odd':", f"    {statement}"))
    assert code.objection("1 1\n") == ""
    fault = fault_of(lambda: code.objection("odd"))
    assert words in fault.message and fault.line == line
    assert fault_of(lambda: code.objection("1 1\n")) == fault
    assert code_of(validator("pass")).objection("odd") == ""


@posix
def test_code_that_only_waits_is_refused(code_of):
    code = code_of(validator("while True: time.sleep(0.05)"))
    fault = fault_of(lambda: code.objection("1 1\n"))
    assert fault.line == 3 and "기다리기만" in fault.message


@pytest.mark.skipif(sys.platform != "linux", reason="the kernel refuses the allocation")
def test_memory_is_limited(code_of):
    code = code_of(validator("kept = [bytes(10**8) for _ in range(12)]"))
    fault = fault_of(lambda: code.objection("1 1\n"))
    assert fault.line == 3 and "1,024 MB" in fault.message


@pytest.mark.parametrize(
    "statement",
    [
        "open(text, 'w')",
        "os.chmod(text, 0)",
        "os.rename(text, text + '2')",
        "__import__('shutil').rmtree(os.path.dirname(text))",
        "os.symlink(text, link := os.environ['TMPDIR'] + '/link'); open(link, 'a')",
        pytest.param(
            "subprocess.run(['sh', '-c', 'echo gone > $0', text], check=True)",
            marks=pytest.mark.skipif(not landlock.version(), reason="needs Landlock"),
        ),
    ],
)
def test_a_file_of_the_author_cannot_be_changed(code_of, tmp_path, statement):
    file = tmp_path / "result.csv"
    file.write_text("kept")
    before = file.stat().st_mode
    assert fault_of(lambda: code_of(validator(statement)).objection(str(file))).line == 3
    assert (file.read_text(), file.stat().st_mode) == ("kept", before)


def test_temporary_files_can_be_used(code_of):
    source = validator(
        "import tempfile",
        "with tempfile.TemporaryDirectory() as folder: open(folder + '/a', 'w').close()",
    )
    assert code_of(source).objection("1 1\n") == ""
