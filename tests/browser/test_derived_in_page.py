"""Inputs that the page derives from `validate`, or draws."""

import shutil
from random import Random

import pytest
from test_practice import judge, open_panel, vendored  # noqa: F401

from haeseol.site import packages

INPUTS = """from haeseol import Reader

def validate(text):
    with Reader(text) as read:
        read.line("[1-9][0-9]{0,8} [1-9][0-9]{0,8}")
"""
RIGHT = "import math\na, b = map(int, input().split())\nprint(math.gcd(a, b))\n"


@pytest.mark.thorough(uses=[])
def test_a_pattern_is_drawn_in_the_page(site, repository, publish, page, tmp_path):
    site.write("@inputs.py", INPUTS)
    site.path("@brute.py").unlink()
    shutil.copytree(
        packages.vendor_folder(repository), packages.vendor_folder(site.root), dirs_exist_ok=True
    )
    with publish(site.root, tmp_path / "built") as url:
        open_panel(page, f"{url}problems/own/gcd/")
        assert judge(page, RIGHT) == "AC"
        assert judge(page, RIGHT.replace("(a, b)", "(a, b) if a < 10**8 else 0")) == "WA"


DRAWS = "rng.sample(range(-2**31, 2**31), 3), rng.choice(range(10**12, 0, -7)), rng.choices(range(2**40), k=2), rng.sample(range(9), 2)"


@pytest.mark.thorough(uses=[])
def test_a_range_beyond_32_bits_is_drawn_from_as_here(site, repository, publish, page, tmp_path):
    here = eval(DRAWS, {"rng": Random(1)})
    site.write(
        "@inputs.py",
        "from random import Random\n\ndef generate(_, size):\n    rng = Random(1)\n"
        f"    assert ({DRAWS}) == {here}\n    return f'{{size}} 6\\n'\n",
    )
    shutil.copytree(
        packages.vendor_folder(repository), packages.vendor_folder(site.root), dirs_exist_ok=True
    )
    with publish(site.root, tmp_path / "built") as url:
        open_panel(page, f"{url}problems/own/gcd/")
        assert judge(page, RIGHT) == "AC"
