"""컴퓨터마다 이름표를 붙이고, 연결을 볼 때마다 한쪽 이름표를 모두 바꾼다."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    labels = list(range(n))
    for a in range(n):
        for b in range(n):
            if computers[a][b]:
                old, new = labels[a], labels[b]
                labels = [new if x == old else x for x in labels]
    return len(set(labels))
