"""막대의 첫 정점도 새 정점으로 본다."""

from __future__ import annotations


def solution(edges: list[list[int]]) -> list[int]:
    size = max(max(edge) for edge in edges) + 1
    indegree = [0] * size
    outdegree = [0] * size
    for a, b in edges:
        outdegree[a] += 1
        indegree[b] += 1
    created = bars = eights = 0
    for v in range(1, size):
        if indegree[v] == 0 and outdegree[v] >= 1:
            created = v
        elif indegree[v] >= 1 and outdegree[v] == 0:
            bars += 1
        elif indegree[v] >= 2 and outdegree[v] == 2:
            eights += 1
    donuts = outdegree[created] - bars - eights
    return [created, donuts, bars, eights]
