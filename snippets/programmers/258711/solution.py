"""도넛과 막대 그래프: 모양마다 하나뿐인 정점을 차수로 찾는다."""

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
        # --8<-- [start:classify]
        if indegree[v] == 0 and outdegree[v] >= 2:
            created = v
        elif indegree[v] >= 1 and outdegree[v] == 0:
            bars += 1
        elif indegree[v] >= 2 and outdegree[v] == 2:
            eights += 1
        # --8<-- [end:classify]
    # --8<-- [start:rest]
    # 새 정점에서는 조각마다 간선이 하나씩 나간다.
    donuts = outdegree[created] - bars - eights
    # --8<-- [end:rest]
    return [created, donuts, bars, eights]
