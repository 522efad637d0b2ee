"""명함마다 두 방향을 다 해 보며, 나올 수 있는 지갑을 모두 모은다."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    wallets = {(0, 0)}
    for w, h in sizes:
        wallets = {
            (max(x, across), max(y, down))
            for x, y in wallets
            for across, down in [(w, h), (h, w)]
        }
    return min(x * y for x, y in wallets)
