"""격자 없이 수마다 위치를 저장하고, 어느 변에 있는지 보아 옮긴다."""

from __future__ import annotations

from itertools import product


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    places = list(product(range(1, rows + 1), range(1, columns + 1)))
    answer = []
    for x1, y1, x2, y2 in queries:
        moved = []
        for i, (x, y) in enumerate(places):
            if x == x1 and y1 <= y < y2:
                places[i] = (x, y + 1)
            elif y == y2 and x1 <= x < x2:
                places[i] = (x + 1, y)
            elif x == x2 and y1 < y <= y2:
                places[i] = (x, y - 1)
            elif y == y1 and x1 < x <= x2:
                places[i] = (x - 1, y)
            else:
                continue
            moved.append(i + 1)
        answer.append(moved[0])
    return answer
