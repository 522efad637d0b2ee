"""기록을 읽는 그 자리에서 메시지를 만든다."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    nickname: dict[str, str] = {}
    answer = []
    for line in record:
        words = line.split()
        if words[0] != "Leave":
            nickname[words[1]] = words[2]
        name = nickname[words[1]]
        if words[0] == "Enter":
            answer.append(name + "님이 들어왔습니다.")
        elif words[0] == "Leave":
            answer.append(name + "님이 나갔습니다.")
    return answer
