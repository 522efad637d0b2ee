"""큐에서 꺼낼 때 방문 표시를 한다."""

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def fewest_cells(maze: list[str]) -> int:
    n, m = len(maze), len(maze[0])
    dist = [[0] * m for _ in range(n)]
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, count = queue.popleft()
        dist[r][c] = count
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maze[nr][nc] == "0" or dist[nr][nc]:
                continue
            queue.append((nr, nc, count + 1))
    return dist[n - 1][m - 1]


def main() -> None:
    n, _ = map(int, input().split())
    maze = [input() for _ in range(n)]
    print(fewest_cells(maze))


if __name__ == "__main__":
    main()
