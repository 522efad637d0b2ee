"""순서는 잊고, 다 돌 수 있는 던전의 집합을 한 개씩 키워 나간다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    groups: set[frozenset[int]] = {frozenset()}
    count = -1
    while groups:
        count += 1
        groups = {
            group | {i}
            for group in groups
            for i, (need, _) in enumerate(dungeons)
            if i not in group
            and k - sum(dungeons[j][1] for j in group) >= need
        }
    return count
