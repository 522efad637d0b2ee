"""오른쪽과 아래로만 움직인다."""

from collections import deque

DR = [1, 0]
DC = [0, 1]


def fewest_cells(maze: list[str]) -> int:
    n, m = len(maze), len(maze[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for d in range(2):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maze[nr][nc] == "0" or dist[nr][nc]:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    return dist[n - 1][m - 1]


def main() -> None:
    n, _ = map(int, input().split())
    maze = [input() for _ in range(n)]
    print(fewest_cells(maze))


if __name__ == "__main__":
    main()
