"""어느 층에서든 방문한 칸에는 가지 않는다."""

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def fewest_cells(wall: list[list[int]]) -> int:
    n, m = len(wall), len(wall[0])
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, broken = queue.popleft()
        if r == n - 1 and c == m - 1:
            return dist[broken][r][c]
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            nb = broken + wall[nr][nc]
            if nb <= 1 and dist[0][nr][nc] == dist[1][nr][nc] == 0:
                dist[nb][nr][nc] = dist[broken][r][c] + 1
                queue.append((nr, nc, nb))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    wall = [list(map(int, input())) for _ in range(n)]
    print(fewest_cells(wall))


if __name__ == "__main__":
    main()
