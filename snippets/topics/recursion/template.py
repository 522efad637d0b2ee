"""재귀와 분할 정복: 하나씩 줄이는 재귀와 반으로 나누는 재귀."""

from __future__ import annotations

import sys


# --8<-- [start:digit_sum]
def digit_sum(n: int) -> int:
    """0 이상인 n의 각 자리 숫자의 합."""
    if n < 10:
        # --8<-- [start:base]
        return n
        # --8<-- [end:base]
    # --8<-- [start:shrink]
    rest = digit_sum(n // 10)
    # --8<-- [end:shrink]
    # --8<-- [start:add]
    return rest + n % 10
    # --8<-- [end:add]
    # --8<-- [end:digit_sum]


# --8<-- [start:merge_sort]
def merge_sort(items: list[int]) -> list[int]:
    """items를 정렬한 새 리스트."""
    # 빈 리스트도 여기서 멈춰야 한다.
    if len(items) <= 1:
        return items[:]
    # --8<-- [start:divide]
    mid = len(items) // 2
    left = merge_sort(items[:mid])
    # --8<-- [end:divide]
    right = merge_sort(items[mid:])
    # --8<-- [start:combine]
    return merge(left, right)
    # --8<-- [end:combine]
    # --8<-- [end:merge_sort]


# --8<-- [start:merge]
def merge(a: list[int], b: list[int]) -> list[int]:
    merged = []
    i = j = 0
    while i < len(a) and j < len(b):
        # 남은 최솟값은 둘 중 한쪽의 맨 앞이다.
        if a[i] <= b[j]:
            merged.append(a[i])
            i += 1
        else:
            merged.append(b[j])
            j += 1
    # 한쪽은 바닥났고 다른 쪽은 정렬되어 있다.
    return merged + a[i:] + b[j:]
    # --8<-- [end:merge]


# --8<-- [start:deep]
def sum_to(n: int) -> int:
    if n == 0:
        return 0
    return n + sum_to(n - 1)


def solution(n: int) -> int:
    # 가장 깊어질 때보다 넉넉하게 잡는다.
    sys.setrecursionlimit(10_000)
    return sum_to(n)
    # --8<-- [end:deep]


def main() -> None:
    items = list(map(int, input().split()))
    print(digit_sum(items[0]))
    print(merge_sort(items))
    print(solution(items[0]))


if __name__ == "__main__":
    main()
