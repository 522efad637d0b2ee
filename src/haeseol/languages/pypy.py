"""PyPy: Python, where a page or `--pypy` asks for it."""

from haeseol.languages.language import Bonus, InBrowser, Toolchain
from haeseol.languages.python import Python


class PyPy(Python):
    key = "pypy"
    name = "PyPy"
    suffixes = ()
    aliases = ("pypy3",)
    rank = 2
    is_common = False
    signs = ""

    toolchain = Toolchain(("pypy3", *Python.toolchain.run[1:]), probes=(("pypy3", "--version"),))
    in_browser = InBrowser()
    memory_bonus = Bonus(2, 128)
    is_hosted = False
    faster = ""
    stand_in = "python"

    @property
    def is_traceable(self) -> bool:
        return True

    @property
    def suffix(self) -> str:
        return Python.suffixes[0]


LANGUAGE = PyPy()
