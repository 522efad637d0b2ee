"""벽 부수고 이동하기: (칸, 부순 횟수)를 정점으로 BFS를 한다."""

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def fewest_cells(wall: list[list[int]]) -> int:
    # --8<-- [start:prepare]
    n, m = len(wall), len(wall[0])
    # dist[부순 횟수][행][열]. 0은 미방문이다.
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    # --8<-- [start:begin]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    # --8<-- [end:begin]
    # --8<-- [end:prepare]
    # --8<-- [start:search]
    while queue:
        r, c, broken = queue.popleft()
        # 어느 층으로 도착해도 된다.
        if r == n - 1 and c == m - 1:
            return dist[broken][r][c]
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            # --8<-- [start:write]
            # 벽은 1이라 더하면 부순 횟수가 된다.
            nb = broken + wall[nr][nc]
            if nb <= 1 and dist[nb][nr][nc] == 0:
                dist[nb][nr][nc] = dist[broken][r][c] + 1
                queue.append((nr, nc, nb))
            # --8<-- [end:write]
    return -1
    # --8<-- [end:search]


def main() -> None:
    n, _ = map(int, input().split())
    wall = [list(map(int, input())) for _ in range(n)]
    print(fewest_cells(wall))


if __name__ == "__main__":
    main()
