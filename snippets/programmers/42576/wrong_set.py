"""완주자 집합에 없는 이름을 찾는다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    finished = set(completion)
    answer = ""
    for name in participant:
        if name not in finished:
            answer = name
    return answer
