"""프렌즈4블록: 지울 칸을 모두 표시한 뒤에 지우고 떨어뜨린다."""

from __future__ import annotations

# 블록은 대문자이므로 빈칸은 대문자가 아닌 글자로 둔다.
EMPTY = "."


# --8<-- [start:find]
def find(grid: list[list[str]], m: int, n: int) -> list[list[bool]]:
    marked = [[False] * n for _ in range(m)]
    # (r, c)는 2×2의 왼쪽 위 칸이다.
    for r in range(m - 1):
        for c in range(n - 1):
            block = grid[r][c]
            if block == EMPTY:
                continue
            if block == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                marked[r][c] = marked[r][c + 1] = True
                marked[r + 1][c] = marked[r + 1][c + 1] = True
    return marked
    # --8<-- [end:find]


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


# --8<-- [start:rounds]
def solution(m: int, n: int, board: list[str]) -> int:
    grid = [list(row) for row in board]
    total = 0
    while True:
        # --8<-- [start:mark]
        marked = find(grid, m, n)
        # --8<-- [end:mark]
        # --8<-- [start:remove]
        count = erase(grid, marked)
        if count == 0:
            return total
        total += count
        # --8<-- [end:remove]
        # --8<-- [start:fall]
        drop(grid, m, n)
        # --8<-- [end:fall]
    # --8<-- [end:rounds]
