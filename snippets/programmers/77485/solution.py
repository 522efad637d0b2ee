"""행렬 테두리 회전하기: 값 하나를 들고 테두리를 한 바퀴 돈다."""

from __future__ import annotations

# 시계 방향으로 도는 순서인 오른쪽, 아래, 왼쪽, 위.
DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]


def rotate(grid: list[list[int]], query: list[int]) -> int:
    # --8<-- [start:pick]
    r, c = query[0] - 1, query[1] - 1
    height, width = query[2] - query[0], query[3] - query[1]
    moves = [width, height, width, height]
    carry = grid[r][c]
    smallest = carry
    # --8<-- [end:pick]
    for d in range(4):
        for _ in range(moves[d]):
            # --8<-- [start:swap]
            r += DR[d]
            c += DC[d]
            old = grid[r][c]
            grid[r][c] = carry
            carry = old
            if carry < smallest:
                smallest = carry
            # --8<-- [end:swap]
    return smallest


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    grid = [[0] * columns for _ in range(rows)]
    for r in range(rows):
        for c in range(columns):
            grid[r][c] = r * columns + c + 1
    return [rotate(grid, query) for query in queries]
