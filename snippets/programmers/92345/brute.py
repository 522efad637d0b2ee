"""횟수의 한도를 0부터 늘려, 누군가 그 안에 승리를 강제할 수 있는지 본다."""

from __future__ import annotations


def steps(tiles: set[complex], me: complex) -> list[complex]:
    if me not in tiles:
        return []
    return [me + d for d in (1, -1, 1j, -1j) if me + d in tiles]


def wins(tiles: set[complex], me: complex, you: complex, limit: int) -> bool:
    return limit > 0 and any(
        loses(tiles - {me}, you, to, limit - 1) for to in steps(tiles, me)
    )


def loses(tiles: set[complex], me: complex, you: complex, limit: int) -> bool:
    return all(
        wins(tiles - {me}, you, to, limit - 1) for to in steps(tiles, me)
    )


def solution(board: list[list[int]], aloc: list[int], bloc: list[int]) -> int:
    tiles = {
        complex(r, c)
        for r, row in enumerate(board)
        for c, tile in enumerate(row)
        if tile
    }
    a, b = complex(aloc[0], aloc[1]), complex(bloc[0], bloc[1])
    limit = 0
    while not (wins(tiles, a, b, limit) or loses(tiles, a, b, limit)):
        limit += 1
    return limit
