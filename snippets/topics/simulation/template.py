"""격자 시뮬레이션의 뼈대: 이동, 동시 갱신, 회전, 주기."""

from __future__ import annotations

# --8<-- [start:walk]
# 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def inside(grid: list[list[int]], r: int, c: int) -> bool:
    n, m = len(grid), len(grid[0])
    return 0 <= r < n and 0 <= c < m


def spiral(n: int, m: int) -> list[list[int]]:
    grid = [[0] * m for _ in range(n)]
    r, c, d = 0, 0, 1
    for number in range(1, n * m + 1):
        grid[r][c] = number
        # --8<-- [start:look]
        # 옮기기 전에 갈 칸부터 따져 본다.
        nr, nc = r + DR[d], c + DC[d]
        if not inside(grid, nr, nc) or grid[nr][nc]:
            d = (d + 1) % 4
        # --8<-- [end:look]
        r, c = r + DR[d], c + DC[d]
    return grid
    # --8<-- [end:walk]


# --8<-- [start:spread]
def spread(old: list[list[int]]) -> list[list[int]]:
    # old에서만 읽고 new에만 쓴다.
    new = [row.copy() for row in old]
    for r in range(len(old)):
        for c in range(len(old[0])):
            # --8<-- [start:cell]
            for d in range(4):
                nr, nc = r + DR[d], c + DC[d]
                if inside(old, nr, nc) and old[nr][nc]:
                    new[r][c] = 1
            # --8<-- [end:cell]
    return new
    # --8<-- [end:spread]


# --8<-- [start:rotate]
def rotate(grid: list[list[int]]) -> list[list[int]]:
    n, m = len(grid), len(grid[0])
    # N행 M열을 돌리면 M행 N열이 된다.
    turned = [[0] * n for _ in range(m)]
    for r in range(n):
        for c in range(m):
            turned[c][n - 1 - r] = grid[r][c]
    return turned
    # --8<-- [end:rotate]


# --8<-- [start:drop]
def drop(grid: list[list[int]]) -> None:
    """0이 빈칸일 때 블록을 아래로 떨어뜨린다."""
    n, m = len(grid), len(grid[0])
    for c in range(m):
        bottom = n - 1  # 다음 블록이 놓일 행
        for r in range(n - 1, -1, -1):
            block = grid[r][c]
            if block != 0:
                # r과 bottom이 같을 수 있어 먼저 비운다.
                grid[r][c] = 0
                grid[bottom][c] = block
                bottom -= 1
    # --8<-- [end:drop]


# --8<-- [start:state_after]
def advance(state: int) -> int:
    # 한 단계. 문제의 규칙으로 바꿔 쓴다.
    return state * state % 100


def state_after(state: int, steps: int) -> int:
    history: list[int] = []
    seen: dict[int, int] = {}
    for now in range(steps):
        if state in seen:
            start = seen[state]
            period = now - start
            return history[start + (steps - start) % period]
        seen[state] = now
        history.append(state)
        state = advance(state)
    return state
    # --8<-- [end:state_after]


def main() -> None:
    n, m, steps = map(int, input().split())
    fire = [[0] * m for _ in range(n)]
    fire[0][0] = 1
    fire = spread(fire)
    drop(fire)
    for row in rotate(spiral(n, m)) + fire:
        print(row)
    print(state_after(2, steps))


if __name__ == "__main__":
    main()
