"""모의고사: 세 학생을 모두 채점하고 최고점인 학생을 모은다."""

from __future__ import annotations

PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
]


def solution(answers: list[int]) -> list[int]:
    scores = [0, 0, 0]
    for who, pattern in enumerate(PATTERNS):
        for i in range(len(answers)):
            # --8<-- [start:grade]
            # 패턴이 끝나면 처음으로 돌아간다.
            if pattern[i % len(pattern)] == answers[i]:
                scores[who] += 1
            # --8<-- [end:grade]
    # --8<-- [start:winners]
    best = max(scores)
    winners = []
    for who in range(3):
        if scores[who] == best:
            # 학생의 번호는 1부터다.
            winners.append(who + 1)
    # --8<-- [end:winners]
    return winners
