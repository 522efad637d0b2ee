"""시간 복잡도: 같은 답을 내는 코드도 하는 일의 양은 다르다."""

from __future__ import annotations

from collections import deque


# --8<-- [start:pairs]
def gap_by_pairs(a: list[int]) -> int:
    best = 0
    for i in range(len(a)):
        for j in range(i + 1, len(a)):
            # --8<-- [start:pair]
            best = max(best, abs(a[i] - a[j]))
            # --8<-- [end:pair]
    return best
    # --8<-- [end:pairs]


# --8<-- [start:scan]
def gap_by_scan(a: list[int]) -> int:
    low = high = a[0]
    for x in a:
        # --8<-- [start:look]
        low = min(low, x)
        high = max(high, x)
        # --8<-- [end:look]
    return high - low
    # --8<-- [end:scan]


# --8<-- [start:halve]
def halvings(n: int) -> int:
    count = 0
    while n > 1:
        n //= 2
        count += 1
    return count
    # --8<-- [end:halve]


def drain_list(items: list[int]) -> list[int]:
    queue, order = list(items), []
    while queue:
        # --8<-- [start:pop]
        order.append(queue.pop(0))  # 느리다.
        # --8<-- [end:pop]
    return order


def drain_deque(items: list[int]) -> list[int]:
    queue, order = deque(items), []
    while queue:
        # --8<-- [start:popleft]
        order.append(queue.popleft())
        # --8<-- [end:popleft]
    return order


def main() -> None:
    a = list(map(int, input().split()))
    print(gap_by_pairs(a), gap_by_scan(a))
    print(halvings(a[0]))
    print(drain_list(a), drain_deque(a), sep="\n")


if __name__ == "__main__":
    main()
