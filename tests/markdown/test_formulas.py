"""Which dollars and brackets are formulas, and where a formula stands."""

from pathlib import Path

import markdown
import pytest
from bs4 import BeautifulSoup

from haeseol.markdown.dialect import STOCK, dialect_of


def render(text):
    dialect = dialect_of(Path(), {"toc": STOCK["toc"]}, lambda md, file: None)
    html = markdown.markdown(text, extensions=dialect.extensions, extension_configs=dialect.options)
    return BeautifulSoup(html, "html.parser")


@pytest.mark.parametrize(
    ("text", "display"),
    [
        (r"항이 \(n \le 10^9\)개다", None),
        (r"\(n\)개와", None),
        (r"값은\(O(N^2)\)이다", None),
        ("시간은 $$O(N)$$이다", None),
        ("$$O(N)$$", "block"),
        ("합은\n$$a+b$$\n이다", "block"),
        ("\\[\nS_n = \\frac{n}{2}\n+ 1\n\\]", "block"),
        (r"\[ a^2 = b \]", "block"),
    ],
)
def test_a_formula(text, display):
    assert [math.get("display") for math in render(text).find_all("math")] == [display]


@pytest.mark.parametrize(
    "text",
    [
        r"\[BOJ\] 1번",
        r"\[입력\]",
        r"\[1\]",
        r"dp\[i\]\[j\]",
        r"f\(x\)",
        r"\(참고\) \(1\) \(BFS\)",
        r"구간 \[a, b\]",
    ],
)
def test_escaped_brackets_stay_brackets(text):
    assert render(text).text.strip() == text.replace("\\", "")


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("| $O(|V|+|E|)$ | 끝 |", ["O(|V|+|E|)", "끝"]),
        (r"| $\|V\|$ | 끝 |", ["|V|", "끝"]),
        ("| $P(A|B)$ | 끝 |", ["P(A|B)", "끝"]),
        (r"| \(|x|\) | $$|y|$$ |", ["|x|", "|y|"]),
        ("|5$|x$|", ["5$", "x$"]),
        ("| $5 | $6 |", ["$5", "$6"]),
        ("| `$a|b$` | 끝 |", ["$a|b$", "끝"]),
    ],
)
def test_a_formula_stays_in_its_cell(row, cells):
    assert [cell.text for cell in render(f"| a | b |\n|-|-|\n{row}").find_all("td")] == cells


@pytest.mark.parametrize("row", ["| $HOME | 집 | a$ |", "|`$a`|집|`b$`|"])
def test_dollars_in_two_cells_join_none(row):
    assert render(f"| a | b | c |\n|-|-|-|\n{row}").find_all("td")[1].text == "집"
