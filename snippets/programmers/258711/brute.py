"""조각을 실제로 떼어 내어, 간선이 정점보다 몇 개 많은지로 모양을 안다."""

from __future__ import annotations


def solution(edges: list[list[int]]) -> list[int]:
    targets = {b for _, b in edges}
    sources = [a for a, _ in edges if a not in targets]
    created = max(sources, key=sources.count)
    inner = [edge for edge in edges if edge[0] != created]
    surplus = []
    for piece in [{b} for a, b in edges if a == created]:
        for _ in inner:
            piece.update(*[e for e in inner if piece.intersection(e)])
        surplus.append(sum(a in piece for a, _ in inner) - len(piece))
    return [created, surplus.count(0), surplus.count(-1), surplus.count(1)]
