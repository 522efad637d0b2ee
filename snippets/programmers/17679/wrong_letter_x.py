"""빈칸을 X로 표시한다."""

from __future__ import annotations

EMPTY = "X"


def find(grid: list[list[str]], m: int, n: int) -> list[list[bool]]:
    marked = [[False] * n for _ in range(m)]
    for r in range(m - 1):
        for c in range(n - 1):
            block = grid[r][c]
            if block == EMPTY:
                continue
            if block == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                marked[r][c] = marked[r][c + 1] = True
                marked[r + 1][c] = marked[r + 1][c + 1] = True
    return marked


def erase(grid: list[list[str]], marked: list[list[bool]]) -> int:
    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if marked[r][c]:
                grid[r][c] = EMPTY
                count += 1
    return count


def drop(grid: list[list[str]], m: int, n: int) -> None:
    for c in range(n):
        bottom = m - 1  # 다음 블록이 놓일 행
        for r in range(m - 1, -1, -1):
            block = grid[r][c]
            if block != EMPTY:
                grid[r][c] = EMPTY
                grid[bottom][c] = block
                bottom -= 1


def solution(m: int, n: int, board: list[str]) -> int:
    grid = [list(row) for row in board]
    total = 0
    while True:
        marked = find(grid, m, n)
        count = erase(grid, marked)
        if count == 0:
            return total
        total += count
        drop(grid, m, n)
