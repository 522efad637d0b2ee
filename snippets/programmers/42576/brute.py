"""이름마다 두 명단을 순회해, 나온 횟수가 다른 이름을 찾는다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    return next(
        name
        for name in participant
        if participant.count(name) != completion.count(name)
    )
