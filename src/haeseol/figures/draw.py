"""The views that figures.py draws with. Each gives a Canvas."""

from haeseol.figures.canvas import Canvas
from haeseol.figures.cells import array, bits, grid
from haeseol.figures.layout import beside, label, legend, stack
from haeseol.figures.nodes import graph, tree

__all__ = ["Canvas", "array", "beside", "bits", "graph", "grid", "label", "legend", "stack", "tree"]
