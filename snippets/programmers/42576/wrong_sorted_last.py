"""정렬한 두 명단이 끝까지 같은 경우를 빠뜨린다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    participant.sort()
    completion.sort()
    for i in range(len(completion)):
        if participant[i] != completion[i]:
            return participant[i]
    return ""
