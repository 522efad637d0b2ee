"""Where a formula may break, and what a copied session does in the shell."""

import code
import re
from html import unescape

from haeseol.markdown.code import _copying_commands
from haeseol.markdown.formulas import block_formula


def pieces(latex):
    found = re.findall(r"<math.*?</math>", block_formula(latex))
    return [re.sub(r"<[^>]*>", "", piece) for piece in found]


def test_a_long_formula_breaks_after_operators_outside_brackets_and_fractions():
    assert pieces(r"P = -N \times (N - 1) + \frac{a + b}{2} \le 100") == [
        *("P=", "−N×", "(N−1)+", "a+b2≤", "100")
    ]
    assert pieces("a + b = c") == ["a+b=c"]


def test_a_copied_session_runs_in_the_shell():
    session = (
        ">>> def twice(n):\n...     return 2 * n\n...\n>>> for n in range(3): last = twice(n)\n"
        ">>> iffy = [\n...     last]\n>>> iffy\n[4]"
    )
    copied = unescape(re.search(r'data-copy="(.*?)"', _copying_commands("<div>", session))[1])
    shell = code.InteractiveConsole()
    for line in copied.split("\n"):
        shell.push(line)
    assert shell.locals["iffy"] == [4]
