"""Inputs that the page derives from `validate`."""

import shutil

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
