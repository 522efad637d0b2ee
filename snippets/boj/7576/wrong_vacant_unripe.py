"""빈칸도 익지 못한 토마토로 센다."""

import sys
from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def spread(
    box: list[list[int]], dist: list[list[int]], queue: deque[tuple[int, int]]
) -> None:
    n, m = len(box), len(box[0])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if box[nr][nc] == 0 and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))


def count_days(box: list[list[int]], n: int, m: int) -> int:
    dist = [[-1] * m for _ in range(n)]
    queue: deque[tuple[int, int]] = deque()
    for r in range(n):
        for c in range(m):
            if box[r][c] == 1:
                dist[r][c] = 0
                queue.append((r, c))
    spread(box, dist, queue)

    days = 0
    for r in range(n):
        for c in range(m):
            if dist[r][c] == -1:
                return -1
            days = max(days, dist[r][c])
    return days


def main() -> None:
    read = sys.stdin.readline
    m, n = map(int, read().split())
    box = [list(map(int, read().split())) for _ in range(n)]
    print(count_days(box, n, m))


if __name__ == "__main__":
    main()
