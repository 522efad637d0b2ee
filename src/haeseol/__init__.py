"""The public surface: what a site's tests, inputs.py and figures.py import."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haeseol.checks.testing import site_tests
    from haeseol.figures import draw
    from haeseol.figures.frames import Frame, Table
    from haeseol.figures.tracing import Step, trace
    from haeseol.problem import gen
    from haeseol.problem.reader import Reader

__all__ = ["Frame", "Reader", "Step", "Table", "draw", "gen", "site_tests", "trace"]

# Loaded on first use: `haeseol --help` stays quick, and the browser gets only part of the package.
_MODULES = {"draw": "figures.draw", "gen": "problem.gen"}
_HOMES = {
    "Frame": "figures.frames",
    "Reader": "problem.reader",
    "Step": "figures.tracing",
    "Table": "figures.frames",
    "site_tests": "checks.testing",
    "trace": "figures.tracing",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in _MODULES:
            return import_module(f"haeseol.{_MODULES[name]}")
        if name in _HOMES:
            return getattr(import_module(f"haeseol.{_HOMES[name]}"), name)
        raise AttributeError(f"module 'haeseol' has no attribute {name!r}")
