"""토마토: 익은 칸을 모두 큐에 넣고 하루치씩 퍼뜨린다."""

import sys
from collections import deque

# --8<-- [start:find_ripe]
Box = list[list[int]]
Queue = deque[tuple[int, int]]


def find_ripe(box: Box) -> Queue:
    return deque(
        (r, c)
        for r, row in enumerate(box)
        for c, state in enumerate(row)
        if state == 1
    )
    # --8<-- [end:find_ripe]


# --8<-- [start:spread]
MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)


def spread(box: Box, queue: Queue) -> None:
    n, m = len(box), len(box[0])
    # 도중에 넣은 칸은 내일 몫으로 남긴다.
    for _ in range(len(queue)):
        r, c = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < m
            if inside and box[nr][nc] == 0:
                box[nr][nc] = 1
                queue.append((nr, nc))
    # --8<-- [end:spread]


# --8<-- [start:count_days]
def count_days(box: Box) -> int:
    unripe = sum(row.count(0) for row in box)
    queue = find_ripe(box)
    days = 0
    while queue and unripe:
        # --8<-- [start:day]
        spread(box, queue)
        # 큐에는 오늘 익은 칸만 남아 있다.
        unripe -= len(queue)
        days += 1
        # --8<-- [end:day]
    return -1 if unripe else days
    # --8<-- [end:count_days]


def main() -> None:
    read = sys.stdin.readline
    # 열의 수가 먼저, 행의 수가 나중이다.
    _, n = map(int, read().split())
    box = [list(map(int, read().split())) for _ in range(n)]
    print(count_days(box))


if __name__ == "__main__":
    main()
