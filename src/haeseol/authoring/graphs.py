"""What a graph in an input may be like: the rules, checking them, and drawing one that obeys."""

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from random import Random

from haeseol.authoring import gen

Edge = tuple[int, int]


@dataclass(frozen=True)
class Graph:
    vertices: range
    directed: bool = False
    loops: bool = False
    repeats: bool = False
    connected: bool = False  # whichever way the edges point
    acyclic: bool = False

    @property
    def fewest_edges(self) -> int:
        return max(len(self.vertices) - 1, 0) if self.connected else 0

    def most_edges(self, wanted: int) -> int:
        """As many of those wanted as there is room for."""
        count = len(self.vertices)
        if self.acyclic and not self.directed:
            return min(wanted, max(count - 1, 0))
        room = count * (count - 1) // 2
        if self.directed and not self.acyclic:
            room *= 2
        if self.loops and not self.acyclic:
            room += count
        return wanted if self.repeats and room else min(wanted, room)

    def flaw(self, edges: Sequence[Sequence[int]]) -> tuple[int, str] | None:
        """The index of the edge at which a rule is seen to be broken, and the rule."""
        seen: set[Edge] = set()
        parts = _Parts()
        for index, (a, b, *_) in enumerate(edges):
            if a == b and not self.loops:
                return index, "간선의 두 끝은 서로 달라야 합니다."
            if not self.repeats:
                if self._key(a, b) in seen:
                    return index, "이미 나온 간선입니다."
                seen.add(self._key(a, b))
            is_forest = self.acyclic and not self.directed
            if (self.connected or is_forest) and not parts.join(a, b) and is_forest:
                return index, "사이클이 없어야 합니다."
        if self.acyclic and self.directed and _has_cycle(edges):
            return len(edges) - 1, "사이클이 없어야 합니다."
        if parts.joins < self.fewest_edges:
            return len(edges) - 1, "그래프는 연결되어 있어야 합니다."
        return None

    def draw(self, rng: Random, count: int) -> list[Edge]:
        """`count` must be between the fewest and the most."""
        size = len(self.vertices)
        pairs: list[Edge] = []
        if self.connected or (self.acyclic and not self.directed) or rng.random() < 0.3:
            pairs = gen.tree(rng, size, 0)[:count]
        pairs = [self._turned(rng, *pair) for pair in pairs]
        seen = {self._key(*pair) for pair in pairs}
        while len(pairs) < count:
            a, b = self._turned(rng, int(rng.random() * size), int(rng.random() * size))
            if a == b and (self.acyclic or not self.loops):
                continue
            if self.repeats or self._key(a, b) not in seen:
                seen.add(self._key(a, b))
                pairs.append((a, b))
        rng.shuffle(pairs)
        labels = rng.sample(self.vertices, size) if self.acyclic else self.vertices
        return [(labels[a], labels[b]) for a, b in pairs]

    def _turned(self, rng: Random, a: int, b: int) -> Edge:
        if self.directed and self.acyclic:
            return min(a, b), max(a, b)
        return (a, b) if self.directed or rng.random() < 0.5 else (b, a)

    def _key(self, a: int, b: int) -> Edge:
        return (a, b) if self.directed or a < b else (b, a)


class _Parts:
    """Union-find."""

    def __init__(self) -> None:
        self._above: dict[int, int] = {}
        self.joins = 0

    def join(self, a: int, b: int) -> bool:
        """False if they were in one part already."""
        a, b = self._root(a), self._root(b)
        if a != b:
            self._above[a] = b
            self.joins += 1
        return a != b

    def _root(self, vertex: int) -> int:
        above = self._above
        while vertex in above:
            above[vertex] = above.get(above[vertex], above[vertex])
            vertex = above[vertex]
        return vertex


def _has_cycle(edges: Sequence[Sequence[int]]) -> bool:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for a, b, *_ in edges:
        sorter.add(b, a)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False
