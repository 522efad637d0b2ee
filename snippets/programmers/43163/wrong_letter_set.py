"""글자가 있는지만 보고 자리는 보지 않는다."""

from __future__ import annotations

from collections import deque


def is_neighbor(a: str, b: str) -> bool:
    different = 0
    for i in range(len(a)):
        if a[i] not in b:
            different += 1
    return different == 1


def solution(begin: str, target: str, words: list[str]) -> int:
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
    return 0
