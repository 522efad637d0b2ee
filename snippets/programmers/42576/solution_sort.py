"""완주하지 못한 선수: 두 명단을 정렬해 처음 어긋나는 자리를 찾는다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    participant.sort()
    completion.sort()
    for i in range(len(completion)):
        if participant[i] != completion[i]:
            return participant[i]
    # 끝까지 같았다면 짝이 없는 마지막 참가자가 답이다.
    return participant[-1]
