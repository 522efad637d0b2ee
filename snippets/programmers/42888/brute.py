"""메시지마다 기록을 끝에서부터 순회해 그 사람의 닉네임을 찾는다."""

from __future__ import annotations

ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record: list[str]) -> list[str]:
    rows = [line.split(" ") for line in record]
    return [
        next(r[2] for r in reversed(rows) if len(r) == 3 and r[1] == user)
        + ENDINGS[action]
        for action, user, *_ in rows
        if action in ENDINGS
    ]
