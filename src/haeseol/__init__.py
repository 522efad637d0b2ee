"""The public surface: what a site's tests, inputs.py and figures.py import."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haeseol.authoring import draw, gen
    from haeseol.authoring.frames import Frame, Table
    from haeseol.authoring.reader import Reader
    from haeseol.authoring.tracing import Step, output_of, trace
    from haeseol.checks.testing import site_tests

__all__ = ["Frame", "Reader", "Step", "Table", "draw", "gen", "output_of", "site_tests", "trace"]

# Loaded on first use: `haeseol --help` stays quick, and the browser gets only part of the package.
_MODULES = {"draw": "authoring.draw", "gen": "authoring.gen"}
_HOMES = {
    "Frame": "authoring.frames",
    "Reader": "authoring.reader",
    "Step": "authoring.tracing",
    "Table": "authoring.frames",
    "output_of": "authoring.tracing",
    "site_tests": "checks.testing",
    "trace": "authoring.tracing",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in _MODULES:
            return import_module(f"haeseol.{_MODULES[name]}")
        if name in _HOMES:
            return getattr(import_module(f"haeseol.{_HOMES[name]}"), name)
        raise AttributeError(f"module 'haeseol' has no attribute {name!r}")
