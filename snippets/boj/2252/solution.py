"""줄 세우기: 앞에 설 사람이 다 선 학생부터 세운다."""

import sys
from collections import deque


def line_up(
    n: int,
    pairs: list[tuple[int, int]],
) -> list[int]:
    # --8<-- [start:build]
    behind: list[list[int]] = [[] for _ in range(n + 1)]
    indegree = [0] * (n + 1)
    for a, b in pairs:
        # 같은 쌍이 또 나와도 양쪽에 똑같이 센다.
        behind[a].append(b)
        indegree[b] += 1
    # --8<-- [end:build]

    # --8<-- [start:sort]
    # --8<-- [start:seed]
    ready: deque[int] = deque()
    for student in range(1, n + 1):
        if indegree[student] == 0:
            ready.append(student)
    order = []
    # --8<-- [end:seed]
    while ready:
        # --8<-- [start:place]
        student = ready.popleft()
        order.append(student)
        for later in behind[student]:
            indegree[later] -= 1
            # 앞에 설 사람이 모두 서야 차례가 온다.
            if indegree[later] == 0:
                ready.append(later)
        # --8<-- [end:place]
    return order
    # --8<-- [end:sort]


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    pairs = []
    for _ in range(m):
        a, b = map(int, read().split())
        pairs.append((a, b))
    print(*line_up(n, pairs))


if __name__ == "__main__":
    main()
