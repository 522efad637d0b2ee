"""커서의 위치와 지금의 글자들을 상태로 삼아 너비 우선 탐색을 한다."""

from collections import deque
from string import ascii_uppercase


def solution(name: str) -> int:
    n = len(name)
    downward = "A" + ascii_uppercase[:0:-1]
    turns = sum(min(ascii_uppercase.index(c), downward.index(c)) for c in name)
    # 커서가 닿은 글자는 그 자리에서 맞춘다.
    start = (0, name[0] + "A" * (n - 1))
    distance = {start: 0}
    queue = deque([start])
    while queue[0][1] != name:
        cursor, text = queue.popleft()
        for to in ((cursor + 1) % n, (cursor - 1) % n):
            state = (to, text[:to] + name[to] + text[to + 1 :])
            if state not in distance:
                distance[state] = distance[cursor, text] + 1
                queue.append(state)
    return turns + distance[queue[0]]
