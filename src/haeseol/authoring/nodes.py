"""Views made of nodes and edges: a graph and a tree."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from haeseol.authoring.canvas import TONES, Canvas, Point, text_width
from haeseol.authoring.cells import shorten
from haeseol.authoring.layout import PHONE_WIDTH, titled
from haeseol.base.faults import Misuse, TooLarge

RADIUS = 14
_TEXT = 12  # of weights, notes, and labels that are too long for a circle
_OUTLINE = 2  # room for a node's outline at the edge of the picture
_NOTE_HEIGHT = 16
_FAN = 24  # between the middles of edges that join the same two nodes


def graph(
    nodes: Mapping[Any, Point] | Iterable[Any],
    edges: Iterable[Sequence[Any]],
    tones: Mapping[Any, str] | None = None,
    *,
    directed: bool = False,
    title: str = "",
    labels: Mapping[Any, object] | None = None,
    notes: Mapping[Any, object] | None = None,
    edge_tones: Mapping[Any, str] | None = None,
) -> Canvas:
    """Nodes at the given (x, y), or on a circle. An edge is (a, b) or (a, b, label).

    `labels` replace what is written in a node, and `notes` stand under it.
    """
    places = dict(nodes) if isinstance(nodes, Mapping) else _circle(list(nodes))
    edges, tones, edge_tones = list(edges), tones or {}, edge_tones or {}
    named = [*tones, *(notes or {}), *(end for edge in edges for end in edge[:2])]
    if unknown := [node for node in named if node not in places]:
        raise Misuse(f"{unknown[0]!r} 정점이 그림에 없습니다. 정점 목록에 넣으세요.")
    texts = {node: str((labels or {}).get(node, node)) for node in places}
    widths = {node: max(2 * RADIUS, text_width(text, _TEXT) + 8) for node, text in texts.items()}
    margin = max(widths.values()) / 2 + _OUTLINE
    left, top = (min(place[axis] for place in places.values()) for axis in (0, 1))
    places = {
        node: (x - left + margin, y - top + RADIUS + _OUTLINE) for node, (x, y) in places.items()
    }
    right, bottom = (max(place[axis] for place in places.values()) for axis in (0, 1))

    joint = "→" if directed else "–"
    told = [f"{texts[edge[0]]}{joint}{texts[edge[1]]}" for edge in edges]
    told += [f"{texts[node]} {TONES.get(tone, '')}" for node, tone in tones.items()]
    height = bottom + RADIUS + (_OUTLINE if notes is None else _OUTLINE + _NOTE_HEIGHT)
    canvas = Canvas(right + margin, height, f"그래프: {', '.join(told)}.")

    _draw_edges(canvas, places, edges, edge_tones, directed)
    all_fit_circles = max(widths.values()) <= 2 * RADIUS
    for node, (x, y) in places.items():
        tone, width = tones.get(node, "plain"), widths[node]
        if all_fit_circles:
            canvas.circle(x, y, RADIUS, tone, label=texts[node])
        else:
            canvas.rect(x - width / 2, y - 12, width, 24, tone, label=texts[node], size=_TEXT)
    for node, note in (notes or {}).items():
        x, y = places[node]
        canvas.text(x, y + RADIUS + 10, "∞" if note == math.inf else note, "mark", size=_TEXT)
    return titled(title, canvas)


def _draw_edges(
    canvas: Canvas,
    places: Mapping[Any, Point],
    edges: list[Sequence[Any]],
    tones: Mapping[Any, str],
    directed: bool,
) -> None:
    clearance = RADIUS + 1 if directed else RADIUS
    weights = []  # written last, so that no line crosses one
    for (a, b, *weight), bend in zip(edges, _bends(edges), strict=True):
        names = [(a, b, *weight), (a, b)]
        if not directed:
            names += [(b, a, *weight), (b, a)]
        tone = next((tones[name] for name in names if name in tones), "plain")
        start, end = shorten(places[a], places[b], clearance)
        if bend:
            canvas.arc(start, end, bend, tone, arrow=directed)
        else:
            canvas.line([start, end], tone, arrow=directed)
        weights += [(_middle(start, end, bend), text, tone) for text in weight]
    for (x, y), text, tone in weights:
        width = text_width(text, _TEXT) + 6
        canvas._erase(x - width / 2, y - 7, width, 14)
        canvas.text(x, y, text, tone, size=_TEXT)


def _bends(edges: list[Sequence[Any]]) -> list[float]:
    """Edges between the same two nodes fan out, so that none hides another."""
    twins_of: dict[frozenset[Any], list[int]] = defaultdict(list)
    for index, edge in enumerate(edges):
        twins_of[frozenset(edge[:2])].append(index)
    bends = [0.0] * len(edges)
    for twins in twins_of.values():
        for rank, index in enumerate(twins):
            bend = (rank - (len(twins) - 1) / 2) * _FAN
            same_way = edges[index][0] == edges[twins[0]][0]
            bends[index] = bend if same_way else -bend  # the other way round, left is right
    return bends


def _middle(start: Point, end: Point, bend: float) -> Point:
    (x0, y0), (x1, y1) = start, end
    away = bend / (math.dist(start, end) or 1)
    return (x0 + x1) / 2 + (y1 - y0) * away, (y0 + y1) / 2 + (x0 - x1) * away


def tree(
    parents: Mapping[Any, Any],
    tones: Mapping[Any, str] | None = None,
    *,
    upward: bool = False,
    title: str = "",
    labels: Mapping[Any, object] | None = None,
    notes: Mapping[Any, object] | None = None,
    edge_tones: Mapping[Any, str] | None = None,
) -> Canvas:
    """A tree or forest from each node's parent; a root's parent is itself or no node.

    Children keep the mapping's order. `upward` draws arrows to parents. `edge_tones` go by child.
    """
    above = {node: up for node, up in parents.items() if up in parents and up != node}
    places: dict[Hashable, Point] = {}
    leaves = 0

    def place(node: Hashable, depth: int) -> float:
        """A leaf takes the next column, and a parent stands midway above its children."""
        nonlocal leaves
        below = [place(child, depth + 1) for child, up in above.items() if up == node]
        if below:
            column = (below[0] + below[-1]) / 2
        else:
            leaves += 1
            column = leaves
        places[node] = column, depth
        return column

    for root in [node for node in parents if node not in above]:
        place(root, 0)
    if len(places) < len(parents) or not places:
        raise Misuse("트리가 아닙니다. 부모를 따라가면 루트에 닿도록 고치세요.")
    widest = max(text_width((labels or {}).get(node, node), _TEXT) + 12 for node in parents)
    across = min(max(52, widest), (PHONE_WIDTH - max(32, widest)) / max(leaves - 1, 1))
    down = 48 if notes is None else 60
    edges = {child: (child, up) if upward else (up, child) for child, up in above.items()}
    return graph(
        {node: (x * across, y * down) for node, (x, y) in places.items()},
        edges.values(),
        tones,
        directed=upward,
        title=title,
        labels=labels,
        notes=notes,
        edge_tones={
            edges[node]: tone for node, tone in (edge_tones or {}).items() if node in edges
        },
    )


def _circle(nodes: list[Hashable]) -> dict[Hashable, Point]:
    radius, turn = min(120, 30 + 12 * len(nodes)), math.tau / max(len(nodes), 1)
    return {
        node: (radius * math.sin(turn * index), -radius * math.cos(turn * index))
        for index, node in enumerate(nodes)
    }


def spread(nodes: Iterable[Any]) -> dict[Any, Point]:
    """Low, wide places for up to six `nodes` of a `graph`, where no edge crosses a third node."""
    places = [(0, 45), (90, 0), (60, 120), (200, 0), (230, 120), (290, 45)]
    listed = list(nodes)
    if len(listed) > len(places):
        raise TooLarge(f"정점이 {len(places)}개 이하일 때만 그릴 수 있습니다.")
    return dict(zip(listed, places, strict=False))
