"""리스트 하나에 담고, 지울 때마다 최댓값이나 최솟값을 찾는다."""

from __future__ import annotations


def solution(operations: list[str]) -> list[int]:
    values: list[int] = []
    for operation in operations:
        if operation.startswith("I"):
            values.append(int(operation[2:]))
        elif values:
            values.remove(max(values) if operation == "D 1" else min(values))
    return [max(values, default=0), min(values, default=0)]
