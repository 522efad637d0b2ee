"""의상: 종류마다 (옷의 수 + 1)을 곱하고, 아무것도 안 입는 경우를 뺀다."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    count: dict[str, int] = {}
    for _, kind in clothes:
        # --8<-- [start:count]
        count[kind] = count.get(kind, 0) + 1
        # --8<-- [end:count]
    ways = 1
    for n in count.values():
        # --8<-- [start:multiply]
        # n벌 가운데 하나를 입거나, 이 종류는 입지 않는다.
        ways *= n + 1
        # --8<-- [end:multiply]
    # --8<-- [start:answer]
    # 모든 종류를 입지 않는 한 가지는 뺀다.
    return ways - 1
    # --8<-- [end:answer]
