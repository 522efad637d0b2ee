"""목표가 목록에 있으면 닿는다고 믿는다."""

from __future__ import annotations

from collections import deque


def is_neighbor(a: str, b: str) -> bool:
    different = 0
    for i in range(len(a)):
        if a[i] != b[i]:
            different += 1
    return different == 1


def solution(begin: str, target: str, words: list[str]) -> int:
    if target not in words:
        return 0
    dist = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        if word == target:
            return dist[word]
        for other in words:
            if other not in dist and is_neighbor(word, other):
                dist[other] = dist[word] + 1
                queue.append(other)
    return len(words) + 1
