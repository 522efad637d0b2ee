"""단어 변환: 한 글자만 다른 단어를 이웃으로 보고 BFS를 한다."""

from __future__ import annotations

from collections import deque


def is_neighbor(a: str, b: str) -> bool:
    different = 0
    for i in range(len(a)):
        if a[i] != b[i]:
            different += 1
    return different == 1


def solution(begin: str, target: str, words: list[str]) -> int:
    # 거리를 저장하는 것이 방문 처리를 겸한다.
    # --8<-- [start:begin]
    dist = {begin: 0}
    queue = deque([begin])
    # --8<-- [end:begin]
    while queue:
        # --8<-- [start:visit]
        word = queue.popleft()
        if word == target:
            return dist[word]
        for other in words:
            if other not in dist and is_neighbor(word, other):
                dist[other] = dist[word] + 1
                queue.append(other)
        # --8<-- [end:visit]
    # 목록에 없거나, 있어도 닿지 못했다.
    return 0
