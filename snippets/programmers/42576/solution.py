"""완주하지 못한 선수: 이름마다 아직 들어오지 않은 사람 수를 센다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    count: dict[str, int] = {}
    for name in participant:
        # --8<-- [start:start]
        count[name] = count.get(name, 0) + 1
        # --8<-- [end:start]
    for name in completion:
        # --8<-- [start:finish]
        # 동명이인이 남았을 수 있으니 키를 지우지 않고 1만 뺀다.
        count[name] -= 1
        # --8<-- [end:finish]
    # --8<-- [start:find]
    answer = ""
    for name, left in count.items():
        if left > 0:
            answer = name
    # --8<-- [end:find]
    return answer
