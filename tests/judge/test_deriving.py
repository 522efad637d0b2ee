"""Inputs that are derived from `validate`, and the readers that make them possible."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from haeseol import Reader, gen
from haeseol.authoring import deriving, patterns
from haeseol.base.objection import Rejected
from haeseol.checks.stress import check_bounds
from haeseol.content.page import load_pages
from haeseol.content.problem import load_problem
from haeseol.judge.inputs import GENERATE, ProblemCode
from haeseol.judge.modules import Modules
from haeseol.runners.native.workspace import Workspace


def source_of(*lines):
    head = "from haeseol import Reader\ndef validate(text):\n    with Reader(text) as read:\n"
    return head + "".join(f"        {line}\n" for line in lines)


@pytest.fixture
def code_of(shared_site):
    page = next(page for page in load_pages(shared_site.root) if page.id == "own/gcd")
    gcd = load_problem(page).spec()

    def code_of(source):
        spec = replace(gcd, sources={"inputs.py": source})
        return ProblemCode(spec, Modules(spec.folder, spec.sources))

    return code_of


def numbers_in(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def test_small_ones_are_short_corners_reach_the_ends_and_the_largest_fill_the_bounds(code_of):
    source = source_of("read.row(read.int(1, 5000), -10**9, 10**9)")
    code = code_of(source)
    small, medium = ([numbers_in(t)[1] for t in texts] for texts in (code.small, code.medium))
    assert len(small) > 150 and {len(row) for row in small} == set(range(1, 12))
    assert max(abs(number) for row in small for number in row) <= 100
    assert any(len(row) > 2 and max(row) < 0 for row in small)
    assert {-(10**9), 10**9} <= {number for row in medium if len(row) < 20 for number in row}
    largest = [numbers_in(text)[1] for text in code.largest()]
    assert {len(row) for row in largest} == {5000} and [10**9] * 5000 in largest
    assert code_of(source).small == code.small


def test_a_failing_require_draws_again(code_of):
    code = code_of(
        source_of(
            "n, m = read.ints((2, 300), (1, 2000))",
            "for _ in range(m):",
            "    a, b = read.ints((1, n), (1, n))",
            "    read.require(a < b, 'rising')",
        )
    )
    largest = next(code.largest())
    assert len(code.small) > 100 and numbers_in(largest)[0] == [300, 2000]
    assert all(a < b for text in [*code.small, largest] for a, b in numbers_in(text)[1:])


def test_a_count_without_a_bound_stays_small(code_of):
    code = code_of(source_of("for _ in range(int(read.line('[1-9][0-9]{0,8}'))): read.int(1, 9)"))
    assert max(text.count("\n") for text in code.small) <= 12
    assert list(code.largest())


@pytest.mark.parametrize(
    "source",
    [
        "def validate(text):\n    if not text.strip(): raise ValueError\n",
        "def validate(text):\n    pass\n",
        source_of("for _ in text.splitlines(): read.line('.*')"),
        source_of("read.line('.*')"),
        source_of("read.int(1, 9)", "read.value()"),
    ],
)
def test_a_validate_that_cannot_be_driven_still_validates(code_of, source):
    code = code_of(source)
    assert code.undrawable and not code.derives(GENERATE)
    assert code.small == code.medium == list(code.largest()) == []


def test_written_generators_are_kept(code_of):
    code = code_of(source_of("read.int(1, 99)") + "def generate(rng, size):\n    return '7\\n'\n")
    assert code.small == ["7\n"] and "99\n" in code.largest()


@pytest.mark.parametrize(
    "pattern",
    [r"[가-힣]{2,4}", r"(ab|c)+\d?", r"([a-c])x\1", r"[^a ]{3} \w+\.", r"^(?:[01]\d|2[0-3]):\S$"],
)
def test_patterns_are_drawn(pattern):
    rng = Random(0)
    texts = {
        patterns.matching(pattern, rng, rng.randint, lambda *given: gen.word(rng, *given))
        for _ in range(40)
    }
    assert len(texts) > 2 and all(re.fullmatch(pattern, text) for text in texts)


# What is read; an input that fits; inputs that do not, each with the line at fault.
READERS = [
    ("row(3, 1, 9, distinct=True)", "3 1 2", {"3 1 3": 1}),
    ("row(3, 1, 9, ascending=True)", "1 1 2", {"1 3 2": 1}),
    ("column(3, 1, 9, distinct=True)", "3\n1\n2", {"3\n3\n1": 2, "1 2\n3": 1, "1\n2\n10": 3}),
    ("permutation(4)", "2 4 1 3", {"1 2 2 4": 1, "0 1 2 3": 1}),
    ("permutation(3, first=0, json=True)", "[2,0,1]", {"[1,2,3]": 1, "[0,1]": 1}),
    ("grid(2, 2, 0, 5)", "0 1\n5 2", {"0 1\n5": 2, "6 0\n0 0": 1}),
    ("grid((1, 3), (1, 2), 0, 5, json=True)", "[[0],[5]]", {"[[0],[1,2]]": 1, "[[true]]": 1}),
    ("board(2, 2, '.^]', once='S')", ".S\n^]", {"SS\n..": 2, "..\n..": 2, "Sx\n..": 1}),
    ("board(3, 4, '.#', border='#')", "####\n#.##\n####", {"####\n#...\n####": 2}),
    ("board((1, 3), (1, 3), 'OX', json=True)", '["OX"]', {'["OX","O"]': 1, "[]": 1}),
    ("tree(4)", "1 2\n3 2\n4 1", {"1 2\n2 3\n3 1": 3, "1 1\n2 3\n3 4": 1}),
    ("tree(3, (5, 6), first=0, json=True)", "[[0,1,5],[2,1,6]]", {"[[0,1,5],[2,1,7]]": 1}),
    ("graph(3, 2)", "1 2\n1 3", {"1 2\n2 1": 2, "1 2\n1 4": 2}),
    ("graph(2, 3, loops=True, repeats=True)", "1 1\n1 2\n1 2", {"1 1\n1 2": 3}),
    ("graph(4, 3, connected=True)", "1 2\n1 3\n4 3", {"1 2\n2 3\n1 3": 3}),
    ("graph(3, 3, directed=True, acyclic=True)", "1 2\n2 3\n1 3", {"1 2\n2 3\n3 1": 3}),
    ("graph(3, (0, 99), directed=True, json=True)", "[[1,2],[2,1]]", {"[[1,2],[1,2]]": 1}),
    ("records((1, 4), (0, 1), (5, 9))", "[[0,9]]", {"[[2,9]]": 1, "[[0]]": 1, "[0,9]": 1}),
    ("numbers((1, 9), 1, 4, distinct=True, ascending=True)", "[1,4]", {"[1,1]": 1, "[2,1]": 1}),
    ("strings((1, 5), '[ab]{2}', distinct=True)", '["ab","ba"]', {'["ab","ab"]': 1}),
]


@pytest.mark.parametrize(("call", "good", "bad"), READERS)
def test_each_reader_is_strict_and_is_derived(call, good, bad):
    def validate(text):
        with Reader(text) as read:
            eval(f"read.{call}", {"read": read})

    validate(f"{good}\n")
    for text, line in bad.items():
        with pytest.raises(Rejected) as raised:
            validate(f"{text}\n")
        assert raised.value.objection.line == line, text
    drawn = {deriving.small(validate, seed, 12) for seed in range(40)}
    assert len(drawn) > 3 and None not in drawn
    for text in [*drawn, deriving.largest(validate, 0, None)]:
        validate(text)


def test_a_function_s_lists_fill_their_bounds(code_of):
    code = code_of(source_of("read.strings((1, 300), '[a-z]{1,40}')"))
    words = json.loads(next(code.largest()))
    assert len(words) == 300 and {len(word) for word in words} == {40}


def test_check_asks_for_a_generator_when_few_draws_survive(site):
    def notices(*lines):
        site.write("@inputs.py", source_of("a, b = read.ints((1, 10**9), (1, 10**9))", *lines))
        page = next(page for page in load_pages(site.root) if page.id == "own/gcd")
        report = check_bounds(Workspace(load_problem(page)))
        assert not report.faults
        return " ".join(map(str, report.notices))

    assert notices() == ""
    said = notices("read.require(a == 123_456 * b + 7, 'rare')")
    assert (
        "inputs.py:2:" in said
        and "`generate`를 적으세요" in said
        and "`largest`를 적으세요" in said
    )
    assert "read.value()" in notices("read.value()")
