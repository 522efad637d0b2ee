"""연결 하나마다 네트워크가 하나씩 준다고 본다."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    count = n
    for v in range(n):
        for w in range(v):
            if computers[v][w] == 1:
                count -= 1
    return count
