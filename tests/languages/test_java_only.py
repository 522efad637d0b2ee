"""A write-up whose programs are all in Java."""

import pytest

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem

PAGE, FOLDER = "docs/problems/own/twice.md", "snippets/own/twice"
JAVA = "class Solution {\n    public int solution(int n) {\n        return %s;\n    }\n}\n"
TEXT = """---
title: 두 배
date: 2024-01-01
tags: [구현]
signature: "solution(n: int) -> int"
---

/// samples
///

```java
--8<-- "own/twice/solution.java"
```
"""


@pytest.fixture
def twice(site, need_language):
    need_language("a.java")
    site.write(PAGE, TEXT)
    site.write(f"{FOLDER}/solution.java", JAVA % "2 * n")
    site.write(f"{FOLDER}/cases/sample-1.in", "4\n")
    site.write(f"{FOLDER}/cases/sample-1.out", "8\n")
    return site


@pytest.mark.parametrize(
    "name",
    [
        *("inputs.java", "Inputs.java", "checker.cpp", "figures.js", "inputs.kt", "brute.kt"),
        *("Brute.java", "Brute.kt", "brute_force.java", "BruteForce.java", "WrongOverflow.java"),
        *("wrong.java", "wrong-x.go", "Solution.java", "bruet.java"),
    ],
)
def test_a_file_that_looks_like_a_role_and_is_none_is_a_fault(site, name):
    site.write(f"@{name}", "text\n")
    assert any(fault.startswith(f"{site.FOLDER}/{name}:1: ") for fault in site.faults())


@pytest.mark.parametrize("name", ["notes.txt", "picture.png", "Scratch.java", "draft.kt"])
def test_other_files_are_left_alone(site, name):
    site.write(f"@{name}", "text\n")
    assert load_problem(load_page(site.root, "problems/own/gcd.md")).faults == ()


@pytest.mark.parametrize(
    ("brute", "words"),
    [
        ("this is not Java", "컴파일 에러"),
        (JAVA % "n == 3 ? 0 : n + n", "solution.java 쪽과 다릅니다"),
    ],
)
def test_brute_java_is_the_oracle(twice, brute, words):
    twice.write(f"{FOLDER}/inputs.py", "def generate(rng, size):\n    return f'{size % 5}\\n'\n")
    twice.write(f"{FOLDER}/brute.java", brute)
    faults = twice.faults()
    assert faults and all(f.startswith(f"{FOLDER}/brute.java:") and words in f for f in faults)


@pytest.mark.thorough(uses=[])
def test_a_figure_is_drawn_from_what_the_solution_gave(twice):
    assert twice.run("haeseol", "add", "own/twice", "figures").returncode == 0
    figures = f"{FOLDER}/figures.py"
    twice.edit(figures, '"4\\n"', '"617"')
    twice.build()
    assert ">1234<" in twice.html("problems/own/twice")
    twice.edit(figures, '"solution.java"', '"solutoin.java"')
    [fault] = twice.faults()
    assert fault.startswith(twice.place(figures, "output = ")) and "혹시 `solution.java`" in fault
    twice.edit(figures, '"solutoin.java"', '"solution.java"')
    twice.edit(figures, '"617"', '"6 17"')
    [fault] = twice.faults()
    assert fault.startswith(twice.place(figures, "output = ")) and "조건에 맞지 않습니다" in fault
    twice.edit(figures, "output_of", "trace")
    [fault] = twice.faults()
    assert fault.startswith(twice.place(figures, "output = ")) and "Java입니다" in fault
