"""1위부터 모든 방법으로 자리를 채우며, 선수마다 가능한 순위를 모은다."""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    boxers = set(range(1, n + 1))
    ranks: dict[int, set[int]] = {v: set() for v in boxers}
    # 앞의 순위를 차지한 선수들로 가능한 집합.
    tops: set[frozenset[int]] = {frozenset()}
    for rank in range(1, n + 1):
        longer = set()
        for top in tops:
            for v in boxers - top:
                if all(a in top for a, b in results if b == v):
                    ranks[v].add(rank)
                    longer.add(top | {v})
        tops = longer
    return sum(len(possible) == 1 for possible in ranks.values())
