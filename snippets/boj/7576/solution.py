"""토마토: 익은 칸을 모두 큐에 넣고 BFS를 한 번만 한다."""

import sys
from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


# --8<-- [start:spread]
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
                # --8<-- [start:write]
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
                # --8<-- [end:write]
    # --8<-- [end:spread]


def count_days(box: list[list[int]], n: int, m: int) -> int:
    # --8<-- [start:prepare]
    # 0일째도 있으므로 미방문은 -1이다.
    dist = [[-1] * m for _ in range(n)]
    queue: deque[tuple[int, int]] = deque()
    # --8<-- [start:begin]
    for r in range(n):
        for c in range(m):
            if box[r][c] == 1:
                dist[r][c] = 0
                queue.append((r, c))
    # --8<-- [end:begin]
    # 출발점을 다 넣은 뒤에 탐색을 시작한다.
    spread(box, dist, queue)
    # --8<-- [end:prepare]

    # --8<-- [start:answer]
    days = 0
    for r in range(n):
        for c in range(m):
            # 빈칸도 dist가 -1이므로 토마토인지 함께 본다.
            if box[r][c] == 0 and dist[r][c] == -1:
                return -1
            days = max(days, dist[r][c])
    return days
    # --8<-- [end:answer]


def main() -> None:
    read = sys.stdin.readline
    # 열의 수가 먼저, 행의 수가 나중이다.
    m, n = map(int, read().split())
    box = [list(map(int, read().split())) for _ in range(n)]
    print(count_days(box, n, m))


if __name__ == "__main__":
    main()
