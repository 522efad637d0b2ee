"""퍼즐 조각 채우기: 모양을 작은 격자로 떼어 내고, 돌려 가며 맞춘다."""

from __future__ import annotations

from collections import Counter, deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


# --8<-- [start:cut]
def cut(cells: list[tuple[int, int]]) -> list[list[int]]:
    rows = [r for r, _ in cells]
    cols = [c for _, c in cells]
    top, left = min(rows), min(cols)
    height, width = max(rows) - top + 1, max(cols) - left + 1
    shape = [[0] * width for _ in range(height)]
    for r, c in cells:
        shape[r - top][c - left] = 1
    return shape
    # --8<-- [end:cut]


def find_shapes(grid: list[list[int]], value: int) -> list[list[list[int]]]:
    """값이 value인 칸의 덩어리마다 그 모양을 구한다."""
    n = len(grid)
    visited = [[False] * n for _ in range(n)]

    def collect(r: int, c: int) -> list[tuple[int, int]]:
        cells = []
        visited[r][c] = True
        queue = deque([(r, c)])
        while queue:
            r, c = queue.popleft()
            cells.append((r, c))
            for d in range(4):
                nr, nc = r + DR[d], c + DC[d]
                if not (0 <= nr < n and 0 <= nc < n):
                    continue
                if grid[nr][nc] == value and not visited[nr][nc]:
                    visited[nr][nc] = True
                    queue.append((nr, nc))
        return cells

    shapes = []
    for r in range(n):
        for c in range(n):
            if grid[r][c] == value and not visited[r][c]:
                shapes.append(cut(collect(r, c)))
    return shapes


def rotate(shape: list[list[int]]) -> list[list[int]]:
    n, m = len(shape), len(shape[0])
    turned = [[0] * n for _ in range(m)]
    for r in range(n):
        for c in range(m):
            turned[c][n - 1 - r] = shape[r][c]
    return turned


# --8<-- [start:match]
def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    # 모양마다 남은 조각의 수.
    stock = Counter(str(piece) for piece in find_shapes(table, 1))
    filled = 0
    for hole in find_shapes(game_board, 0):
        for _ in range(4):
            # --8<-- [start:attempt]
            key = str(hole)
            if stock[key] > 0:
                stock[key] -= 1
                filled += key.count("1")
                break
            # --8<-- [end:attempt]
            hole = rotate(hole)
    return filled
    # --8<-- [end:match]
