"""오픈채팅방: 마지막 닉네임을 먼저 구하고, 메시지는 그다음에 만든다."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    nickname: dict[str, str] = {}
    for line in record:
        # --8<-- [start:name]
        words = line.split()
        # Leave에는 닉네임이 없다. 나머지 둘은 앞의 닉네임을 덮어쓴다.
        if words[0] != "Leave":
            nickname[words[1]] = words[2]
        # --8<-- [end:name]
    answer = []
    for line in record:
        # --8<-- [start:message]
        words = line.split()
        name = nickname[words[1]]
        if words[0] == "Enter":
            answer.append(name + "님이 들어왔습니다.")
        elif words[0] == "Leave":
            answer.append(name + "님이 나갔습니다.")
        # --8<-- [end:message]
    return answer
