"""0과 음수도 버리지 않고, 싼 값부터 확정하며 확정한 값끼리 계산한다."""

from __future__ import annotations

from heapq import heappop, heappush

LIMIT = 8


def solution(n: int, number: int) -> int:
    waiting = [(cost, int(str(n) * cost)) for cost in range(1, LIMIT + 1)]
    cheapest = {value: cost for cost, value in waiting}
    settled: list[tuple[int, int]] = []
    while waiting and waiting[0][0] < LIMIT:
        cost, a = heappop(waiting)
        if a == number:
            return cost
        settled.append((cost, a))
        for other_cost, b in settled:
            total = cost + other_cost
            if total > LIMIT:
                break
            quotients = [int(x / y) for x, y in ((a, b), (b, a)) if y]
            for value in (a + b, a - b, b - a, a * b, *quotients):
                if total < cheapest.get(value, LIMIT + 1):
                    cheapest[value] = total
                    heappush(waiting, (total, value))
    return cheapest.get(number, -1)
