"""칸을 복소수로 두고, 조각을 돌리고 옮겨 빈자리에 직접 포개 본다."""

from __future__ import annotations


def groups(grid: list[list[int]], value: int) -> list[set[complex]]:
    found: list[set[complex]] = []
    for r, row in enumerate(grid):
        for c, number in enumerate(row):
            if number == value:
                z = complex(r, c)
                near = [g for g in found if z - 1 in g or z - 1j in g]
                found = [g for g in found if g not in near]
                found.append({z}.union(*near))
    return found


def fits(piece: set[complex], hole: set[complex]) -> bool:
    anchor = next(iter(piece))
    return any(
        {(z - anchor) * turn + target for z in piece} == hole
        for turn in (1, 1j, -1, -1j)
        for target in hole
    )


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    holes = groups(game_board, 0)
    filled = 0
    for piece in groups(table, 1):
        for hole in holes:
            if fits(piece, hole):
                holes.remove(hole)
                filled += len(piece)
                break
    return filled
