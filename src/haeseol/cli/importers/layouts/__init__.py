"""The ways in which people keep their solutions. Each is a module with `describe(Place)`.

A statement is never taken.
"""

from haeseol.cli.importers.layouts import by_hand, codetree, goormlevel, hub, leethub
from haeseol.cli.importers.layouts.place import Place, Solved

_LAYOUTS = (leethub, codetree, goormlevel, hub, by_hand)  # the more telling first


def describe(place: Place) -> Solved | None:
    """None for what is no problem's. The id is empty if nothing tells the source."""
    sourceless = None
    for layout in _LAYOUTS:
        solved: Solved | None = layout.describe(place)
        if solved and (solved.id or solved.url):
            return solved
        sourceless = sourceless or solved
    return sourceless
