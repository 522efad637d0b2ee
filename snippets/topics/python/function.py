# --8<-- [start:solution]
from __future__ import annotations


def solution(names: list[str], scores: list[int], cut: int) -> list[str]:
    passed = []
    for i in range(len(names)):
        if scores[i] >= cut:
            passed.append(names[i])
    return passed
    # --8<-- [end:solution]


# 채점기가 하는 일: 입력을 값으로 바꿔 solution을 부른다.
if __name__ == "__main__":
    n, cut = map(int, input().split())
    scores = list(map(int, input().split()))
    names = [input() for _ in range(n)]
    print("\n".join(solution(names, scores, cut)))
