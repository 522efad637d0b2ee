"""미로 탐색: 가까운 칸부터 차례로 거리를 정한다."""

from collections import deque

# --8<-- [start:prepare]
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def fewest_cells(maze: list[str]) -> int:
    n, m = len(maze), len(maze[0])
    # 거리는 1부터라서 0을 미방문으로 쓴다.
    dist = [[0] * m for _ in range(n)]
    # --8<-- [start:begin]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    # --8<-- [end:begin]
    # --8<-- [end:prepare]
    # --8<-- [start:search]
    while queue:
        # --8<-- [start:visit]
        # --8<-- [start:take]
        r, c = queue.popleft()
        # --8<-- [end:take]
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maze[nr][nc] == "0" or dist[nr][nc]:
                continue
            # 넣을 때 저장해야 두 번 넣지 않는다.
            # --8<-- [start:write]
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
            # --8<-- [end:write]
        # --8<-- [end:visit]
    return dist[n - 1][m - 1]
    # --8<-- [end:search]


def main() -> None:
    n, _ = map(int, input().split())
    maze = [input() for _ in range(n)]
    print(fewest_cells(maze))


if __name__ == "__main__":
    main()
