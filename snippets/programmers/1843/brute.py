"""먼저 계산할 연산자를 하나씩 골라, 계산 순서를 모두 해 본다."""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    if len(arr) == 1:
        return int(arr[0])
    results = []
    for i in range(1, len(arr), 2):
        a, b = int(arr[i - 1]), int(arr[i + 1])
        value = a + b if arr[i] == "+" else a - b
        results.append(solution([*arr[: i - 1], str(value), *arr[i + 2 :]]))
    return max(results)
