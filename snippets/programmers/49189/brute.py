"""모든 간선으로 양 끝의 거리를 줄이기를 n번 되풀이한다."""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    best = dict.fromkeys(range(1, n + 1), n)
    best[1] = 0
    for _ in range(n):
        for a, b in edge:
            best[a] = min(best[a], best[b] + 1)
            best[b] = min(best[b], best[a] + 1)
    return sum(
        all(other <= mine for other in best.values()) for mine in best.values()
    )
