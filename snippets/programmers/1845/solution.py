"""폰켓몬: 종류의 수와 고를 수 있는 마릿수 가운데 작은 쪽이 답이다."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    kinds = set()
    for num in nums:
        # --8<-- [start:add]
        # 이미 있는 번호는 다시 넣어도 하나만 남는다.
        kinds.add(num)
        # --8<-- [end:add]
    # --8<-- [start:answer]
    # 종류가 아무리 많아도 절반만 고를 수 있다.
    return min(len(kinds), len(nums) // 2)
    # --8<-- [end:answer]
