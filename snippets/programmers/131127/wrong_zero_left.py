"""개수가 0인 키를 남겨 둔 채 맵끼리 비교한다."""

from __future__ import annotations

DAYS = 10


def has_all(
    want: list[str], number: list[int], inside: dict[str, int]
) -> bool:
    needed = {}
    for i in range(len(want)):
        needed[want[i]] = number[i]
    return inside == needed


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    inside: dict[str, int] = {}
    answer = 0
    for right in range(len(discount)):
        added = discount[right]
        inside[added] = inside.get(added, 0) + 1
        if right >= DAYS:
            dropped = discount[right - DAYS]
            inside[dropped] -= 1
        if has_all(want, number, inside):
            answer += 1
    return answer
