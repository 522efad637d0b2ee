"""The recorder behind `한 줄씩 보기` and `/// steps` shows a program's state as it is."""

import sys

import pytest

from haeseol.runners.stepping.markup import value_html
from haeseol.runners.stepping.moments import changes
from haeseol.runners.stepping.recorder import Recorder
from haeseol.runners.stepping.values import spell


def record(source):
    recorder, outer = Recorder(source, "main.py", lambda: 0), sys.gettrace()
    code = compile(source, "main.py", "exec")
    sys.settrace(recorder.follow)
    try:
        exec(code, {"__name__": "__main__"})
    finally:
        sys.settrace(outer)
    return recorder.moments


def at_end(source, name):
    return list(changes(record(source)))[-1][name]


def test_a_string_looks_like_one_wherever_it_is():
    seen = record("a = ['1', 1]\ng = [list('10')]\nm = ['101', '011']\nd = {'1': 1, 1: '<b>'}")[-1]
    assert [value.cells for value in seen.variables.values()] == [
        (("'1'", "1"),),
        (("'1'", "'0'"),),
        (("'1'", "'0'", "'1'"), ("'0'", "'1'", "'1'")),
        (("1", "'<b>'"),),
    ]
    for source in "a = ['<b>']", "a = '<b>'", "a = {'<b>': 0}":
        assert "'&lt;b&gt;'" in value_html(at_end(source, "a"))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("1\n", r"'1\n'"),
        ((1,), "(1,)"),
        (set(), "set()"),
        ({10, 9}, "{9, 10}"),
        (iter(()), "<tuple_iterator>"),
    ],
)
def test_spelling(value, text):
    assert spell(value) == text


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ("def f(r, c):\n    r += 1\n    return r\nf(0, '0')", "f(0, '0')"),
        ("def f(a):\n    a.append(2)\n    return a\nf([1])", "f([1])"),
        ("def f(*a, k=1):\n    a = k = 0\nf(1, 2, k=3)", "f(1, 2, k=3)"),
        ("def f(n):\n    while n:\n        n -= 1\n        yield n\nlist(f(2))", "f(2)"),
    ],
)
def test_a_call_keeps_its_arguments_as_passed(source, call):
    assert {moment.stack for moment in record(source)} == {(), (call,)}


@pytest.mark.parametrize(
    ("source", "place", "cell"),
    [
        ("a = [0] * 999\ni = 642\na[i] = a[i // 3] + 7", ("", "642"), "7"),
        ("a = list(range(999))\ni = 642\na[i] = a[i // 3]", ("", "214"), "214"),
        ("a = [[0] * 50 for _ in range(50)]\nr = 40\na[r][r - 9] = 7", ("40", "31"), "7"),
        ("a = list(range(99))\na.append(7)", ("", "99"), "7"),
        ("a = list(range(99))\nb = [70]\nx = a[b[-1]]", ("", "70"), "70"),
        ("a = list(range(99))\nfor x in a:\n    if x == 60: break", ("", "60"), "60"),
        ("a = dict.fromkeys(range(99), 0)\na[80] += 7", ("", "80"), "7"),
        ("a = 'x' * 200 + 'y'\nc = a[len(a) - 1]", ("", "200"), "'y'"),
    ],
)
def test_the_part_in_use_is_shown(source, place, cell):
    change = at_end(source, "a")
    assert change.value.by_place()[place] == cell
    assert "가운데 일부" in value_html(change)


def test_only_what_changed_is_said_to_have():
    steps = list(changes(record("a = list(range(99))\nx = a[50]\na[90] = 0")))
    assert [(step["a"].is_changed, step["a"].places) for step in steps[2:]] == [
        (False, set()),
        (True, {("", "90")}),
    ]
    moments = record("def f(n):\n    if n: f(n - 1)\n    return 0\nf(1)")
    outer = [c for m, c in zip(moments, changes(moments), strict=True) if m.stack == ("f(1)",)]
    assert [step["n"].is_changed for step in outer] == [True, False, False]


def test_watching_changes_nothing():
    source = """
from collections import defaultdict
class Node:
    def __init__(self): self.seen = 0
    def __repr__(self):
        self.seen += 1
        return ""
node, d, a, todo = Node(), defaultdict(int), [0] * 99, [1, 2]
x = False and a[d[5]]
x = a[todo.pop()]
assert (node.seen, d, todo) == (0, {}, [1])
"""
    assert at_end(source, "node").value.text == "Node(seen=0)"
