"""The views that figures.py draws with. Each gives a Canvas."""

from haeseol.authoring.canvas import Canvas
from haeseol.authoring.cells import array, bits, grid
from haeseol.authoring.layout import beside, label, legend, stack
from haeseol.authoring.nodes import graph, spread, tree
from haeseol.base.faults import TooLarge

__all__ = [
    "Canvas",
    "array",
    "beside",
    "bits",
    "graph",
    "grid",
    "label",
    "legend",
    "require",
    "spread",
    "stack",
    "tree",
]


def require(condition: object, sentence: str) -> None:
    """Unless `condition` holds, the reader gets `sentence` in place of the figure."""
    if not condition:
        raise TooLarge(sentence)
