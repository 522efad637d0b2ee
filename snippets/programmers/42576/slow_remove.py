"""완주자를 참가자 리스트에서 하나씩 지운다."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    for name in completion:
        participant.remove(name)
    return participant[0]
