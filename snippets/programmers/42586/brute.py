"""나눗셈 없이, 하루씩 진도를 올리며 배포된 기능의 수를 센다."""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    answer: list[int] = []
    for _ in range(100):
        progresses = [p + s for p, s in zip(progresses, speeds)]
        shipped = [p >= 100 for p in [*progresses, 0]].index(False)
        if shipped > sum(answer):
            answer.append(shipped - sum(answer))
    return answer
