"""표 없이, 두 사람의 쌍마다 기록을 다시 세어 받을 사람을 정한다."""

from __future__ import annotations

from itertools import combinations


def solution(friends: list[str], gifts: list[str]) -> int:
    def claim(me: str, you: str) -> tuple[int, int]:
        gave = sum(gift.startswith(f"{me} ") for gift in gifts)
        took = sum(gift.endswith(f" {me}") for gift in gifts)
        return gifts.count(f"{me} {you}"), gave - took

    winners = [
        a if claim(a, b) > claim(b, a) else b
        for a, b in combinations(friends, 2)
        if claim(a, b) != claim(b, a)
    ]
    return max(map(winners.count, friends))
