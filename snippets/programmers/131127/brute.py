"""시작하는 날마다 열흘 치를 정렬해 장보기 목록과 비교한다."""

from __future__ import annotations


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    basket = sorted(
        name for name, count in zip(want, number) for _ in range(count)
    )
    return sum(
        sorted(discount[day : day + 10]) == basket
        for day in range(len(discount))
    )
