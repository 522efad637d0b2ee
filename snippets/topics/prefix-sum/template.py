"""누적 합: 구간의 합, 합이 정해진 구간의 수, 구간에 더하기."""

from collections import Counter
from itertools import accumulate


# --8<-- [start:sums]
def prefix_sums(a: list[int]) -> list[int]:
    # p[i]는 앞에서부터 i개의 합이다.
    return [0, *accumulate(a)]


def range_sum(p: list[int], lo: int, hi: int) -> int:
    # a[lo:hi]의 합. hi는 포함하지 않는다.
    return p[hi] - p[lo]
    # --8<-- [end:sums]


# --8<-- [start:count]
def count_ranges(a: list[int], s: int) -> int:
    seen: Counter[int] = Counter()
    count = 0
    for total in prefix_sums(a):
        # 빈 구간을 세지 않게 먼저 찾는다.
        count += seen[total - s]
        seen[total] += 1
    return count
    # --8<-- [end:count]


# --8<-- [start:add]
def add_ranges(
    n: int,
    updates: list[tuple[int, int, int]],
) -> list[int]:
    # hi가 n일 수 있어 한 칸을 더 둔다.
    diff = [0] * (n + 1)
    for lo, hi, value in updates:
        # --8<-- [start:mark]
        diff[lo] += value
        diff[hi] -= value
        # --8<-- [end:mark]
    return list(accumulate(diff[:n]))
    # --8<-- [end:add]


def main() -> None:
    a = list(map(int, input().split()))
    p = prefix_sums(a)
    updates = []
    for _ in range(int(input())):
        lo, hi, value = map(int, input().split())
        print(range_sum(p, lo, hi))
        updates.append((lo, hi, value))
    print(*add_ranges(len(a), updates))


if __name__ == "__main__":
    main()
