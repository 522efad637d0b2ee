"""최고점인 학생을 한 명만 돌려준다."""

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
            if pattern[i % len(pattern)] == answers[i]:
                scores[who] += 1
    best = max(scores)
    return [scores.index(best) + 1]
