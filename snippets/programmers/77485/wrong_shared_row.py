"""모든 행이 같은 리스트다."""

from __future__ import annotations

DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]


def rotate(grid: list[list[int]], query: list[int]) -> int:
    r, c = query[0] - 1, query[1] - 1
    height, width = query[2] - query[0], query[3] - query[1]
    moves = [width, height, width, height]
    carry = grid[r][c]
    smallest = carry
    for d in range(4):
        for _ in range(moves[d]):
            r += DR[d]
            c += DC[d]
            old = grid[r][c]
            grid[r][c] = carry
            carry = old
            if carry < smallest:
                smallest = carry
    return smallest


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    grid = [[0] * columns] * rows
    for r in range(rows):
        for c in range(columns):
            grid[r][c] = r * columns + c + 1
    return [rotate(grid, query) for query in queries]
