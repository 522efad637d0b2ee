"""닉네임이 정해질 때마다 앞의 메시지를 모두 찾아 고친다."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    nickname: dict[str, str] = {}
    messages: list[list[str]] = []
    for line in record:
        words = line.split()
        user = words[1]
        if words[0] != "Leave":
            nickname[user] = words[2]
            for message in messages:
                if message[0] == user:
                    message[1] = words[2]
        if words[0] == "Enter":
            messages.append([user, words[2], "님이 들어왔습니다."])
        elif words[0] == "Leave":
            messages.append([user, nickname[user], "님이 나갔습니다."])
    return [name + ending for _, name, ending in messages]
