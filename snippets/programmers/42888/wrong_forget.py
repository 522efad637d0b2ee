"""나간 사람의 닉네임을 지운다."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    nickname: dict[str, str] = {}
    for line in record:
        words = line.split()
        if words[0] != "Leave":
            nickname[words[1]] = words[2]
        else:
            del nickname[words[1]]
    answer = []
    for line in record:
        words = line.split()
        name = nickname[words[1]]
        if words[0] == "Enter":
            answer.append(name + "님이 들어왔습니다.")
        elif words[0] == "Leave":
            answer.append(name + "님이 나갔습니다.")
    return answer
