"""답을 저장하지 않고 재귀로 길을 하나씩 센다."""

from __future__ import annotations

MOD = 1_000_000_007


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    water = [[False] * (m + 1) for _ in range(n + 1)]
    for x, y in puddles:
        water[y][x] = True  # x가 열, y가 행이다.

    def ways(r: int, c: int) -> int:
        if r == 0 or c == 0 or water[r][c]:
            return 0
        if r == 1 and c == 1:
            return 1
        return (ways(r - 1, c) + ways(r, c - 1)) % MOD

    return ways(n, m)
