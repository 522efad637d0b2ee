"""같은 조건을 두 번 세고 한 번만 뺀다."""

import sys
from collections import deque


def line_up(
    n: int,
    pairs: list[tuple[int, int]],
) -> list[int]:
    behind: list[list[int]] = [[] for _ in range(n + 1)]
    indegree = [0] * (n + 1)
    for a, b in pairs:
        behind[a].append(b)
        indegree[b] += 1

    ready: deque[int] = deque()
    for student in range(1, n + 1):
        if indegree[student] == 0:
            ready.append(student)
    order = []
    while ready:
        student = ready.popleft()
        order.append(student)
        for later in set(behind[student]):
            indegree[later] -= 1
            if indegree[later] == 0:
                ready.append(later)
    return order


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
