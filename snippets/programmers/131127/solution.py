"""할인 행사: 열흘짜리 구간을 하루씩 밀며 제품별 개수를 고친다."""

from __future__ import annotations

DAYS = 10


def has_all(
    want: list[str], number: list[int], inside: dict[str, int]
) -> bool:
    for i in range(len(want)):
        have = inside.get(want[i], 0)
        if have < number[i]:
            return False
    return True


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    inside: dict[str, int] = {}
    answer = 0
    for right in range(len(discount)):
        # --8<-- [start:slide]
        added = discount[right]
        inside[added] = inside.get(added, 0) + 1
        if right >= DAYS:
            dropped = discount[right - DAYS]
            inside[dropped] -= 1
        if has_all(want, number, inside):
            answer += 1
        # --8<-- [end:slide]
    return answer
