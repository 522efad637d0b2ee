"""다 익은 뒤에도 큐가 빌 때까지 날짜를 센다."""

import sys
from collections import deque

Box = list[list[int]]
Queue = deque[tuple[int, int]]


def find_ripe(box: Box) -> Queue:
    return deque(
        (r, c)
        for r, row in enumerate(box)
        for c, state in enumerate(row)
        if state == 1
    )


MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)


def spread(box: Box, queue: Queue) -> None:
    n, m = len(box), len(box[0])
    for _ in range(len(queue)):
        r, c = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < m
            if inside and box[nr][nc] == 0:
                box[nr][nc] = 1
                queue.append((nr, nc))


def count_days(box: Box) -> int:
    unripe = sum(row.count(0) for row in box)
    queue = find_ripe(box)
    days = 0
    while queue:
        spread(box, queue)
        unripe -= len(queue)
        days += 1
    return -1 if unripe else days


def main() -> None:
    read = sys.stdin.readline
    _, n = map(int, read().split())
    box = [list(map(int, read().split())) for _ in range(n)]
    print(count_days(box))


if __name__ == "__main__":
    main()
