"""다시 들어올 때의 닉네임을 적지 않는다."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    nickname: dict[str, str] = {}
    for line in record:
        words = line.split()
        if words[0] == "Change" or words[1] not in nickname:
            nickname[words[1]] = words[2]
    answer = []
    for line in record:
        words = line.split()
        name = nickname[words[1]]
        if words[0] == "Enter":
            answer.append(name + "님이 들어왔습니다.")
        elif words[0] == "Leave":
            answer.append(name + "님이 나갔습니다.")
    return answer
