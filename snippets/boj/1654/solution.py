"""랜선 자르기: 되는 길이와 안 되는 길이의 경계를 찾는다."""

import sys


# --8<-- [start:pieces]
def pieces(cables: list[int], size: int) -> int:
    # 자투리는 이을 수 없어 따로 나눈다.
    return sum(c // size for c in cables)
    # --8<-- [end:pieces]


# --8<-- [start:longest]
def longest(cables: list[int], n: int) -> int:
    # 길이 1은 된다고 문제가 보장한다.
    good = 1
    # 가장 긴 랜선보다 길면 조각이 없다.
    bad = max(cables) + 1
    while bad - good > 1:
        # --8<-- [start:halve]
        mid = (good + bad) // 2
        count = pieces(cables, mid)
        if count >= n:
            good = mid
        else:
            bad = mid
        # --8<-- [end:halve]
    return good
    # --8<-- [end:longest]


def main() -> None:
    words = sys.stdin.read().split()
    _, n, *cables = map(int, words)
    print(longest(cables, n))


if __name__ == "__main__":
    main()
