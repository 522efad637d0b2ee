"""패턴의 길이만큼만 채점한다."""

from __future__ import annotations

PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
]


def solution(answers: list[int]) -> list[int]:
    scores = [0, 0, 0]
    for who, pattern in enumerate(PATTERNS):
        for guess, answer in zip(pattern, answers):
            if guess == answer:
                scores[who] += 1
    best = max(scores)
    winners = []
    for who in range(3):
        if scores[who] == best:
            winners.append(who + 1)
    return winners
