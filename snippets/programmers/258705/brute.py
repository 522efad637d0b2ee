"""도형을 칸의 집합으로 두고, 맨 왼쪽 빈 칸에 놓을 타일을 모두 해 본다."""

from __future__ import annotations

from functools import cache


@cache
def coverings(cells: frozenset[tuple[int, int]]) -> int:
    if not cells:
        return 1
    x, y = min(cells)
    rest = cells - {(x, y)}
    beside = rest & {(x + 1, y), (x, y + 1)}
    return coverings(rest) + sum(coverings(rest - {cell}) for cell in beside)


def solution(n: int, tops: list[int]) -> int:
    row = [(x, 0) for x in range(2 * n + 1)]
    peaks = [(2 * i + 1, 1) for i in range(n) if tops[i]]
    return coverings(frozenset(row + peaks)) % 10007
